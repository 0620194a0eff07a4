"""The object that `tutor.lesson` and `tutor.puzzle` return. Its names without an underscore are public."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tutor.core import drawing

if TYPE_CHECKING:
    from tutor.ui.display import Display
    from tutor.ui.screens.practice import PracticeScreen


class LivePractice:
    """A lesson or a puzzle, with its `id` and `title`. In a notebook it shows as a board with its task."""

    def __init__(self, id: str, title: str, text: str, make_screen: "Callable[[], PracticeScreen]") -> None:
        self.id = id
        self.title = title
        self._text = text
        self._make_screen = make_screen

    def close(self) -> None:
        """Take it off the screen, and free it."""
        if "_display" in vars(self):
            self._display.close()

    def __repr__(self) -> str:
        return f"{self.title}\n{self._text}"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        widget, practice = self._display.show(), self._display.screen.practice
        renderer, session = practice.board.spec.renderer, practice.task.session
        picture = renderer.picture(session.view, session.translator)
        svg = drawing.standalone_svg(picture, renderer.style, practice.task.text(session.translator))
        return widget | drawing.static_outputs(svg, repr(self))

    @cached_property
    def _display(self) -> "Display[PracticeScreen]":
        from tutor.ui.display import Display

        return Display(self._make_screen)
