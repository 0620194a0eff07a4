"""The progress bar of a long call from Python. A short call prints nothing."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solvers.core.budget import Budget
from tutor.core import host

QUIET_SECONDS = 3.0

ShowProgress = Callable[[float], None]


@contextmanager
def progress_bar(label: str, total: float, *, counts: bool = False) -> Iterator[ShowProgress]:
    """Gives a function to call with how much of `total` is done. The bar is wiped at the end.

    If it `counts`, it also shows how many things are done, and the time left.
    """
    from tqdm import tqdm

    layout = "{desc} {elapsed}" if math.isinf(total) else "{desc} {percentage:3.0f}% |{bar}| {elapsed}"
    if counts:
        layout += "<{remaining} {n:.0f}/{total}"
    if not host.has_threads():
        tqdm.monitor_interval = 0  # or it warns that it cannot start its own
    with tqdm(desc=label, total=total, bar_format=layout, delay=QUIET_SECONDS, leave=False, miniters=0) as bar:

        def show(done: float) -> None:
            bar.update(min(done, total) - bar.n)

        yield show


class ShownBudget(Budget):
    """Shows the seconds used. Every search keeps asking whether its budget is spent, so this needs no thread."""

    def __init__(self, seconds: float, show: ShowProgress) -> None:
        super().__init__(seconds)
        self._show, self._next_showing = show, 0.0

    @property
    def spent(self) -> bool:
        if (elapsed := self.elapsed) >= self._next_showing:
            self._next_showing = elapsed + 0.5
            self._show(elapsed)
        return elapsed >= self.seconds or self.cancelled
