"""An unknown name gets a suggestion only if one is near, and otherwise a list of what is allowed."""

import pytest

import tutor
from solvers.core.names import nearest, suggestions


@pytest.mark.parametrize(("typed", "meant"), [("tir", ""), ("", ""), ("vei", "vie"), ("Armur", "armure"), ("arc", "")])
def test_only_a_slip_gets_a_suggestion(typed, meant):
    assert nearest(typed, ["vie", "armure", "marche"]) == meant


def test_a_long_list_is_cut_and_is_left_out_beside_a_suggestion():
    names = [f"name{n}" for n in range(100)]
    assert suggestions("name1x", names) == {"nearest": "name1", "allowed": ""}
    assert suggestions("zzz", names) == {"nearest": "", "allowed": ", ".join(names[:6]) + "…"}


@pytest.mark.parametrize(("lang", "said", "unsaid"), [("en", "Choose from", "nearest"), ("fr", "Choix poss", "proche")])
def test_a_far_name_gets_the_list_in_both_languages(lang, said, unsaid):
    with pytest.raises(tutor.TutorError, match=f"{said}.*catch") as refusal:
        tutor.play("mammoth", lang=lang, cards={"cards": {"a": {"effect": "zzzzz", "starter": 1}}})
    assert unsaid not in str(refusal.value)


@pytest.mark.parametrize("game", ["mammoth", "manor", "chests"])
def test_so_does_a_far_move(game):
    with pytest.raises(tutor.IllegalMove, match=r"Choose from|can begin with") as refusal:
        tutor.play(game, seed=1).play("zzzz")
    assert "nearest" not in str(refusal.value)


def test_only_the_listed_games_are_offered():
    with pytest.raises(tutor.TutorError, match=r"Choose from: mammoth / mammouth, manor / manoir, chests / coffres\.$"):
        tutor.play("chess960")
