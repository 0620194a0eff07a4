"""Turns a session into what its board shows: the scene, the log, the text and the animation."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from tutor.core.advice import Slide
from tutor.core.renderer import Scene
from tutor.core.session import Session, Step
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.ui.controller.screen_state import Change, Content, Frame

_LOG_STEPS = 150
_MOST_FRAMES = 40


class Viewpoint(NamedTuple):
    """All that the content depends on, besides the session. While it stays equal, nothing is rendered again."""

    position: int  # the session's revision
    selection: Any
    can_move: bool
    seat: int
    has_prompt: bool
    helped: bool
    translator: Translator
    slide: Slide | None


class ContentSource(Protocol):
    def content(self, viewpoint: Viewpoint) -> Content: ...

    def change(self, steps: Sequence[Step[Any]], viewpoint: Viewpoint, last_pause: int) -> Change:
        """The news and the animation of some steps. The last frame stays for at least `last_pause` milliseconds."""


class GameContent:
    """The content of a game's own board."""

    def __init__(self, spec: GameSpec[Any, Any], session: Session[Any, Any]) -> None:
        self._spec = spec
        self._session = session
        self._lines: dict[tuple[int, int, str], tuple[Step[Any], str]] = {}

    def content(self, viewpoint: Viewpoint) -> Content:
        session, translator = self._session, viewpoint.translator
        view = session.game.view(session.state, viewpoint.seat)
        if viewpoint.slide:
            scene = Scene(viewpoint.slide.picture, viewpoint.slide.caption)
        else:
            scene = self._spec.renderer.render(view, viewpoint.selection, translator, can_move=viewpoint.can_move)
            if not viewpoint.can_move:
                scene = Scene(scene.picture, scene.prompt if viewpoint.has_prompt else "")
        return Content(scene, self._log(viewpoint), self._spec.wording.describe(view, translator), self._labels())

    def change(self, steps: Sequence[Step[Any]], viewpoint: Viewpoint, last_pause: int) -> Change:
        renderer, translator = self._spec.renderer, viewpoint.translator
        news = [line for step in steps[-_LOG_STEPS:] if (line := self._line(step, viewpoint))]
        if not news and not last_pause:  # with a last pause the steps are a wrong move's, and the position is the same
            news = [translator("board-changed")]
        frames = []
        for step in steps[-_MOST_FRAMES:]:
            event = self._session.event(step, viewpoint.seat)
            if pause := max(renderer.pause(event), last_pause if step is steps[-1] else 0):
                frames.append(Frame(renderer.frame(event, translator), self._line(step, viewpoint), pause))
        return Change(news, frames, follows=bool(steps))

    def _log(self, viewpoint: Viewpoint) -> list[str]:
        # Each step is worded once. It is kept with its line, so that no other step can get its id.
        steps = self._session.steps[-_LOG_STEPS:]
        self._lines = {_line_key(step, viewpoint): (step, self._line(step, viewpoint)) for step in steps}
        return [line for _, line in self._lines.values() if line]

    def _line(self, step: Step[Any], viewpoint: Viewpoint) -> str:
        if known := self._lines.get(_line_key(step, viewpoint)):
            return known[1]
        return self._spec.wording.narrate(self._session.event(step, viewpoint.seat), viewpoint.translator)

    def _labels(self) -> dict[str, str]:
        translator, game = self._session.translator, self._spec.name
        mode_keys = f"companion-{game}-{self._spec.mode}-keys"
        shared = ("skip", "log", "text", "barred", "marked", "common-keys")
        return {
            **{name: translator(f"board-{name}") for name in shared},
            **{name: translator(f"{game}-{name}") for name in ("title", "goal", "ours")},
            "keys": translator(mode_keys if translator.has(mode_keys) else f"{game}-keys"),
            "helped": translator("board-helped") if self._session.helped else "",
        }


def _line_key(step: Step[Any], viewpoint: Viewpoint) -> tuple[int, int, str]:
    return id(step), viewpoint.seat, viewpoint.translator.lang
