"""The object that `tutor.lesson` and `tutor.puzzle` return. Its names without an underscore are public."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tutor.core import drawing

if TYPE_CHECKING:
    from tutor.ui.screens.practice import PracticeScreen


class LivePractice:
    """In a notebook it shows as a board with its task. Elsewhere it prints as text."""

    def __init__(self, id: str, title: str, text: str, screen: "Callable[[], PracticeScreen]") -> None:
        self.id = id
        self.title = title
        self._text = text
        self._screen = screen
        self._practice: PracticeScreen | None = None

    def close(self) -> None:
        """Take it off the screen, and free it."""
        if self._practice:
            self._practice.close()
            self._practice = None

    def __repr__(self) -> str:
        return f"{self.title}\n{self._text}"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from tutor.ui import kernel

        kernel.shown(self)
        self._practice = self._practice or self._screen()
        task, translator = self._practice.task, self._practice.translator
        svg = drawing.standalone_svg(
            task.presenter.picture(task.session.view, translator), task.presenter.style, task.text(translator)
        )
        return {**self._practice.root._repr_mimebundle_(), **drawing.static_outputs(svg, repr(self))}
