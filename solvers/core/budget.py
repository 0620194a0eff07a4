"""The time that a search may take, and the way to stop it."""

import math
import threading
import time


class Budget:
    """A deadline and a cancel flag, shared between a search and whoever waits for it."""

    def __init__(self, seconds: float = math.inf) -> None:
        self.seconds = seconds
        self._began = time.monotonic()
        self._cancelled = threading.Event()

    def cancel(self) -> None:
        self._cancelled.set()

    @property
    def cancelled(self) -> bool:
        return self._cancelled.is_set()

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    @property
    def remaining(self) -> float:
        return 0.0 if self.cancelled else max(0.0, self.seconds - self.elapsed)

    @property
    def spent(self) -> bool:
        return time.monotonic() - self._began >= self.seconds or self._cancelled.is_set()


class PositionBudget(Budget):
    """A count of positions, one for each look at `spent`. It is also spent once the budget that it is `within` is."""

    def __init__(self, positions: int, within: Budget | None = None) -> None:
        super().__init__()
        self._left, self._within = positions, within

    @property
    def spent(self) -> bool:
        self._left -= 1
        return self._left < 0 or (self._within is not None and self._within.spent)
