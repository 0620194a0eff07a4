"""A limit on a search that is the same on any machine."""

from solvers.core.budget import Budget


class OutOfTime(Exception):
    """A search has spent its budget."""


class PositionBudget(Budget):
    """A count of positions, one for each look at `spent`. It is also spent once the budget that it is `within` is."""

    def __init__(self, positions: int, within: Budget | None = None) -> None:
        super().__init__()
        self._left, self._within = positions, within

    @property
    def spent(self) -> bool:
        self._left -= 1
        return self._left < 0 or (self._within is not None and self._within.spent)
