"""Has the day's deal scored against par, once it is over."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from solvers.core.budget import Budget
from tutor.core.jobs import BackgroundJob, Callback
from tutor.core.session import Session, Step
from tutor.learn import daily_deal
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer


class DailyResult(Observer):
    def __init__(self, board: BoardController) -> None:
        self._board, self._job = board, BackgroundJob(board.guarded)
        self.result: daily_deal.DealResult | None = None
        board.observe(self)
        self.position_changed(())

    def position_changed(self, added: Sequence[Step[Any]]) -> None:
        self._job.drop()
        self.result, session = None, self._board.session
        if session.actor is None and (day := daily_deal.day_of(session)):
            self._job.start(Budget(), partial(self._score, session.copy(), day))

    def closed(self) -> None:
        self._job.drop()

    def _score(self, session: Session[Any, Any], day: date) -> Callback:
        """In the background, since the bot plays a whole game for par."""
        return partial(setattr, self, "result", daily_deal.result_of(session, day))
