"""A yes-or-no question in a row over the board."""

from collections.abc import Callable

from tutor.locale import phrase
from tutor.widgets.parts import Kit, row, show


class Question:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._then: Callable[[], None] | None = None
        self._text = kit.note(lambda _: "")
        self._yes = kit.button("button-cancel", self._agree, "primary")
        self._no = kit.button("button-keep-playing", self.drop)
        self.root = row(self._text, self._yes, self._no)
        self.root.add_class("tt-question")
        self.drop()

    def ask(self, code: str, then: Callable[[], None]) -> None:
        """The messages are `code` and `code-yes`."""
        self._then = then
        self._kit.text(self._text, "value", phrase(code))
        self._kit.text(self._yes, "description", phrase(f"{code}-yes"))
        show(self.root, True)
        self._no.focus()  # a key that is pressed twice agrees to nothing
        self._kit.announce(self._text.value)

    def drop(self) -> None:
        self._then = None
        show(self.root, False)

    def _agree(self) -> None:
        then = self._then
        self.drop()
        if then:
            then()
