"""A row of tasks on the screen: the task's text, its board, and the buttons that go from one task to the next."""

from collections.abc import Callable

import ipywidgets as ipw

from tutor.core.drawing import element
from tutor.core.task import Feedback, Task
from tutor.core.translation import Message, message
from tutor.ui.controller.practice import Practice
from tutor.ui.screens.board_screen import BoardScreen
from tutor.ui.widgets.controls import row, show


class PracticeScreen(BoardScreen):
    """`onward` is offered after the last task."""

    def __init__(
        self, practice: Practice, title: Message, onward: Callable[[], None] | None = None, *, helps: bool = True
    ) -> None:
        super().__init__(practice.board)
        self.practice, self._title, self._onward = practice, title, onward
        self._task: Task | None = None
        self._feedback: Feedback | None = None
        controls = self.controls
        self._heading = ipw.HTML()
        self._previous = controls.button("button-earlier", lambda: practice.open(practice.place - 1))
        self._next = controls.button("button-skip", self._go_on)
        self._help = controls.button("button-show-me", practice.show_solution, "info")
        show(self._help, helps)
        again = controls.button("button-again", lambda: practice.open(practice.place))
        toolbar = row(self._next, self._help, again, self._previous, self._language_button)
        self._lay_out(self._heading, toolbar, *self._more_rows(), self.board)

    def screen_changed(self) -> None:
        super().screen_changed()
        practice, translator, task = self.practice, self.controls.translator, self.practice.task
        title = element("h3", "", self._title(translator), " ", element("small", "", self._count()))
        text = element("p", "", task.text(translator))
        self._heading.value = str(element("div", "tt-task", title, text, lang=translator.lang))
        is_last = practice.place + 1 == practice.count
        code = "button-onward" if is_last else "button-next-task" if task.done else "button-skip"
        self.controls.text(self._next, "description", message(code))
        self._next.button_style = "primary" if task.done else ""
        self._help.disabled = task.done
        show(self._next, not is_last or self._onward is not None)
        show(self._previous, practice.place > 0)
        if task is not self._task:
            self.controls.announce(self._announcement())
        if practice.feedback is not self._feedback and practice.feedback and practice.feedback.kind == "done":
            self._next.focus()
        self._task, self._feedback = task, practice.feedback

    def _more_rows(self) -> list[ipw.DOMWidget]:
        """For a subclass: what goes between the toolbar and the board."""
        return []

    def _announcement(self) -> str:
        translator = self.controls.translator
        return f"{self._title(translator)} {self._count()}\n{self.practice.task.text(translator)}"

    def _count(self) -> str:
        place, total = self.practice.place + 1, self.practice.count
        return self.controls.translator("practice-count", place=place, total=total) if total > 1 else ""

    def _go_on(self) -> None:
        if self.practice.place + 1 < self.practice.count:
            self.practice.open(self.practice.place + 1)
        elif self._onward:
            self._onward()
