"""A row of tasks on one board: a lesson's exercises, puzzles, drills or a retry. It judges each move."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from tutor.core import registry
from tutor.core.jobs import BackgroundJob
from tutor.core.spec import GameSpec
from tutor.core.task import Feedback, Task
from tutor.core.translation import Message, Translator, message
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer
from tutor.ui.controller.screen_state import Tone

_TONES: dict[str, Tone] = {"done": "success", "continue": "info", "wrong": "refusal"}


class Practice(Observer):
    """`on_feedback` is given each task's place, from 0, and its feedback. It may return more to say, or an error."""

    def __init__(
        self,
        tasks: Sequence[Callable[[Translator], Task]],
        translator: Translator,
        *,
        first: int = 0,
        on_feedback: Callable[[int, Feedback], Message | TutorError | None] = lambda *_: None,
        on_help: Callable[[], object] = lambda: None,
    ) -> None:
        self._tasks, self._on_feedback, self._on_help = tasks, on_feedback, on_help
        self.place, self.count = first, len(tasks)
        self.task = tasks[first](translator)
        self.feedback: Feedback | None = None  # on the last move in this task
        self.board = BoardController(_spec_for(self.task), self.task.session)
        self._job = BackgroundJob(self.board.guarded)
        self.board.observe(self)
        self.board.handle_moves_with(self)

    @property
    def accepts_moves(self) -> bool:
        return not self.task.done

    def handle(self, move: str) -> None:
        task = self.task
        if not self._job.busy:
            self._job.start(Budget(), lambda: partial(self._show_feedback, task.attempt(move)))

    def show_solution(self) -> None:
        """Point at the first move that gets the task right."""
        task = self.task
        if not self._job.busy:
            self._job.start(Budget(), lambda: partial(self._suggest, task.solution()))

    def open(self, place: int) -> None:
        """Begin a task afresh."""
        self._job.drop()
        self.task = self._tasks[place](self.task.session.translator)
        self.place, self.feedback = place, None
        self.board.switch_to(_spec_for(self.task), self.task.session)
        self.board.take_focus()

    def closed(self) -> None:
        self._job.drop()

    def _show_feedback(self, feedback: Feedback) -> None:
        self.feedback, more = feedback, self._on_feedback(self.place, feedback)

        def text(translator: Translator) -> str:
            added = translator.refusal(more) if isinstance(more, TutorError) else more(translator) if more else ""
            return f"{feedback.text(translator)}\n{added}".strip()

        self.board.say(text, _TONES[feedback.kind])
        if feedback.kind == "wrong":
            self.board.show_wrong_move(feedback.steps)

    def _suggest(self, moves: Sequence[str]) -> None:
        self._on_help()
        if not moves:
            self.board.say(message("practice-no-way"), "hint")
            return
        spec, view, move = self.board.spec, self.task.session.view, moves[0]

        def text(translator: Translator) -> str:
            return translator("practice-way", move=spec.wording.instruction(view, move, translator))

        self.board.suggest(text, spec.renderer.keys_of(view, move), move)
        self.board.take_focus()


def _spec_for(task: Task) -> GameSpec[Any, Any]:
    """A task has one learner, so it needs no cover."""
    spec = registry.spec_of(task.session.game.name)
    return replace(spec, renderer=task.renderer or spec.renderer, has_secrets=lambda _: False)
