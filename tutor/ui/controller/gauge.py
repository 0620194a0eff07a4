"""The viewer's chances of winning and of a draw. They are worked out in the background, once the user pauses."""

from functools import partial

from solvers.core.analysis import Outlook
from solvers.core.budget import Budget
from tutor.core.jobs import BackgroundJob, Callback
from tutor.learn.analyses import Analyses
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer


class Gauge(Observer):
    def __init__(self, board: BoardController, *, is_on: bool) -> None:
        self._board = board
        self._job = BackgroundJob(board.guarded)
        self._asked_for: tuple[int, int] | None = None  # the position and the seat
        self._found: tuple[tuple[int, int], Outlook] | None = None
        self.is_on = is_on
        board.observe(self)

    @property
    def outlook(self) -> Outlook | None:
        """The last one that was found for the seat that is shown."""
        return self._found[1] if self._found and self._found[0][1] == self._board.seat else None

    @property
    def is_current(self) -> bool:
        return self._found is not None and self._found[0] == self._position

    @property
    def wants_update(self) -> bool:
        is_seen = self.is_on and self._board.seat > 0
        return is_seen and not self._board.session.bot_to_move and self._asked_for != self._position

    @property
    def _position(self) -> tuple[int, int]:
        return self._board.session.revision, self._board.seat

    def update(self) -> None:
        if self.wants_update:
            board, position = self._board, self._position
            self._asked_for, state = position, board.session.state

            def work() -> Callback:
                return partial(self._show, position, Analyses(board.spec, board.session).verdict(state, position[1]))

            self._job.start(Budget(), work)

    def closed(self) -> None:
        self._job.drop()

    def _show(self, position: tuple[int, int], outlook: Outlook) -> None:
        self._found = position, outlook
