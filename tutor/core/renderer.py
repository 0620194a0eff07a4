"""How a game is drawn, and what a click on each part of its picture does."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic

from markupsafe import Markup

from solvers.core.game import View
from tutor.core.actions import Drag, Gesture, Play, Print, Run, Select, Selection
from tutor.core.drawing import Picture
from tutor.core.session import Event
from tutor.core.translation import Translator


@dataclass(frozen=True)
class Target:
    """A part of the picture that takes a click. One that is not legal takes it too, so that the rules can say why."""

    label: str
    action: Play | Select[Any] | Run | Print | None = None
    _: KW_ONLY
    legal: bool = True
    selected: bool = False
    hotkey: str = ""
    outlined: bool = True  # when it is legal
    repeats: bool = False  # a double click on it counts twice
    tab_stop: bool = True  # False for one of very many, which the arrow keys reach
    gesture: Gesture | None = None  # it also sends a point, as a `Drag`
    preview: tuple[str, ...] = ()  # shown while it is hovered or focused: see `drawing.preview_path`
    lights: Sequence[str] = ()  # for a `Select`: the keys that it makes legal, which the browser lights at once
    needs_confirming: bool = False  # a finger could hit it by a slip, so a first tap only shows it


@dataclass(frozen=True)
class Scene:
    """One position with one selection. `targets` are named by the keys in the picture."""

    picture: Picture
    prompt: str  # what to do now, or how the game ended
    targets: Mapping[str, Target] = field(default_factory=dict)
    remark: str = ""  # about the selection; shown when the tutor has nothing else to say
    is_warning: bool = False  # the remark must not be overlooked
    controls: Markup = field(default_factory=Markup)  # at a real table, a `ControlPanel`'s, shown over the hand


class Renderer(ABC, Generic[View, Selection]):
    """Every method is pure, and sees only one player's view."""

    style: str  # the game's CSS
    no_selection: Selection

    @abstractmethod
    def render(self, view: View, selection: Selection, translator: Translator, *, can_move: bool) -> Scene:
        """The scene. Its targets and its remark are used only if the viewer `can_move`, so they can be left out."""

    def picture(self, view: View, translator: Translator) -> Picture:
        """The position with nothing selected."""
        return self.render(view, self.no_selection, translator, can_move=False).picture

    def frame(self, event: Event[View], translator: Translator) -> Picture:
        """The picture that shows one step of an animation."""
        return self.picture(event.after, translator)

    def pause(self, event: Event[View]) -> int:
        """How many milliseconds the animation stays on a step. With 0 the step gets no frame."""
        return 0

    def after_move(self, selection: Selection) -> Selection:
        """The part of a selection that stays when the position changes, such as an editor's tool."""
        return self.no_selection

    def after_wrong_move(self, selection: Selection) -> Selection:
        """The part of a selection that stays when an exercise takes a move back, such as where a piece was put."""
        return self.after_move(selection)

    def after_drag(self, view: View, selection: Selection, drag: Drag) -> Selection:
        """The selection after a gesture on a target that takes one."""
        return selection

    def selection_for(self, view: View, move: str, selection: Selection) -> Selection:
        """The selection in which a suggested move can be seen on the board."""
        return selection

    def keys_of(self, view: View, move: str) -> Sequence[str]:
        """The keys of the targets that a move is made with, in the order in which they are clicked."""
        return ()

    def arrows(self, view: View, move: str) -> Markup:
        """A suggested move, to be drawn over the board. See `drawing.arrow`."""
        return Markup()

    def picture_with_move(self, view: View, move: str, translator: Translator) -> Picture:
        """The position, with a move drawn on it."""
        selection = self.selection_for(view, move, self.no_selection)
        return with_overlay(self.render(view, selection, translator, can_move=False).picture, self.arrows(view, move))


def with_overlay(picture: Picture, markup: Markup) -> Picture:
    board, *others = picture
    return [board._replace(overlay=board.overlay + markup), *others]
