"""What the mammoth lab may keep and spend, counted rather than timed."""

import gc
from itertools import combinations
from random import Random

import pytest

import tutor
from solvers.mammoth.evaluate.network.value_model import ValueModel, value_model_for
from solvers.mammoth.rules.state import ROOMS
from tests.support.screen import finish_jobs
from tutor.core.session import Session


def own_game(number):
    name = "card-" + "".join(chr(ord("a") + int(digit)) for digit in str(number))
    cards = {name: {"effect": "catch", "starter": 3}, "badge": {"effect": "badge", "starter": 2}}
    touching = [list(pair) for pair in Random(number).sample(list(combinations(ROOMS, 2)), 7)]
    return tutor.play("mammoth", seed=number, turn_limit=3, doors=2, cards={"cards": cards}, map={"touching": touching})


def alive(kind):
    return sum(type(each) is kind for each in gc.get_objects())


@pytest.mark.full
def test_closed_games_with_their_own_cards_and_maps_are_not_kept():
    gc.collect()
    sessions = alive(Session)
    for number in range(24):
        game = own_game(number)
        game._repr_mimebundle_()
        game.play(game.hint().move)
        game.close()
    del game
    finish_jobs()
    gc.collect()
    assert alive(Session) <= sessions
    assert alive(ValueModel) <= value_model_for.cache_info().maxsize


@pytest.mark.full
def test_a_hint_gives_up_simulating_the_longest_games_with_the_most_choices():
    cards = {f"card-{letter}": {"effect": "research", "starter": 12, "lab": 12} for letter in "abcdefghijklmnop"}
    rules = {"turn_limit": 99, "escape_limit": 99, "cards": {"cards": cards}}
    piles = {"hand": list(cards)[:3], "draw": list(cards) * 24, "lab": list(cards) * 24}
    hint = tutor.load(
        {"game": "mammoth", "room": 1, "closed": [2, 3, 4, 5, 6], "rules": rules | {"doors": 6}, **piles}
    ).hint()
    assert hint.move and "rough guess" in hint.text


def test_an_unknown_effect_lists_the_effects():
    with pytest.raises(tutor.TutorError, match=r"catch.*flush|flush.*catch"):
        tutor.play("mammoth", cards={"cards": {"gun": {"effect": "tir", "starter": 1}}})
