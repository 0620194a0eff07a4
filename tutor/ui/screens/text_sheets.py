"""The sheets that only show a text: a message, the keys, the position in words, and a code to share."""

from tutor.core.drawing import Child, element
from tutor.core.translation import Message, Translator
from tutor.ui.controller.board import BoardController
from tutor.ui.html.controls import Controls, paragraphs, row
from tutor.ui.screens.page import Sheet


class MessageSheet(Sheet):
    def __init__(self, text: Message) -> None:
        self._text = text

    def title(self, translator: Translator) -> str:
        return translator("home-title")

    def body(self, controls: Controls) -> Child:
        return element("div", "", paragraphs(self._text(controls.translator)), role="alert")


class KeysSheet(Sheet):
    def __init__(self, board: BoardController) -> None:
        self._spec = board.spec

    def title(self, translator: Translator) -> str:
        return translator("button-keys")

    def body(self, controls: Controls) -> Child:
        translator, game = controls.translator, self._spec.name
        mode_keys = f"companion-{game}-{self._spec.mode}-keys"
        codes = f"{game}-goal", mode_keys if translator.has(mode_keys) else f"{game}-keys", "board-common-keys"
        return [paragraphs(translator(code)) for code in codes], paragraphs(translator(f"{game}-ours"), "tt-quiet-text")


class PositionTextSheet(Sheet):
    def __init__(self, board: BoardController) -> None:
        self._board = board

    def title(self, translator: Translator) -> str:
        return translator("board-text")

    def body(self, controls: Controls) -> Child:
        board = self._board
        view = board.session.game.view(board.session.state, board.seat)
        return element("div", "tt-position-text", paragraphs(board.spec.wording.describe(view, controls.translator)))


class ShareSheet(Sheet):
    """`note` is the message that says what the code holds."""

    def __init__(self, code: str, note: str) -> None:
        self._code, self._note = code, note

    def title(self, translator: Translator) -> str:
        return translator("button-code")

    def body(self, controls: Controls) -> Child:
        translator = controls.translator
        code = element("textarea", "tt-code", self._code, readonly="", rows=5, aria_label=translator("share-code"))
        copy = element(
            "button",
            "tt-primary",
            translator("share-copy"),
            type="button",
            data_copy=translator("share-copied"),
            data_takes_focus="",
        )
        return paragraphs(translator(self._note)), code, row(copy)
