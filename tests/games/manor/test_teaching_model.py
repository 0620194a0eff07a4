"""The model of a trap line, against the solver's own search."""

import json
from pathlib import Path
from random import Random

import pytest

import tutor
from solvers.core import cpsat
from solvers.core.budget import Budget
from solvers.manor.rules.pieces import PAWNS

CASES = [
    json.loads(line)
    for name in ("manor-traps.jsonl", "manor-defences.jsonl")
    for line in (Path(__file__).parents[2] / "cases" / name).read_text().splitlines()
]
BLOCKED = {"game": "manor", "pawns": {"maid": "i4", "cat": "i3", "chef": "m9"}, "mine": ["cat"], "portrait": "chef"}
BLOCKED |= {"targets": ["maid"], "hand": ["joker"], "roll": [1, 2]}
NEAR_THE_CHAIRS = [f"{column}{row}" for column in "fghijkl" for row in (3, 4)] + ["h2", "j2", "g5", "k5", "g6", "k6"]


def plan_of(model):
    run = cpsat.run(model, Budget(), workers=1, parameters={"cp_model_probing_level": 0, "symmetry_level": 0})
    assert run.proved
    return model.plan(run.solver) if run.found else None


def check(position):
    later = ("defender_roll", "next_roll", "second_defender_roll", "third_roll")
    game = tutor.load({key: value for key, value in position.items() if key not in later})
    answer, plan = game.solve(), plan_of(game.model())
    assert (plan is not None) == (answer.status == "forced")
    if plan:
        pawn_moves = [[move for move in line if move.split()[0] in PAWNS] for line in (plan, answer.plan)]
        assert len(pawn_moves[0]) == len(pawn_moves[1])
        for move in plan:
            game.play(move)
        assert pawn_moves[0][-1].split()[0] not in game.position()["pawns"]


@pytest.mark.full
@pytest.mark.parametrize("case", [case for case in CASES if "roll" in case["position"]], ids=lambda case: case["id"])
def test_cases(case):
    check(case["position"])


@pytest.mark.parametrize("seed", [*range(8), *(pytest.param(seed, marks=pytest.mark.full) for seed in range(8, 80))])
def test_crowded_positions_by_the_chairs(seed):
    rng = Random(seed)
    pawns = dict(zip(PAWNS, rng.sample(NEAR_THE_CHAIRS, rng.randint(5, 12)), strict=False))
    seated = [pawn for pawn, square in pawns.items() if square in ("h4", "i4", "j4", "g5", "k5")][: seed % 3]
    targets, roll = rng.sample(list(pawns)[1:], 2), [rng.randint(1, 4), rng.randint(1, 4)]
    check(
        BLOCKED
        | {"pawns": pawns, "seated": seated, "mine": ["butler"], "portrait": "maid", "targets": targets, "roll": roll}
    )


def test_its_variables_ask_new_questions():
    model = tutor.load(BLOCKED).model()
    model.add(model.variables["helper_ends_j3"] == 0)
    assert plan_of(model) == ["cat 1 h3", "maid 2 i2", "trap joker"]
    model.add(model.variables["helper_ends_h3"] == 0)
    assert plan_of(model) is None
    assert plan_of(tutor.load(BLOCKED).model(targets=["cat"])) == ["cat 1 i2", "trap joker"]
    assert plan_of(tutor.load(BLOCKED | {"hand": []}).model()) is None


def test_it_needs_a_roll():
    with pytest.raises(tutor.TutorError, match="a die is about to be used"):
        tutor.play("manor", seed=1).model()


@pytest.mark.parametrize("game", ["manor", "mammoth"])
def test_with_no_solution_there_is_no_plan(game):
    model = tutor.load(BLOCKED).model(targets=["chef"]) if game == "manor" else tutor.play(game, seed=7).model(turns=1)
    with pytest.raises(ValueError, match="no solution"):
        model.plan(cpsat.run(model, Budget()).solver)
