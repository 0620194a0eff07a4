from itertools import product

import pytest

from solvers.chests.rules.combat import CombatCard, Fighter
from solvers.chests.rules.cores import BOOK
from solvers.chests.rules.pieces import Profile
from solvers.chests.solve.melee import best_mix
from solvers.chests.solve.odds import strike

TROOPER = Profile("trooper", 1, 25, 2, 7, 3, 4, 10, (3, 3, 3), (1, 2, 2, 3, 3, 4))
HERO = Profile("hero", 1, 44, 4, 8, 4, 5, 11, (4, 3, 3), (2, 2, 3, 3, 4, 4))
FIGHTERS = [Fighter(TROOPER, 0), Fighter(TROOPER, 8), Fighter(HERO, 4)]


@pytest.mark.parametrize(("attacker", "defender", "charge"), list(product(FIGHTERS, FIGHTERS, (False, True))))
def test_neither_side_gains_by_leaving_the_mix(attacker, defender, charge):
    mix = best_mix(attacker, defender, charge, 1, BOOK)
    rows = [sum(mix.payoffs[row, card] * share for card, share in mix.defender.items()) for row in mix.attacker]
    columns = [sum(mix.payoffs[card, col] * share for card, share in mix.attacker.items()) for col in mix.defender]
    assert [max(rows), min(columns)] == pytest.approx([mix.value] * 2, abs=1e-6)
    for shares in mix.attacker.values(), mix.defender.values():
        assert sum(shares) == pytest.approx(1)
        assert min(shares) >= 0
    assert (CombatCard.PARRY in mix.attacker, CombatCard.INACTIVE in mix.attacker) == (not charge, False)


def test_a_defender_without_ap_takes_the_hardest_blow():
    trooper = Fighter(TROOPER, 0)
    mix = best_mix(trooper, trooper, True, 0, BOOK)
    assert (mix.attacker[CombatCard.BRUTAL], mix.defender) == (1, {CombatCard.INACTIVE: 1})
    assert mix.value == pytest.approx(strike(trooper, trooper, 1, 1).mean)
    assert {mix} == {best_mix(trooper, trooper, True, 0, BOOK)}


def test_damage_past_the_last_life_is_not_counted():
    assert max(best_mix(Fighter(HERO, 0), Fighter(TROOPER, 8), True, 1, BOOK).payoffs.values()) < 1
