"""Work that runs behind the notebook, so that no callback blocks."""

import threading
from collections.abc import Callable

from solvers.core.budget import Budget

_running = set[Budget]()


def cancel_all() -> None:
    """As each job's own Stop button would."""
    for budget in list(_running):
        budget.cancel()


class BackgroundJob:
    """Runs one job at a time. Starting another, or `drop`, cancels the last and silences it."""

    def __init__(self, lock: threading.RLock, fail: Callable[[Exception], None]) -> None:
        self._lock = lock
        self._fail = fail
        self._budget: Budget | None = None

    @property
    def busy(self) -> bool:
        return self._budget is not None

    def start(self, budget: Budget, work: Callable[[], Callable[[], None] | None]) -> None:
        """Run `work` on a thread. What it returns is then called under the lock, unless the job was dropped."""
        self.drop()
        self._budget = budget
        _running.add(budget)
        threading.Thread(target=self._run, args=(budget, work), name="tutor-job", daemon=True).start()

    def deliver(self, budget: Budget, show: Callable[[], None]) -> None:
        with self._lock:
            if budget is self._budget:
                show()

    def cancel(self) -> None:
        """Stop the job early. It still shows what it has."""
        if self._budget:
            self._budget.cancel()

    def drop(self) -> None:
        self.cancel()
        self._budget = None

    def _run(self, budget: Budget, work: Callable[[], Callable[[], None] | None]) -> None:
        try:
            show = work()
            with self._lock:
                if budget is self._budget:
                    self._budget = None
                    if show:
                        show()
        except Exception as error:
            with self._lock:
                if self._budget in (budget, None):
                    self._budget = None
                    self._fail(error)
        finally:
            _running.discard(budget)
