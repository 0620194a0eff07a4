"""The solver and each of its searches, against recorded cases and a breadth-first search on the referee."""

import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.mammoth.rules import position
from solvers.mammoth.solve import beam
from solvers.mammoth.solve.cpsat import model
from solvers.mammoth.solve.exhaustive import search
from solvers.mammoth.solve.exhaustive.search import exhaustive_search
from solvers.mammoth.solve.solution import Solution
from solvers.mammoth.solve.solver import solve
from tests.games.mammoth.checks import check_solver, status_and_cost
from tests.games.mammoth.samples import cost_of, deal, quick_then_full, random_position, read
from tests.support.mammoth_breadth import breadth_first

CASES = [
    json.loads(line)
    for name in ("mammoth.jsonl", "mammoth-deals.jsonl")
    for line in (Path(__file__).parents[2] / "cases" / name).read_text().splitlines()
]
ONE_DOOR = {"room": 1, "rules": {"doors": 1}}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_cases(case):
    state, fixed_chance = read(case["position"])
    solution = solve(state, fixed_chance, Budget())
    found = {"status": solution.status}
    if solution.turns is not None:
        _, (_, _, moves) = status_and_cost(state, fixed_chance, solution) if solution.plan else (None, (0, 0, 0))
        found |= {"turns": solution.turns, "escaped": solution.escaped, "moves": moves}
    assert found == case["expect"]


@pytest.mark.parametrize("seed", quick_then_full(range(100), 15))
def test_agrees_with_breadth_first_search(seed):
    check_solver(*read(random_position(seed)))


@pytest.mark.parametrize("seed", quick_then_full(range(6), 1))
def test_both_models_of_the_deck_agree_on_deals(seed, monkeypatch):
    state, fixed_chance = deal(seed)
    by_graph = status_and_cost(state, fixed_chance, solve(state, fixed_chance, Budget()))
    monkeypatch.setattr(model, "_MOST_LINKS", 0)
    assert status_and_cost(state, fixed_chance, solve(state, fixed_chance, Budget(), search_first=False)) == by_graph


@pytest.mark.parametrize(
    "document",
    [
        # Room 1 is left on foot twice.
        {"mammoths": [0, 1, 1, 0, 1, 1], "badges": [1, 2, 3, 6], "hand": ["dart"] * 4 + ["badge"] * 2},
        # A badge is left behind by running, and used on the way back next turn.
        {"mammoths": [0, 1, 1, 1, 0, 1], "hand": ["badge", "sprint", "gas"], "draw": ["sprint", "dart", "badge"]},
        # The largest hand.
        {"mammoths": [3, 2, 3, 2, 3, 2], "hand": ["net"] * 4 + ["badge"] * 4 + ["dart"] * 3 + ["gas"]},
    ],
)
def test_long_turns(document):
    state, fixed_chance = read({"room": 1, "turn": 17 if "draw" in document else 18, "seed": 1} | document)
    assert (
        status_and_cost(state, fixed_chance, solve(state, fixed_chance, Budget(), search_first=False))
        == breadth_first(state, fixed_chance)[:2]
    )


def test_a_finished_game_needs_no_search():
    won, lost = read(ONE_DOOR | {"closed": [2], "escaped": 3}), read(ONE_DOOR | {"escaped": 9})
    assert solve(*won, Budget(0)) == Solution("optimal", 0, 3, bound=0, engine="rules")
    assert solve(*lost, Budget(0)) == Solution("impossible", bound=19, engine="rules")


def test_a_win_that_an_unknown_turn_might_beat_is_only_feasible():
    # Research mixes the discards, in no known order. Without it, three darts come.
    document = ONE_DOOR | {
        "mammoths": [3, 0, 0, 0, 0, 0],
        "hand": ["research"],
        "discard": ["dart", "dart", "dart"],
        "lab": ["net"],
        "dice": [[2, 3, 4]],
        "shuffles": [["net", "dart", "dart", "dart"]],
    }
    assert solve(*read(document), Budget()).status == "optimal"
    solution = solve(*read(document | {"lab": ["gas"], "shuffles": [["dart", "dart", "gas"]]}), Budget())
    assert (solution.status, solution.stopped, solution.turns) == ("feasible", "dice", 2)


