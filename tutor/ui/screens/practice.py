"""A row of tasks on one board: the exercises of a lesson, drills, or a retry."""

import threading
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as ipw

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from tutor.core.drawing import element
from tutor.core.jobs import BackgroundJob
from tutor.core.session import Step
from tutor.core.task import Feedback, Task
from tutor.core.translation import Message, Translator, message
from tutor.ui.controller.board import BoardController
from tutor.ui.screens.advice import SOLVE_SECONDS
from tutor.ui.widgets.controls import Controls, close_tree, row, show

_TONES = {"done": "success", "on": "info", "wrong": "refusal"}


class PracticeScreen:
    """`on_done` is told the place of each task that is got right, from 0. It may return more to say."""

    def __init__(
        self,
        tasks: Sequence[Callable[[Translator], Task]],
        translator: Translator,
        title: Message,
        on_done: Callable[[int], object] | None = None,
        *,
        first: int = 0,
        onward: Callable[[], None] | None = None,
        on_slip: Callable[[], object] = lambda: None,
        helps: bool = True,
    ) -> None:
        """`onward` is offered after the last task. `on_slip` hears of a wrong move, and of a call for help."""
        self._tasks, self._title, self._on_done, self._onward, self._on_slip = tasks, title, on_done, onward, on_slip
        self._lock = threading.RLock()
        self._place = first
        self.task = tasks[first](translator)
        self._seat = ipw.VBox()
        self.stage = self._staged(self.task)
        self._worker = BackgroundJob(self._lock, lambda error: self.stage.fail(error))
        self.controls = controls = Controls(translator, lambda action: self.stage.guarded(action))
        self._heading = ipw.HTML()
        self._back = controls.button("button-earlier", lambda: self._turn_to(self._place - 1))
        self._next = controls.button("button-skip", self._go_on)
        self._help = controls.button("button-show-me", self._show_way, "info")
        show(self._help, helps)
        again = controls.button("button-again", lambda: self._turn_to(self._place))
        language = controls.language_button(lambda translator: self.task.session.set_language(translator))
        self.root = controls.screen(self._heading, row(self._next, self._help, again, self._back, language), self._seat)
        self.root.add_class("tt-table")
        self._take(self.task)

    def add_row(self, *widgets: ipw.DOMWidget) -> None:
        *above, seat, usher = self.root.children
        self.root.children = (*above, row(*widgets), seat, usher)

    @property
    def translator(self) -> Translator:
        return self.controls.translator

    def close(self) -> None:
        with self._lock:
            self._worker.drop()
            self.task.session.listeners.clear()
            close_tree(self.root)

    def _staged(self, task: Task) -> BoardController[Any, Any]:
        stage = BoardController(task.presenter, task.session)
        stage.on_move = lambda move: self._attempt(lambda _: move)
        stage.on_look = self._looked
        self._seat.children = [stage.board]
        return stage

    def _take(self, task: Task) -> None:
        """The board is kept while the game is the same, so that it keeps the keyboard."""
        if task.presenter.style != self.stage.presenter.style:
            old, self.stage = self.stage, self._staged(task)
            close_tree(old.board)
        self.task = task
        task.session.lock = self._lock
        task.session.listeners.append(self._update)
        self.stage.attach(task.presenter, task.session)
        self._update([])
        self.controls.announce(self._spoken())

    def _spoken(self) -> str:
        return f"{self._title(self.translator)} {self._count()}\n{self.task.text(self.translator)}"

    def _turn_to(self, place: int) -> None:
        self._worker.drop()
        task = self._tasks[place](self.translator)
        self.task.session.listeners.clear()
        self._place = place
        self._take(task)
        self.stage.take_focus()

    def _go_on(self) -> None:
        if self._place + 1 < len(self._tasks):
            self._turn_to(self._place + 1)
        elif self._onward:
            self._onward()

    def _update(self, added: Sequence[Step[Any]]) -> None:
        self.controls.set_language(self.task.session.translator)
        self.stage.frozen = self.task.done
        self.stage.update(added)
        self._refresh()

    def _count(self) -> str:
        total = len(self._tasks)
        return self.translator("practice-count", place=self._place + 1, total=total) if total > 1 else ""

    def _refresh(self) -> None:
        translator, is_last, done = self.translator, self._place + 1 == len(self._tasks), self.task.done
        count = self._count()
        heading = (
            element("h3", "", self._title(translator), " ", element("small", "", count)),
            element("p", "", self.task.text(translator)),
        )
        self._heading.value = str(element("div", "tt-task", heading, lang=translator.lang))
        code = "button-onward" if is_last else "button-next-task" if done else "button-skip"
        self.controls.text(self._next, "description", message(code))
        self._next.button_style = "primary" if done else ""
        self._help.disabled = done
        show(self._next, not is_last or self._onward is not None)
        show(self._back, self._place > 0)

    def _attempt(self, find: Callable[[Budget], str]) -> None:
        task, budget = self.task, Budget(SOLVE_SECONDS)

        def work() -> Callable[[], None]:
            verdict = task.attempt(find(budget))
            return lambda: self._judged(verdict)

        if not self._worker.busy:
            self._worker.start(budget, work)

    def _looked(self) -> None:
        if errand := self.task.presenter.errand(self.task.session.view, self.stage.focus):
            self._attempt(errand)

    def _judged(self, verdict: Feedback) -> None:
        more = self._on_done(self._place) if self._on_done and verdict.kind == "done" else None

        def text(translator: Translator) -> str:
            added = (
                translator.refusal(more) if isinstance(more, TutorError) else more(translator) if callable(more) else ""
            )
            return f"{verdict.text(translator)}\n{added}".strip()

        self.stage.say(text, _TONES[verdict.kind])
        if verdict.kind == "wrong":
            self.stage.show_trial(verdict.steps)
            self._on_slip()
        elif verdict.kind == "done":
            self._next.focus()

    def _show_way(self) -> None:
        task = self.task

        def work() -> Callable[[], None]:
            moves = task.solution()
            return lambda: self._point_at(moves)

        if not self._worker.busy:
            self._worker.start(Budget(), work)

    def _point_at(self, moves: Sequence[str]) -> None:
        self._on_slip()
        if not moves:
            self.stage.say(message("practice-no-way"), "hint")
            return
        session, presenter, stage = self.task.session, self.task.presenter, self.stage
        view, move = session.view, moves[0]
        stage.focus = presenter.aimed(view, move, presenter.kept(stage.focus))
        stage.marks = presenter.keys(view, move)
        with stage.board.hold_sync():
            stage.say(
                lambda translator: translator("practice-way", move=presenter.order(view, move, translator)), "hint"
            )
            stage.draw()
        stage.take_focus()
