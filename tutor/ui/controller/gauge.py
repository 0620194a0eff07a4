"""The viewer's estimated chance of winning. It is worked out in the background, once the user pauses."""

from functools import partial

from solvers.core.budget import Budget
from tutor.core.jobs import BackgroundJob
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer


class Gauge(Observer):
    def __init__(self, board: BoardController, *, is_on: bool) -> None:
        self._board = board
        self._job = BackgroundJob(board.guarded)
        self._asked_for: tuple[int, int] | None = None  # the position and the seat
        self._found: tuple[tuple[int, int], float] | None = None
        self.is_on = is_on
        board.observe(self)

    @property
    def chance(self) -> float | None:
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
            spec, state, position = self._board.spec, self._board.session.state, self._position
            self._asked_for = position
            self._job.start(
                Budget(), lambda: partial(self._show, position, spec.evaluator.get().chance(state, position[1]).chance)
            )

    def closed(self) -> None:
        self._job.drop()

    def _show(self, position: tuple[int, int], chance: float) -> None:
        self._found = position, chance
