"""A yes-or-no question in a row over the board."""

from collections.abc import Callable

from tutor.core.translation import message
from tutor.ui.widgets.controls import Controls, row, show


class Question:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._then: Callable[[], None] | None = None
        self._text = controls.note(lambda _: "")
        self._yes = controls.button("button-cancel", self._agree, "primary")
        self._no = controls.button("button-keep-playing", self.drop)
        self.root = row(self._text, self._yes, self._no)
        self.root.add_class("tt-question")
        self.drop()

    def ask(self, code: str, then: Callable[[], None]) -> None:
        """The messages are `code` and `code-yes`."""
        self._then = then
        self._controls.text(self._text, "value", message(code))
        self._controls.text(self._yes, "description", message(f"{code}-yes"))
        show(self.root, True)
        self._no.focus()  # a key that is pressed twice agrees to nothing
        self._controls.announce(self._text.value)

    def drop(self) -> None:
        self._then = None
        show(self.root, False)

    def _agree(self) -> None:
        then = self._then
        self.drop()
        if then:
            then()
