"""The row over the board that shows the controller's yes-or-no question."""

from tutor.core.translation import message
from tutor.ui.controller.board import BoardController, Question
from tutor.ui.controller.roles import Observer
from tutor.ui.widgets.controls import Controls, row, show


class QuestionRow(Observer):
    def __init__(self, board: BoardController, controls: Controls) -> None:
        self._board, self._controls = board, controls
        self._shown: Question | None = None
        self._text = controls.note(lambda _: "")
        self._yes = controls.button("button-cancel", lambda: board.answer(yes=True), "primary")
        self._no = controls.button("button-keep-playing", lambda: board.answer(yes=False))
        self.root = row(self._text, self._yes, self._no)
        self.root.add_class("tt-question")
        show(self.root, False)
        board.observe(self)

    def screen_changed(self) -> None:
        last, question = self._shown, self._board.question
        self._shown = question
        show(self.root, question is not None)
        if question and question is not last:
            self._controls.text(self._text, "value", message(question.code))
            self._controls.text(self._yes, "description", message(f"{question.code}-yes"))
            self._no.focus()  # a key that is pressed twice agrees to nothing
            self._controls.announce(self._text.value)
