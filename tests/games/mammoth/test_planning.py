import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from benchmarks.mammoth_breadth import exhaust
from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.mammoth import position
from solvers.mammoth.planning import Solution, beam, horizon, solve, sweep
from tests.games.mammoth.samples import cost_of, deal, random_position, read

CASES = [
    json.loads(line)
    for name in ("mammoth.jsonl", "mammoth-deals.jsonl")
    for line in (Path(__file__).parents[2] / "cases" / name).read_text().splitlines()
]
ONE_DOOR = {"room": 1, "rules": {"doors": 1}}


def judged(state, fate, solution):
    """The status and the replayed cost."""
    cost = cost_of(state, fate, solution.plan) if solution.plan else None
    assert cost is None or cost[:2] == (solution.turns, solution.escaped)
    return solution.status, cost


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_cases(case):
    state, fate = read(case["position"])
    solution = solve(state, fate, Budget())
    found = {"status": solution.status}
    if solution.turns is not None:
        _, (_, _, moves) = judged(state, fate, solution) if solution.plan else (None, (0, 0, 0))
        found |= {"turns": solution.turns, "escaped": solution.escaped, "moves": moves}
    assert found == case["expect"]


@pytest.mark.parametrize("seed", range(100))
def test_agrees_with_exhaustive_search(seed, monkeypatch):
    state, fate = read(random_position(seed))
    answer = exhaust(state, fate)
    swept = sweep.search(state, fate, horizon.deck_graph(state, fate), Budget())
    assert (swept and cost_of(state, fate, swept.plan)) == answer.cost
    solutions = [solve(state, fate, Budget()), solve(state, fate, Budget(), head_start=False)]
    monkeypatch.setattr(horizon, "_MOST_LINKS", 0)
    for solution in (*solutions, solve(state, fate, Budget(), head_start=False)):
        assert judged(state, fate, solution) == (answer.status, answer.cost)
        assert solution.stopped == ("dice" if answer.status in ("feasible", "unknown") else None)
        if answer.status != "impossible":
            assert solution.bound == (answer.first_unknown or answer.cost[0])


@pytest.mark.parametrize("seed", range(6))
def test_both_models_of_the_deck_agree_on_deals(seed, monkeypatch):
    state, fate = deal(seed)
    by_graph = judged(state, fate, solve(state, fate, Budget()))
    monkeypatch.setattr(horizon, "_MOST_LINKS", 0)
    assert judged(state, fate, solve(state, fate, Budget(), head_start=False)) == by_graph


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
    state, fate = read({"room": 1, "turn": 17 if "draw" in document else 18, "seed": 1} | document)
    assert judged(state, fate, solve(state, fate, Budget(), head_start=False)) == exhaust(state, fate)[:2]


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
        {"map": {"touching": []}, "cards": {"cards": {"dart": {"effect": "catch", "starter": 3}}}},
        {"cards": {"cards": {"badge": {"effect": "badge", "starter": 3}, "flush": {"effect": "flush", "starter": 3}}}},
    ],
)
def test_proves_a_long_game_lost(options):
    solution = solve(*deal(1, turn_limit=99, escape_limit=99, **options), Budget())
    assert solution == Solution("impossible", bound=100)


@pytest.mark.parametrize("links", [0, 10_000])
def test_the_shortcut_for_long_games_spares_a_game_that_can_be_won(links, monkeypatch):
    monkeypatch.setattr(horizon, "_MOST_LINKS", links)
    assert not horizon.is_hopeless(*deal(3, turn_limit=7), Budget())


def test_reports_only_get_better():
    state, fate = deal(3)
    reports = []
    best = solve(state, fate, Budget(), reports.append)
    assert reports[0].plan
    assert reports[-1].plan == best.plan
    assert all(report.status == "feasible" and report.stopped is None for report in reports)
    for earlier, later in pairwise(reports):
        assert later != earlier
        assert later.bound >= earlier.bound
        assert cost_of(state, fate, later.plan) <= cost_of(state, fate, earlier.plan)


@pytest.mark.parametrize("bound", [1, 3])
def test_cancelling_keeps_the_best_plan_and_the_bound(bound):
    state, fate = deal(3, doors=6)
    budget = Budget()
    solution = solve(state, fate, budget, lambda report: budget.cancel() if report.bound >= bound else None)
    assert (judged(state, fate, solution)[0], solution.stopped, solution.bound) == ("feasible", "cancelled", bound)


def test_no_time_gives_no_claim():
    assert solve(*deal(3), Budget(0)) == Solution("unknown", stopped="time")


def test_time_may_run_out_anywhere():
    class Polled(Budget):
        def __init__(self, polls):
            super().__init__()
            self.polls = polls

        @property
        def remaining(self):
            self.polls -= 1
            return float(self.polls > 0)

    state, fate = deal(3, doors=3)
    best = solve(state, fate, Budget())
    for polls in (2**n for n in range(14)):
        solution = solve(state, fate, Polled(polls))
        if judged(state, fate, solution) != judged(state, fate, best):
            assert solution.stopped == "time"
            assert solution.bound <= best.turns


def test_the_direct_search_works_alone():
    state, fate = deal(5, doors=6)
    win = beam.search(state, fate, Budget(), width=8).win
    assert cost_of(state, fate, win.plan) == win[:3]


@pytest.mark.parametrize("seed", range(6, 10))
def test_the_sweep_leaves_cp_sat_nothing_to_better(seed):
    state, fate = deal(seed)
    win = sweep.search(state, fate, horizon.deck_graph(state, fate), Budget())
    assert judged(state, fate, solve(state, fate, Budget(), head_start=False)) == ("optimal", win[:3])
    assert sweep.search(state, fate, horizon.deck_graph(state, fate), Budget(), to_beat=win) is None


def test_cp_sat_goes_on_where_the_sweep_gives_up(monkeypatch):
    state, fate = deal(3)
    best = judged(state, fate, solve(state, fate, Budget()))
    monkeypatch.setattr(sweep, "MOST_WORK", 0)
    assert sweep.search(state, fate, horizon.deck_graph(state, fate), Budget()) is None
    assert judged(state, fate, solve(state, fate, Budget())) == best


def test_refuses_an_overfull_room():
    state, fate, _ = position.read(ONE_DOOR | {"mammoths": [9, 0, 0, 0, 0, 0]})
    with pytest.raises(BadInput, match="fault-mammoth-room-cap"):
        solve(state, fate, Budget())


def test_importing_does_not_load_or_tools():
    script = "import sys, solvers.mammoth.planning; sys.exit('ortools' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
