"""Notes the result when a game ends on the board, and then has the level to suggest."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from solvers.core.budget import Budget
from tutor.core.jobs import BackgroundJob, Callback
from tutor.core.session import Step
from tutor.learn import levels, progress
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer


class LevelAdvice(Observer):
    def __init__(self, board: BoardController) -> None:
        self._board, self._job = board, BackgroundJob(board.guarded)
        self.suggestion: levels.Suggestion | None = None
        board.observe(self)

    def position_changed(self, added: Sequence[Step[Any]]) -> None:
        self._job.drop()
        self.suggestion = None
        if added and (result := levels.result_of(self._board.spec, self._board.session)):
            self._job.start(Budget(), partial(self._note, result))

    def closed(self) -> None:
        self._job.drop()

    def _note(self, result: progress.GameResult) -> Callback:
        """It runs in the background, so that a slow disk holds up no move."""
        spec = self._board.spec
        if trouble := progress.note_result(spec.name, result):
            return partial(self._board.say, lambda translator: translator.refusal(trouble), "warning")
        return partial(setattr, self, "suggestion", levels.suggestion(spec, progress.read_or_fresh()[0]))
