import random
from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

from solvers.chests.rules.combat import CombatCard, Fighter, leaving_bout, melee_bout
from solvers.chests.rules.cores import BOOK
from solvers.chests.rules.dice import faces_of
from solvers.chests.rules.pieces import Profile
from solvers.chests.solve.odds import bout_outcomes, initiative, strike, trap_against, trap_damage

TROOPER = Profile("trooper", 1, 25, 2, 7, 3, 4, 10, (3, 3, 3), (1, 2, 2, 3, 3, 4))
HERO = Profile("hero", 1, 44, 4, 8, 4, 5, 11, (4, 3, 3), (2, 2, 3, 3, 4, 4))
PAIRS = [(Fighter(TROOPER, 2), Fighter(TROOPER, 1)), (Fighter(HERO, 3), Fighter(TROOPER, 6))]


def assert_agrees(chances, sample, runs=1200):
    rng = random.Random(1)
    seen = Counter(sample(rng) for _ in range(runs))
    assert sum(chances.values()) == 1
    assert set(seen) <= set(chances)
    for value, chance in chances.items():
        assert abs(seen[value] - runs * chance) <= 4 * sqrt(runs * chance * (1 - chance)) + 1


def simulated(start, rng):
    bout = start
    while due := bout.due:
        bout = bout.after(rng.choices(faces_of(due.throw.colour), k=due.throw.count))
    return tuple(after.wounds - before.wounds for after, before in zip(bout.fighters, start.fighters, strict=True))


def test_the_chance_that_a_trap_does_nothing():
    assert [round(100 * float(trap_damage(first)[0]), 1) for first in (5, 6, 7)] == [40.2, 33.5, 27.9]


def test_a_trap_takes_no_more_life_than_is_left():
    hurt = 1 - Fraction(5, 6) ** 5
    assert trap_against(Fighter(TROOPER, 0), 5) == (hurt, 0, Fraction(5, 6))
    assert trap_against(Fighter(TROOPER, 8), 5) == (hurt, hurt, hurt)


def test_a_plain_strike():
    odds = strike(Fighter(TROOPER, 0), Fighter(TROOPER, 0), 0, 0)
    assert odds.hit == Fraction(26, 36)
    assert (odds.damage[0], odds.damage[4]) == (Fraction(10, 36), Fraction(1, 36))


def test_equals_share_the_initiative():
    assert initiative([Fighter(HERO, 0)] * 3) == (Fraction(1, 3),) * 3
    assert initiative([Fighter(HERO, 0)]) == (1,)


def test_initiative_agrees_with_a_simulation():
    fighters = [Fighter(HERO, 0), Fighter(TROOPER, 0), Fighter(HERO, 5), Fighter(HERO, 8)]

    def winner(rng):
        best = dict(enumerate(fighters))
        while len(best) > 1:
            totals = {
                index: fighter.profile.mind + sum(face.number for face in rng.choices(faces_of(fighter.colour), k=2))
                for index, fighter in best.items()
            }
            best = {index: best[index] for index, total in totals.items() if total == max(totals.values())}
        return next(iter(best))

    assert_agrees(dict(enumerate(initiative(fighters))), winner, 20_000)


@pytest.mark.parametrize("attack", list(CombatCard)[:4])
@pytest.mark.parametrize("defence", CombatCard)
def test_a_melee_agrees_with_a_simulation(attack, defence):
    for pair, charge in zip(PAIRS, (attack != CombatCard.PARRY, False), strict=True):
        bout = melee_bout(*pair, attack, defence, charge, BOOK)
        assert_agrees(bout_outcomes(bout), lambda rng, bout=bout: simulated(bout, rng))


@pytest.mark.parametrize("pair", PAIRS)
def test_leaving_agrees_with_a_simulation(pair):
    assert_agrees(bout_outcomes(leaving_bout(*pair)), lambda rng: simulated(leaving_bout(*pair), rng))
