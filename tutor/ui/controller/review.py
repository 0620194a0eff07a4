"""The Review button: the analysis in the background, and then its chart on a board of its own."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import CHANCE
from tutor.core.jobs import BackgroundJob, Callback
from tutor.core.session import Session, Step
from tutor.learn.review.analysis import GameAnalysis, analyse, note_mistakes
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.review_chart import ReviewChart
from tutor.ui.controller.roles import Observer


class Reviewing(Observer):
    def __init__(self, board: BoardController) -> None:
        self._board, self._session = board, board.session
        self._job = BackgroundJob(board.guarded)
        self.share_done = 0.0
        self.chart: ReviewChart | None = None
        board.observe(self)

    @property
    def is_analysing(self) -> bool:
        return self._job.busy

    @property
    def can_start(self) -> bool:
        has_moves = any(step.actor != CHANCE for step in self._session.steps)
        return has_moves and not self.is_analysing and not self._session.bot_to_move

    @property
    def has_other_seats(self) -> bool:
        """Whether another player's game can be reviewed. Before the end, that would show their secrets."""
        return self._session.actor is None and len(self._session.setup.players) > 1

    def start(self, seat: int | None = None) -> None:
        if self._board.covered:
            raise TutorError("review-covered")
        self.close()
        self.share_done, budget = 0.0, Budget()
        seat = seat or max(1, self._session.viewer)
        self._job.start(budget, partial(self._analyse, self._session.fork(), seat, budget))

    def start_next_seat(self) -> None:
        if self.chart and self.has_other_seats:
            self.start(self.chart.analysis.seat % len(self._session.setup.players) + 1)

    def close(self) -> None:
        self._job.drop()
        chart, self.chart = self.chart, None
        if chart:
            chart.board.close()

    def position_changed(self, added: Sequence[Step[Any]]) -> None:
        """A review is of one line of play."""
        self.close()

    def closed(self) -> None:
        self.close()

    def _analyse(self, game: Session[Any, Any], seat: int, budget: Budget) -> Callback:
        def report(share: float) -> None:
            self._job.report(budget, partial(setattr, self, "share_done", share))

        analysis = analyse(self._board.spec, game, seat, budget, report)
        if budget.cancelled:
            return self.close
        note_mistakes(analysis)
        return partial(self._open, analysis)

    def _open(self, analysis: GameAnalysis) -> None:
        self.chart = ReviewChart(self._board.spec, self._session, analysis)
