import pytest
from ortools.sat.python import cp_model

from benchmarks.mammoth_breadth import exhaust
from solvers.core import cpsat
from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.mammoth.planning import model, slots, solve
from tests.games.mammoth.samples import cost_of, deal, random_position, read

TWO_WAYS = {"room": 1, "mammoths": [1, 0, 0, 1, 0, 0], "hand": ["dart", "drone"], "rules": {"doors": 1}}


def best_plan(plan_model):
    outcome = cpsat.run(plan_model, Budget(), workers=1)
    assert outcome.proved
    return plan_model.plan(outcome.solver) if outcome.found else None


@pytest.mark.parametrize("seed", range(300, 380))
def test_agrees_with_exhaustive_search(seed):
    state, fate = read(random_position(seed))
    answer = exhaust(state, fate)
    turns = answer.cost[0] if answer.cost and fate.seed is None else 30
    if answer.first_unknown:
        with pytest.raises(BadInput, match="mammoth-turns-unknown") as refusal:
            model(state, fate, turns)
        assert refusal.value.facts == {"known": answer.first_unknown - 1}
    else:
        plan = best_plan(model(state, fate, turns))
        assert (plan and cost_of(state, fate, plan)) == answer.cost


def test_agrees_with_the_solver_on_a_deal():
    state, fate = deal(3, doors=3)
    best = solve(state, fate, Budget())
    assert cost_of(state, fate, best_plan(model(state, fate, best.turns))) == cost_of(state, fate, best.plan)
    assert best_plan(model(state, fate, best.turns - 1)) is None


def test_can_be_added_to_and_solved_again():
    plan_model = model(*read(TWO_WAYS), 1)
    assert isinstance(plan_model, cp_model.CpModel)
    plan_model.add(plan_model.variables["closed_t1_r4"] == 1)
    assert best_plan(plan_model) == ["drone 4"]
    plan_model.add(plan_model.variables["play_t1_s1_drone_r4"] == 0)
    assert best_plan(plan_model) is None


def test_a_finished_game():
    assert best_plan(model(*read(TWO_WAYS | {"closed": [2]}), 3)) == []
    assert best_plan(model(*read(TWO_WAYS | {"escaped": 9}), 3)) is None


def test_refuses_a_deck_too_large_to_follow(monkeypatch):
    monkeypatch.setattr(slots, "_MOST_LINKS", 3)
    with pytest.raises(BadInput, match="mammoth-model-too-large"):
        model(*deal(3), 6)
