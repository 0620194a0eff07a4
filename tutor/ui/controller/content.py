"""Turns a session into what its board shows: the scene, and the animation of new steps."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup

from tutor.core.advice import Slide
from tutor.core.renderer import Scene, with_overlay
from tutor.core.session import Event, Session, Step
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.ui.controller.screen_state import Change, Frame

_MOST_NEWS = 150
_MOST_FRAMES = 40
_WRONG_STEP_PAUSE = 700


class Viewpoint(NamedTuple):
    """All that the scene depends on, besides the session. While it stays equal, nothing is rendered again."""

    position: int  # the session's revision
    selection: Any
    suggested_move: str
    can_move: bool
    seat: int
    has_prompt: bool
    translator: Translator
    slide: Slide | None
    drawing: Markup  # over the board
    imagined: Any  # a view to show in place of the real one, or None

    @property
    def what_is_clicked(self) -> object:
        """While it stays equal, a key means the same."""
        return self.selection, self.can_move, self.imagined


def scene_of(spec: GameSpec[Any, Any], session: Session[Any, Any], viewpoint: Viewpoint) -> Scene:
    if viewpoint.slide:
        return Scene(viewpoint.slide.picture, viewpoint.slide.caption)
    is_real = viewpoint.imagined is None or not viewpoint.can_move
    view = session.game.view(session.state, viewpoint.seat) if is_real else viewpoint.imagined
    scene = spec.renderer.render(view, viewpoint.selection, viewpoint.translator, can_move=viewpoint.can_move)
    if not viewpoint.can_move:
        return Scene(scene.picture, scene.prompt if viewpoint.has_prompt else "")
    if not is_real:
        return replace(scene, prompt=viewpoint.translator("what-if-go-on"))
    arrows = spec.renderer.arrows(view, viewpoint.suggested_move) if viewpoint.suggested_move else Markup()
    drawn = arrows + viewpoint.drawing
    return replace(scene, picture=with_overlay(scene.picture, drawn)) if drawn else scene


def change_of(
    spec: GameSpec[Any, Any],
    session: Session[Any, Any],
    steps: Sequence[Step[Any]],
    viewpoint: Viewpoint,
    last_pause: int,
) -> Change:
    """The news and the animation of some steps. The last frame stays for at least `last_pause` milliseconds."""
    renderer, translator = spec.renderer, viewpoint.translator
    events = [session.event(step, viewpoint.seat) for step in steps[-_MOST_NEWS:]]
    told = [(event, spec.wording.narrate(event, translator)) for event in events]
    is_wrong_move = last_pause > 0  # the position is then the same, and every step that is told is also shown

    def least_pause(event: Event[Any], line: str) -> int:
        return last_pause if event is events[-1] else _WRONG_STEP_PAUSE if line and is_wrong_move else 0

    frames = [
        Frame(renderer.frame(event, translator), line, pause)
        for event, line in told[-_MOST_FRAMES:]
        if (pause := max(renderer.pause(event), least_pause(event, line)))
    ]
    news = [line for _, line in told if line]
    return Change(news if news or is_wrong_move else [translator("board-changed")], frames, bool(steps))
