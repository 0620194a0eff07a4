import itertools
import os
import signal
import subprocess
import sys
import threading

import pytest
from ortools.sat.python import cp_model

from solvers.core import cpsat
from solvers.core.budget import Budget


def small(most=7):
    model = cp_model.CpModel()
    x = model.new_int_var(0, 10, "x")
    model.add(x <= most)
    model.maximize(x)
    return model, x


def ruler(marks=16):
    """A Golomb ruler: solutions come at once, and the proof never."""
    model = cp_model.CpModel()
    at = [model.new_int_var(0, 2**marks, f"mark {n}") for n in range(marks)]
    for a, b in itertools.pairwise(at):
        model.add(a < b)
    model.add_all_different([b - a for a, b in itertools.combinations(at, 2)])
    model.minimize(at[-1])
    for n, mark in enumerate(at):
        model.add_hint(mark, 2**n)
    return model


def test_proves_an_optimum():
    model, x = small()
    seen = []
    outcome = cpsat.run(model, Budget(), on_solution=lambda now: seen.append(now.value(x)))
    assert (outcome.status, outcome.proved, outcome.solver.value(x), seen[-1]) == ("optimal", True, 7, 7)


def test_proves_infeasible():
    outcome = cpsat.run(small(-1)[0], Budget())
    assert (outcome.status, outcome.proved, outcome.found) == ("infeasible", True, False)


def test_a_spent_budget_proves_nothing():
    assert cpsat.run(small()[0], Budget(0)).status == "unknown"
    assert not cpsat.load(Budget(0))


@pytest.mark.parametrize("model", [small()[0], ruler()], ids=["finishes anyway", "endless"])
def test_a_cancelled_run_is_never_proved(model):
    budget = Budget()
    assert cpsat.run(model, budget, on_solution=lambda _: budget.cancel()).status == "feasible"


@pytest.mark.parametrize("seconds", [0.001, 0.2])
def test_stops_when_time_runs_out(seconds):
    assert not cpsat.run(ruler(), Budget(seconds)).proved


def test_a_deterministic_limit_repeats():
    first, second = (cpsat.run(ruler(11), Budget(), deterministic_limit=0.02) for _ in range(2))
    assert first.status == second.status == "feasible"
    assert first.solver.objective_value == second.solver.objective_value
    assert first.solver.parameters.num_workers == 1


def test_raises_what_the_callback_raises():
    with pytest.raises(ZeroDivisionError):
        cpsat.run(ruler(), Budget(), on_solution=lambda _: 1 / 0)


def test_an_invalid_model_is_an_error():
    model = cp_model.CpModel()
    model.new_int_var(1, 0, "empty")
    with pytest.raises(ValueError, match="invalid"):
        cpsat.run(model, Budget())


def test_an_interrupt_stops_the_search_and_propagates():
    class Interrupted(Budget):
        searching = False

        @property
        def remaining(self):
            if self.searching:
                raise KeyboardInterrupt
            return 1.0

    budget, threads = Interrupted(), set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt):
        cpsat.run(ruler(), budget, on_solution=lambda _: setattr(budget, "searching", True))
    assert not [thread for thread in set(threading.enumerate()) - threads if "Executor" in thread.name]


def test_the_interrupt_handler_survives():
    script = f"""
import signal
from solvers.core import cpsat
from solvers.core.budget import Budget
from ortools.sat.python import cp_model
signal.signal({signal.SIGINT.value}, lambda *_: print("handled"))
cpsat.run(cp_model.CpModel(), Budget())
signal.raise_signal({signal.SIGINT.value})
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "handled\n"


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 8),
        ({"cpu.max": "max 100000"}, 8),
        ({"cpu.max": "150000 100000"}, 2),
        ({"cpu.max": "6400000 100000"}, 8),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 8),
        ({"cpu/cpu.cfs_quota_us": "50000", "cpu/cpu.cfs_period_us": "100000"}, 1),
    ],
)
def test_cores_follow_affinity_and_quota(tmp_path, monkeypatch, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(8)), raising=False)
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text + "\n")
    assert cpsat.usable_cores(tmp_path) == cores
