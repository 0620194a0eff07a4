"""What the boards need to hear from a Jupyter kernel: an interrupt, a shutdown, and a cell that is run again."""

import signal
from collections.abc import Iterable
from functools import cache
from typing import Any, Protocol

import IPython

from tutor.core import jobs


class Closable(Protocol):
    """A display. It makes its widgets again whenever it is shown."""

    def close(self) -> None: ...


_held: dict[object, set[Closable]] = {}  # by the cell's id, or by the home screen


def hold(holder: object, things: Iterable[Closable]) -> None:
    """These are all that the holder shows now. What it showed before is freed, unless another one shows it."""
    before = _held.pop(holder, set())
    if now := set(things):
        _held[holder] = now
    for gone in before.difference(*_held.values()):
        gone.close()


def shown(thing: Closable) -> None:
    """Call it in a cell. The widgets are freed once every cell that showed them has been run again without them."""
    if watcher := _watcher():
        watcher.now.add(thing)


def _watcher() -> "_Watcher | None":
    shell: Any = IPython.get_ipython()  # type: ignore[attr-defined, no-untyped-call, unused-ignore]
    return _watcher_of(shell) if hasattr(shell, "kernel") else None


@cache
def _watcher_of(shell: Any) -> "_Watcher":
    return _Watcher(shell)


class _Watcher:
    def __init__(self, shell: Any) -> None:
        self._kernel = shell.kernel
        self.now = set[Closable]()
        shell.events.register("pre_run_cell", lambda _info: self.now.clear())
        shell.events.register("post_run_cell", self._after_cell)
        # Python waits for the executor's threads before it exits.
        shell.observe(lambda _: jobs.cancel_all(), "exit_now")

    def _after_cell(self, result: Any) -> None:
        # An idle kernel ignores an interrupt, by the handler that it puts back after each cell.
        if getattr(self._kernel, "saved_sigint_handler", None) == signal.SIG_IGN:
            self._kernel.saved_sigint_handler = lambda *_: jobs.cancel_all()
        if isinstance(getattr(result, "error_in_exec", None), KeyboardInterrupt):
            jobs.cancel_all()
        now, self.now = self.now, set()
        if cell := getattr(getattr(result, "info", None), "cell_id", None):
            hold(cell, now)
