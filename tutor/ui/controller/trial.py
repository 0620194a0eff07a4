"""A bot's trial of the rules that an editor makes. It runs in the background, and again after each change to them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from solvers.core.budget import Budget
from solvers.core.game import Document
from tutor.core.jobs import BackgroundJob, Callback, are_queued
from tutor.core.session import Step
from tutor.core.spec import Trial
from tutor.core.translation import Message
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer

TRIAL_SECONDS = 90.0
_SECONDS_WITHOUT_THREADS = 3.0  # there the next click has to wait for it


class TrialRun(Observer):
    def __init__(self, board: BoardController, trial: Trial) -> None:
        self._board, self._trial, self._job = board, trial, BackgroundJob(board.guarded)
        self._tried: Document | None = None
        self.result: Message | None = None  # always of the present options
        board.observe(self)

    @property
    def options(self) -> Document:
        return self._board.session.game.options(self._board.session.state)

    @property
    def is_due(self) -> bool:
        return self._tried is None

    def start_if_due(self) -> None:
        if self.is_due:
            self._tried, budget = self.options, Budget(_SECONDS_WITHOUT_THREADS if are_queued() else TRIAL_SECONDS)
            self._job.start(budget, partial(self._run, self._tried, budget))

    def position_changed(self, added: Sequence[Step[Any]]) -> None:
        if self._tried != self.options:
            self._job.drop()
            self._tried = self.result = None

    def closed(self) -> None:
        self._job.drop()

    def _run(self, options: Document, budget: Budget) -> Callback:
        for result in self._trial(options, budget):
            self._job.report(budget, partial(self._show, result))
        return lambda: None

    def _show(self, result: Message) -> None:
        self.result = result
        self._board.refresh()
