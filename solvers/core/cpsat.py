"""The one way to run CP-SAT. OR-Tools takes most of a second to import, so it is loaded on first use."""

from __future__ import annotations

import math
import os
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar

from solvers.core.budget import Budget
from solvers.core.errors import TutorError

if TYPE_CHECKING:
    from ortools.sat.python.cp_model import CpModel, CpSolver, CpSolverSolutionCallback

T = TypeVar("T")
Status = Literal["optimal", "feasible", "infeasible", "unknown"]

MAX_WORKERS = 61
"""Of a pool of processes: the most that Windows can wait for."""

_POLL_SECONDS = 0.02
_CGROUP = Path("/sys/fs/cgroup")
_LONGEST_CAUSE = 300
_loaded = threading.Event()


class OrToolsUnavailable(TutorError):
    """OR-Tools cannot be imported. That says nothing about the position or the file at hand."""


@dataclass(frozen=True)
class SolverRun:
    """`optimal` and `infeasible` are proofs. After `optimal` or `feasible` the solver holds the best solution."""

    status: Status
    solver: CpSolver

    @property
    def proved(self) -> bool:
        return self.status in ("optimal", "infeasible")

    @property
    def found(self) -> bool:
        return self.status in ("optimal", "feasible")


def is_missing() -> bool:
    """Whether OR-Tools is not installed at all, as in a browser. The solvers then do what they can without it.

    One that is installed and broken is not missing: the user should hear of that.
    """
    try:
        import ortools  # noqa: F401  # the top package alone loads nothing
    except Exception as error:
        return isinstance(error, ImportError)
    return False


@contextmanager
def importing_or_tools() -> Iterator[None]:
    """Put this around the first import of OR-Tools on any path."""
    if is_missing():
        raise OrToolsUnavailable("or-tools-missing")
    try:
        yield
    except Exception as error:  # a clash with protobuf or a missing system library is not always an ImportError
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise OrToolsUnavailable("or-tools-unavailable", cause=cause[:_LONGEST_CAUSE]) from error


def load(budget: Budget) -> bool:
    """Import OR-Tools without outstaying the budget. False if the budget ran out first."""
    if is_missing():  # where it is, there may be no threads either
        raise OrToolsUnavailable("or-tools-missing")
    if not _loaded.is_set() and not budget.spent:
        pool = ThreadPoolExecutor(1)
        loading = pool.submit(_import_cp_model)
        pool.shutdown(wait=False)
        if _finishes(loading, budget):
            loading.result()
            _loaded.set()
    return not budget.spent


def run(
    model: CpModel,
    budget: Budget,
    *,
    on_solution: Callable[[CpSolverSolutionCallback], None] | None = None,
    workers: int | None = None,
    deterministic_limit: float | None = None,
    parameters: Mapping[str, bool | int | float] | None = None,
) -> SolverRun:
    """Solve within the budget. `on_solution` is called on the search's thread; what it raises is raised here.

    With a `deterministic_limit` there is one worker, so that the answer repeats.
    """
    from ortools.sat.python import cp_model

    solver = cp_model.CpSolver()
    for name, value in (parameters or {}).items():
        setattr(solver.parameters, name, value)
    # Left on, this removes the process's SIGINT handler, and the next Interrupt kills the kernel.
    solver.parameters.catch_sigint_signal = False
    solver.parameters.num_workers = workers or usable_cores()
    if deterministic_limit is not None:
        solver.parameters.max_deterministic_time = deterministic_limit
        solver.parameters.num_workers = 1
    if budget.spent:
        return SolverRun("unknown", solver)

    failures: list[BaseException] = []
    # The search has its own thread, since Python delivers no KeyboardInterrupt to a thread that is inside C++.
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(solver.solve, model, _listener(on_solution, failures) if on_solution else None)
        try:
            _finishes(search, budget)
        finally:
            _stop(solver, search)
    if failures:
        raise failures[0]
    status = search.result()
    if status == cp_model.MODEL_INVALID:
        raise ValueError(f"invalid CP-SAT model: {model.validate() or solver.solution_info()}")
    # A stop has been seen to give a false OPTIMAL, so a run that may have been stopped proves nothing.
    if status == cp_model.OPTIMAL and not budget.spent:
        return SolverRun("optimal", solver)
    if status == cp_model.INFEASIBLE and not budget.spent:
        return SolverRun("infeasible", solver)
    return SolverRun("feasible" if status in (cp_model.OPTIMAL, cp_model.FEASIBLE) else "unknown", solver)


def require_solution(solver: CpSolver | CpSolverSolutionCallback) -> None:
    """A solver with no solution still gives values, which mean nothing. For the students' models."""
    if not len(solver.response_proto.solution):
        raise ValueError("The solver has found no solution, so there is no plan. Check the status of solve().")


def usable_cores(cgroup: Path = _CGROUP) -> int:
    """The cores that this process may use. CP-SAT by itself counts all of the machine's."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        with suppress(OSError, ValueError):  # no such cgroup version, or the quota is "max"
            quota, period = (int(word) for name in files for word in (cgroup / name).read_text().split())
            if quota > 0:
                return min(allowed, math.ceil(quota / period))
    return allowed


def _import_cp_model() -> None:
    with importing_or_tools():
        import ortools.sat.python.cp_model  # noqa: F401


def _finishes(work: Future[T], budget: Budget) -> bool:
    while not work.done() and not budget.spent:
        wait([work], min(_POLL_SECONDS, budget.remaining))
    return work.done()


def _stop(solver: CpSolver, search: Future[T]) -> None:
    # A stop that comes before the search has begun is lost.
    while not search.done():
        solver.stop_search()
        wait([search], _POLL_SECONDS)


def _listener(
    on_solution: Callable[[CpSolverSolutionCallback], None], failures: list[BaseException]
) -> CpSolverSolutionCallback:
    from ortools.sat.python import cp_model

    class Listener(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self) -> None:
            try:
                on_solution(self)
            except BaseException as failure:
                failures.append(failure)
                self.stop_search()

    return Listener()