@pytest.mark.parametrize(
    "options",
    [
        pytest.param(
            {"map": {"touching": []}, "cards": {"cards": {"dart": {"effect": "catch", "starter": 3}}}},
            marks=pytest.mark.full,
        ),
        {"cards": {"cards": {"badge": {"effect": "badge", "starter": 3}, "flush": {"effect": "flush", "starter": 3}}}},
    ],
)
def test_proves_a_long_game_lost(options):
    solution = solve(*deal(1, turn_limit=99, escape_limit=99, **options), Budget())
    assert solution == Solution("impossible", bound=100)


@pytest.mark.parametrize("links", [0, 10_000])
def test_the_shortcut_for_long_games_spares_a_game_that_can_be_won(links, monkeypatch):
    monkeypatch.setattr(model, "_MOST_LINKS", links)
    assert not model.is_hopeless(*deal(3, turn_limit=7), Budget())


def test_reports_only_get_better():
    state, fixed_chance = deal(3)
    reports = []
    best = solve(state, fixed_chance, Budget(), reports.append)
    assert reports[0].plan
    assert reports[-1].plan == best.plan
    assert all(report.status == "feasible" and report.stopped is None for report in reports)
    for earlier, later in pairwise(reports):
        assert later != earlier
        assert later.bound >= earlier.bound
        assert cost_of(state, fixed_chance, later.plan) <= cost_of(state, fixed_chance, earlier.plan)


@pytest.mark.parametrize("bound", [1, 3])
def test_cancelling_keeps_the_best_plan_and_the_bound(bound):
    state, fixed_chance = deal(3, doors=6)
    budget = Budget()
    solution = solve(state, fixed_chance, budget, lambda report: budget.cancel() if report.bound >= bound else None)
    assert (status_and_cost(state, fixed_chance, solution)[0], solution.stopped, solution.bound) == (
        "feasible",
        "cancelled",
        bound,
    )


def test_no_time_gives_no_claim():
    assert solve(*deal(3), Budget(0)) == Solution("unknown", stopped="time")


def test_time_may_run_out_anywhere():
    class CountdownBudget(Budget):
        def __init__(self, polls):
            super().__init__()
            self.polls = polls

        @property
        def remaining(self):
            self.polls -= 1
            return float(self.polls > 0)

    state, fixed_chance = deal(3, doors=3)
    best = solve(state, fixed_chance, Budget())
    for polls in (2**n for n in range(14)):
        solution = solve(state, fixed_chance, CountdownBudget(polls))
        if status_and_cost(state, fixed_chance, solution) != status_and_cost(state, fixed_chance, best):
            assert solution.stopped == "time"
            assert solution.bound <= best.turns


def test_the_beam_search_works_alone():
    state, fixed_chance = deal(5, doors=6)
    win = beam.search(state, fixed_chance, Budget(), width=8).win
    assert cost_of(state, fixed_chance, win.plan) == win[:3]


@pytest.mark.parametrize("seed", quick_then_full(range(6, 10), 1))
def test_cp_sat_cannot_improve_on_the_exhaustive_search(seed):
    state, fixed_chance = deal(seed)
    win = exhaustive_search(state, fixed_chance, model.deck_graph(state, fixed_chance), Budget())
    assert status_and_cost(state, fixed_chance, solve(state, fixed_chance, Budget(), search_first=False)) == (
        "optimal",
        win[:3],
    )
    assert exhaustive_search(state, fixed_chance, model.deck_graph(state, fixed_chance), Budget(), to_beat=win) == win


def test_cp_sat_goes_on_where_the_exhaustive_search_gives_up(monkeypatch):
    state, fixed_chance = deal(3)
    best = status_and_cost(state, fixed_chance, solve(state, fixed_chance, Budget()))
    monkeypatch.setattr(search, "MOST_WORK", 0)
    assert exhaustive_search(state, fixed_chance, model.deck_graph(state, fixed_chance), Budget()) is None
    assert status_and_cost(state, fixed_chance, solve(state, fixed_chance, Budget())) == best


def test_refuses_an_overfull_room():
    state, fixed_chance, _ = position.read(ONE_DOOR | {"mammoths": [9, 0, 0, 0, 0, 0]})
    with pytest.raises(BadInput, match="fault-mammoth-room-cap"):
        solve(state, fixed_chance, Budget())


def test_importing_does_not_load_or_tools():
    script = "import sys, solvers.mammoth.solve.solver; sys.exit('ortools' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
