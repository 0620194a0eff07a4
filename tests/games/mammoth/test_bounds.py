"""What the mammoth lab may keep and spend, counted rather than timed."""

import gc

import pytest

import tutor
from solvers.mammoth.evaluate.network.value_model import ValueModel, value_model_for
from tests.support import extremes
from tests.support.screen import finish_jobs
from tutor.core.session import Session


def alive(kind):
    return sum(type(each) is kind for each in gc.get_objects())


@pytest.mark.full
def test_closed_games_with_their_own_cards_and_maps_are_not_kept():
    gc.collect()
    sessions = alive(Session)
    for number in range(24):
        game = tutor.load(extremes.game_of_its_own("mammoth", number))
        game._repr_mimebundle_()
        game.play(game.hint().move)
        game.close()
    del game
    finish_jobs()
    gc.collect()
    assert alive(Session) <= sessions
    assert alive(ValueModel) <= value_model_for.cache_info().maxsize + 2  # those of the medium bot


@pytest.mark.full
def test_there_is_a_hint_in_the_longest_games_with_the_most_choices():
    hint = tutor.load(extremes.longest_mammoth_game()).hint()
    assert hint.move and 0 < hint.chance < 1


def test_an_unknown_effect_lists_the_effects():
    with pytest.raises(tutor.TutorError, match=r"catch.*flush|flush.*catch"):
        tutor.play("mammoth", cards={"cards": {"gun": {"effect": "zzzzz", "starter": 1}}})
