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
