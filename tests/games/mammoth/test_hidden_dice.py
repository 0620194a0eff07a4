"""The puzzles with hidden dice, checked against the referee."""

from fractions import Fraction
from functools import cache

import pytest

from solvers.mammoth.evaluate.ideas.turn_ends import end_of
from solvers.mammoth.puzzles.hidden_dice import losing_chance
from solvers.mammoth.rules.game import GAME
from tests.support.puzzles import offered
from tutor.core.translation import translator_for


@cache
def lost_on_arrival(state):
    """By rolling every die of the next turn's arrivals."""
    if state.escaped >= state.rules.escape_limit:
        return Fraction(1)
    if GAME.actor(state) != 0 or not (outcomes := GAME.outcomes(state))[0][0].startswith("roll"):
        return Fraction(0)
    lost = sum(weight * lost_on_arrival(GAME.apply(state, move)) for move, weight in outcomes)
    return lost / sum(weight for _, weight in outcomes)


@pytest.mark.parametrize("puzzle", offered("mammoth", "survive")[:3], ids=lambda puzzle: puzzle.id)
def test_the_risk_of_a_turn_is_the_referees(puzzle):
    start = puzzle.task(translator_for("en")).start
    safest, idle = end_of(start, puzzle.goal["answers"][0]), end_of(start, ["end"])
    risks = [lost_on_arrival(GAME.apply(end, "end")) for end in (safest, idle)]
    assert risks == [losing_chance(safest), losing_chance(idle)] and risks[0] < risks[1]


def test_no_coming_die_or_seed_is_stored():
    assert not any(
        {"dice", "seed"} & set(each.position) for each in offered("mammoth", "best-turn", "research", "survive")
    )
