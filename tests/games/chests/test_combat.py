from dataclasses import replace

import pytest

from solvers.chests.rules.combat import CombatCard, DueRoll, Fighter, RollReport, leaving_bout, melee_bout, mind_throw
from solvers.chests.rules.cores import BOOK
from solvers.chests.rules.dice import Throw, parse_face
from solvers.chests.rules.pieces import Profile

QUICK, NORMAL, BRUTAL, PARRY, INACTIVE = CombatCard
# Each column deals its own number, so the damage shows which was used.
PROFILE = Profile("trooper", 1, 25, 2, 7, 3, 4, 10, (3, 3, 3), (1, 2, 3, 4, 5, 6))


def fighter(wounds=0, **changes):
    return Fighter(replace(PROFILE, **changes), wounds)


def fight(attack, defence, charge=False, attacker=None, defender=None):
    return melee_bout(attacker or fighter(), defender or fighter(), attack, defence, charge, BOOK)


def rolled(bout, *rolls):
    for roll in rolls:
        bout = bout.after([parse_face(text) for text in roll.split()])
    return bout


def test_damage_takes_white_then_yellow_then_red():
    assert [fighter(wounds).colour for wounds in (0, 2, 3, 5, 6, 8)] == ["white"] * 2 + ["yellow"] * 2 + ["red"] * 2
    assert (fighter(8).life_left, fighter(8).standing, fighter(9).standing) == (1, True, False)
    assert mind_throw(fighter(3)) == Throw("yellow", 2)


def test_an_attack_hits_when_it_reaches_defence():
    assert rolled(fight(NORMAL, INACTIVE), "2S 4A").last == RollReport(0, "attack", 10, "hit", 0, 2)
    assert rolled(fight(NORMAL, INACTIVE), "2S 3S").last == RollReport(0, "attack", 9, "miss", 0, 0)


@pytest.mark.parametrize(
    ("dice", "damages"),
    [("3S 5S", [1, 1, 2]), ("4A 5S", [1, 2, 3]), ("6M 2S", [2, 3, 4]), ("1A 6M", [4, 5, 6]), ("6M 6M", [5, 6, 6])],
)
def test_cards_shift_the_column_and_stop_at_the_ends(dice, damages):
    assert [rolled(fight(card, INACTIVE), dice).fighters[1].wounds for card in (QUICK, NORMAL, BRUTAL)] == damages


def test_each_attack_has_a_bonus_against_one_other_and_a_charge_adds_one():
    pairs = [(mine, theirs) for mine in (QUICK, NORMAL, BRUTAL) for theirs in CombatCard]
    assert {pair for pair in pairs if fight(*pair).attack(0).bonus} == {
        (QUICK, NORMAL),
        (NORMAL, BRUTAL),
        (BRUTAL, QUICK),
    }
    bout = rolled(fight(QUICK, NORMAL, charge=True), "6M 6M 6M", "1A 1A")
    assert bout.due == DueRoll(0, Throw("white", 4), "attack")
    assert rolled(bout, "1A 1A 1A 1A").due == DueRoll(1, Throw("white", 2), "attack")


def test_a_bonus_keeps_the_pair_that_hits_hardest():
    assert rolled(fight(NORMAL, INACTIVE, charge=True), "1A 5S 6M").last == RollReport(0, "attack", 11, "hit", 0, 5)


def test_quick_keeps_the_highest_reflexes_dice_and_brutal_the_lowest():
    bout = rolled(fight(BRUTAL, QUICK), "6M 2S 3S")
    assert bout.last == RollReport(0, "reflexes", 8, "rolled")
    assert rolled(bout, "1A 2S 4A").last == RollReport(1, "reflexes", 9, "first", 1)


def test_a_tie_goes_to_the_higher_statistic_and_then_is_rolled_again():
    assert rolled(fight(NORMAL, NORMAL, defender=fighter(reflexes=4)), "3S 3S", "2S 3S").last.who == 1
    tied = rolled(fight(NORMAL, NORMAL), "3S 3S", "2S 4A")
    assert (tied.last.result, tied.due) == ("tie", DueRoll(0, Throw("white", 2), "reflexes"))


def test_the_second_striker_rolls_the_colour_it_is_left_with():
    assert rolled(fight(NORMAL, NORMAL), "6M 6M", "1A 1A", "4A 4A").due == DueRoll(1, Throw("yellow", 2), "attack")


def test_the_fallen_do_not_strike():
    bout = rolled(fight(NORMAL, NORMAL, defender=fighter(7)), "6M 6M", "1S 1S", "6M 6M")
    assert (bout.due, bout.last.damage, bout.fighters[1].wounds) == (None, 2, 9)


@pytest.mark.parametrize(
    ("attack", "parry", "result", "damage"),
    [
        ("3S 4A", "1A 4A 5S", "parried", 0),
        ("3S 4A", "1A 5S 5S", "countered", 0),
        ("3S 4A", "1A 3S 3S", "hit", 2),
        ("2S 3S", "1A 1A 1A", "hit", 1),
        ("3S 4A", "1A 3S 4A", "tie", 0),
    ],
)
def test_a_parry(attack, parry, result, damage):
    bout = rolled(fight(NORMAL, PARRY), attack, parry)
    assert (bout.last.result, bout.fighters[1].wounds) == (result, damage)
    assert (bout.due and bout.due.purpose) == {"countered": "counter", "tie": "attack"}.get(result)


def test_the_pair_is_chosen_after_the_parry():
    bout = rolled(fight(NORMAL, PARRY, charge=True), "1A 5S 6M")
    assert [rolled(bout, parry).last.damage for parry in ("1A 1A 1A", "1A 4A 5S")] == [5, 3]


def test_a_counter_is_a_normal_attack_with_its_bonus_against_brutal():
    assert rolled(fight(QUICK, PARRY), "1A 1A", "6M 6M 6M").due == DueRoll(1, Throw("white", 2), "counter")
    bout = rolled(fight(BRUTAL, PARRY), "1A 1A", "6M 6M 6M", "1A 4A 4A")
    assert (bout.last, bout.fighters[0].wounds, bout.due) == (RollReport(1, "counter", 12, "hit", 1, 4), 4, None)


def test_the_one_who_began_may_parry():
    assert rolled(fight(PARRY, NORMAL), "6M 6M", "1A 1A 1A").fighters[0].wounds == 6
    assert fight(PARRY, PARRY).due is fight(PARRY, INACTIVE).due is None


def test_leaving():
    away = rolled(leaving_bout(fighter(), fighter()), "6M 6M", "1A 1A")
    assert (away.last.result, away.due) == ("away", None)
    caught = rolled(leaving_bout(fighter(), fighter()), "1A 1A", "6M 6M")
    assert (caught.last.result, caught.due) == ("caught", DueRoll(1, Throw("white", 2), "free"))
    assert rolled(caught, "4A 4A").fighters[0].wounds == 3


def test_only_the_roll_that_is_due_is_taken():
    with pytest.raises(ValueError, match="3 dice"):
        rolled(fight(NORMAL, INACTIVE), "1A 1A 1A")
    with pytest.raises(ValueError, match="2 dice"):
        rolled(fight(PARRY, PARRY), "1A 1A")
