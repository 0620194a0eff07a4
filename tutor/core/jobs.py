"""Work that runs in the background: searches, the bots' turns and autosave. All of it goes through one executor."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from functools import partial
from typing import NoReturn, ParamSpec, TypeVar

from solvers.core.budget import Budget
from tutor.core import host

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Callback = Callable[[], object]

_MOST_THREADS = 64  # far more than a notebook's boards need at once, so that no job waits behind a long search


class QueueExecutor(Executor):
    """For a host with no threads: a job waits until the page has been drawn, and then asks for it with `run_next`."""

    def __init__(self) -> None:
        self._waiting = deque[Callback]()

    def submit(
        self, work: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        future = Future[Result]()

        def run() -> None:
            try:
                future.set_result(work(*args, **kwargs))
            except BaseException as error:  # kept in the future, as a thread's would be
                future.set_exception(error)

        self._waiting.append(run)
        return future

    def run_next(self) -> None:
        if self._waiting:
            self._waiting.popleft()()


_executor: Executor = ThreadPoolExecutor(_MOST_THREADS, "tutor-job") if host.has_threads() else QueueExecutor()
_unfinished = set[Future[object]]()
_budgets = set[Budget]()

on_submit: list[Callback] = []
"""Called for each new job, by the screens that must ask for its results."""


def use_executor(executor: Executor) -> Executor:
    """Run all later jobs on this executor. Returns the one that it replaces."""
    global _executor
    replaced, _executor = _executor, executor
    return replaced


def submit(work: Callback) -> None:
    future = _executor.submit(work)
    _unfinished.add(future)
    future.add_done_callback(_unfinished.discard)
    for listener in list(on_submit):
        listener()


def are_running() -> bool:
    return bool(_unfinished)


def are_queued() -> bool:
    """Whether jobs wait for `run_next`, and do not run by themselves."""
    return isinstance(_executor, QueueExecutor)


def run_next() -> None:
    """On a host with no threads, run the job that has waited longest."""
    if isinstance(_executor, QueueExecutor):
        _executor.run_next()


def wait_for_all(seconds: float) -> bool:
    """Wait until no job is left, not even one that another job started. False if one takes longer than that."""
    while futures := list(_unfinished):
        if wait(futures, seconds).not_done:
            return False
    return True


def cancel_all() -> None:
    """Stop every search, as its own Stop button would."""
    for budget in list(_budgets):
        budget.cancel()


class BackgroundJob:
    """Runs one piece of work at a time. Starting another, or `drop`, cancels the last one and ignores its result.

    `guarded` calls a function under the screen's lock, and shows any error that it raises.
    """

    def __init__(self, guarded: Callable[[Callback], None]) -> None:
        self._guarded = guarded
        self.budget: Budget | None = None  # of the work that is running

    @property
    def busy(self) -> bool:
        return self.budget is not None

    def start(self, budget: Budget, work: Callable[[], Callback]) -> None:
        """Run `work` in the background. It returns a function that shows its result."""
        self.drop()
        self.budget = budget
        _budgets.add(budget)
        submit(partial(self._run, budget, work))

    def report(self, budget: Budget, show: Callback) -> None:
        """Called from inside the work, to show a result so far."""
        self._guarded(lambda: budget is self.budget and show())

    def cancel(self) -> None:
        """Stop the work early. It still shows what it has found."""
        if self.budget:
            self.budget.cancel()

    def drop(self) -> None:
        self.cancel()
        self.budget = None

    def _run(self, budget: Budget, work: Callable[[], Callback]) -> None:
        try:
            show = work()
        except Exception as error:
            show = partial(_raise, error)
        finally:
            _budgets.discard(budget)
        self._guarded(partial(self._finish, budget, show))

    def _finish(self, budget: Budget, show: Callback) -> None:
        if budget is self.budget:
            self.budget = None
            show()


def _raise(error: Exception) -> NoReturn:
    raise error
