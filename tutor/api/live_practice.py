"""The object that `tutor.lesson` returns, and that a puzzle builds on. Its names without an underscore are public."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from tutor.core import drawing
from tutor.core.translation import Translator

if TYPE_CHECKING:
    from tutor.ui.app import App
    from tutor.ui.display import Display, Output


class LivePractice:
    """A lesson or a puzzle, with its `id` and `title`. In a notebook it shows as a board with its task."""

    def __init__(
        self, id: str, title: str, text: str, translator: Translator, open_page: "Callable[[App], None]"
    ) -> None:
        self.id = id
        self.title = title
        self._text, self._translator, self._open_page = text, translator, open_page

    def close(self) -> None:
        """Take it off the screen, and free it."""
        if "_display" in vars(self):
            self._display.close()

    def __repr__(self) -> str:
        return f"{self.title}\n{self._text}"

    def _repr_mimebundle_(self, **_: object) -> "Output":
        self._display.return_to_first_page()
        board = self._display.widget.app.page.board
        assert board
        renderer = board.spec.renderer
        picture = renderer.picture(board.session.game.view(board.session.state, board.seat), board.session.translator)
        svg = drawing.standalone_svg(picture, renderer.style, repr(self))
        return self._display.show(drawing.static_outputs(svg, repr(self)))

    @cached_property
    def _display(self) -> "Display":
        from tutor.ui.display import Display

        return Display(self._translator, self._open_page)
