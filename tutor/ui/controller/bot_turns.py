"""Lets the bots play in the background whenever it is their turn."""

import time
from collections.abc import Callable
from functools import partial

from solvers.core.budget import Budget
from tutor.core.jobs import BackgroundJob, Callback
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer

_PAUSE = 0.06  # seconds; a bot that thought at once would take the processor from drawing the person's move


class BotTurns(Observer):
    """The screen observes the board before it does, so that a person's move is shown before the bots answer it."""

    def __init__(self, board: BoardController, is_watched: Callable[[], bool] = lambda: False) -> None:
        self._session, self._is_watched = board.session, is_watched
        self._job = BackgroundJob(board.guarded)
        self._tried_at = -1  # the session's revision, so that a bot which fails is not asked again and again
        board.observe(self)
        board.refresh()

    def screen_changed(self) -> None:
        session = self._session
        if session.bot_to_move and not self._job.busy and self._tried_at != session.revision:
            self._tried_at, budget = session.revision, Budget()
            self._job.start(budget, partial(self._play, budget))

    def closed(self) -> None:
        self._job.drop()

    def _play(self, budget: Budget) -> Callback:
        if self._is_watched():
            time.sleep(_PAUSE)
        self._session.advance(budget)
        return self._finished

    def _finished(self) -> None:
        """After an interrupt the bots still have to move."""
        self._tried_at = -1
