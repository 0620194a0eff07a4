"""The model that `game.model()` gives."""

import pytest
from ortools.sat.python import cp_model

from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.mammoth.solve.cpsat import teaching_model
from solvers.mammoth.solve.cpsat.teaching_model import TeachingModel
from solvers.mammoth.solve.solver import solve
from tests.games.mammoth.checks import best_plan, check_teaching_model
from tests.games.mammoth.samples import cost_of, deal, quick_then_full, random_position, read

TWO_WAYS = {"room": 1, "mammoths": [1, 0, 0, 1, 0, 0], "hand": ["dart", "drone"], "rules": {"doors": 1}}


@pytest.mark.parametrize("seed", quick_then_full(range(379, 299, -1), 8))
def test_agrees_with_breadth_first_search(seed):
    check_teaching_model(*read(random_position(seed)))


def test_agrees_with_the_solver_on_a_deal():
    state, fixed_chance = deal(3, doors=3)
    best = solve(state, fixed_chance, Budget())
    assert cost_of(state, fixed_chance, best_plan(TeachingModel(state, fixed_chance, best.turns))) == cost_of(
        state, fixed_chance, best.plan
    )
    assert best_plan(TeachingModel(state, fixed_chance, best.turns - 1)) is None


def test_can_be_added_to_and_solved_again():
    plan_model = TeachingModel(*read(TWO_WAYS), 1)
    assert isinstance(plan_model, cp_model.CpModel)
    plan_model.add(plan_model.variables["closed_t1_r4"] == 1)
    assert best_plan(plan_model) == ["drone 4"]
    plan_model.add(plan_model.variables["play_t1_s1_drone_r4"] == 0)
    assert best_plan(plan_model) is None


def test_a_finished_game():
    assert best_plan(TeachingModel(*read(TWO_WAYS | {"closed": [2]}), 3)) == []
    assert best_plan(TeachingModel(*read(TWO_WAYS | {"escaped": 9}), 3)) is None


def test_refuses_a_deck_too_large_to_follow(monkeypatch):
    monkeypatch.setattr(teaching_model, "_MOST_LINKS", 3)
    with pytest.raises(BadInput, match="mammoth-model-too-large"):
        TeachingModel(*deal(3), 6)
