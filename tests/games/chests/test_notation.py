"""Typed moves: one spelling each, and a refusal for everything else."""

from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import State
from solvers.core.errors import IllegalMove, UnreadableMove
from tests.games.chests.playing import (
    bases_of,
    battle,
    finished_tables,
    loaded,
    overlaps,
    played,
    quick_and_full,
    refusal,
)


@cache
def stages() -> list[State]:
    at = {"1a": (12, 10.5), "2b": (13.2, 10.5), "3b": (9, 9), "3c": None}
    acting = battle(at)
    return [
        acting,
        GAME.start(3, {}, 0).state,
        loaded({"players": 4}),
        loaded(finished_tables(3)[0] | {"tokens": []}),
        battle({"1a": None, "2b": None}, stage="deploy"),
        battle(at, stage="name"),
        played(acting, "1a pick 2"),
        played(acting, "1a attack 2b"),
        played(acting, "1a attack 2b", "card quick"),
        played(acting, "1a attack 2b", "card quick", "card parry"),
        battle(ending="tie"),
    ]


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        ("  1A  Walk (4.50, 3) ", "1a walk 4.5 3"),
        ("1a marcher 4,5 3,256", "1a walk 4.5 3.26"),
        ("1a run -0 .5", "1a run 0 0.5"),
        ("1a crocheter 02", "1a pick 2"),
        ("1a attaquer 2B", "1a attack 2b"),
        ("1a charge 3a", "1a charge 3a"),
        ("Décor 5 5 30", "scenery 5 5 30"),
        ("scenery 5 5", "scenery 5 5 0"),
        ("scenery 5 5 0 3.5 2.5", "scenery 5 5 0"),
        ("scenery 5 5 0 4", "scenery 5 5 0 4 2.5"),
        ("pion 1 2", "token 1 2"),
        ("recommencer pions", "restart tokens"),
        ("table 1 décor 5 5;2 token 1,5 2", "table 1 scenery 5 5 0; 2 token 1.5 2"),
        ("carte Parade", "card parry"),
        ("roll 4a 2s", "roll 2S 4A"),
        ("done", "pass"),
        ("2b blessures 3", "2b wounds 3"),
    ],
)
def test_spellings(typed: str, spelt: str) -> None:
    assert GAME.normalize_move(stages()[0], typed) == GAME.normalize_move(stages()[0], spelt) == spelt


def test_a_pass_in_an_activation_is_spelt_done() -> None:
    assert GAME.normalize_move(played(stages()[0], "1a pick 2"), "passer") == "done"


def test_a_charge_is_spelt_with_its_end() -> None:
    state = battle({"1a": (8, 8), "3b": (8, 5)})
    spelt = GAME.normalize_move(state, "1a charge 3b")
    assert len(spelt.split()) == 5
    assert played(state, spelt) == played(state, "1a charge 3b")


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "1a", "dance", "walk 1 2", "4a walk 1 2", "1z pick 1", "1a walk 1", "1a walk 1 2 3", "1a pick 1.5"),
        *("1a walk nan inf", "1a walk 1e1 2", "1a walk 999.999 2", "1a charge 2b 1", "card", "card joker", "roll 7S"),
        *("table", "table 4 token 1 1", "table 1 token 1 1;", "restart", "pass 1", "start -1", "x" * 10_000),
    ],
    ids=lambda text: text[:20],
)
def test_unreadable_moves(text: str) -> None:
    error = refusal(stages()[0], text)
    assert isinstance(error, UnreadableMove) and error.rule == "chests.notation"


_models = st.sampled_from(["1a", "1b", "2b", "3b", "3c", "4a"])
_wholes = st.integers(0, 12).map(str)
_numbers = _wholes | st.floats(-2, 26).map("{:.3f}".format) | st.floats().map(str)
_verbs = st.sampled_from(["scenery", "token", "start", "card", "pass", "first", "chests", "maces", "secret", "roll"])
_words = _numbers | _models | st.sampled_from(["quick", "inactive", "4A", ";", "tokens", "table", "restart"])
_moves = st.one_of(
    st.tuples(_models, st.sampled_from(["deploy", "walk", "run", "place"]), _numbers, _numbers),
    st.tuples(_models, st.sampled_from(["pick", "wounds"]), _wholes),
    st.tuples(_models, st.sampled_from(["attack", "charge"]), _models),
    st.tuples(_models, st.just("charge"), _models, _numbers, _numbers),
    st.tuples(st.sampled_from(["", "table 1"]), _verbs, st.lists(_words, max_size=5).map(" ".join)),
    st.lists(_words | st.text(max_size=8), max_size=4),
).map(" ".join)


@pytest.mark.parametrize("examples", quick_and_full([40], [400]))
def test_any_text_is_played_or_refused_at_any_stage(examples: int) -> None:
    check = given(_moves)(check_is_played_or_refused)
    settings(derandomize=True, database=None, deadline=None, max_examples=examples)(check)()


def check_is_played_or_refused(text: str) -> None:
    for state in stages():
        with suppress(UnreadableMove):
            spelt = GAME.normalize_move(state, text)
            assert GAME.normalize_move(state, spelt) == spelt
        try:
            after = GAME.apply(state, text)
        except IllegalMove as error:
            assert error.rule in GAME.rule_sources
        else:
            assert after == GAME.apply(state, spelt)
            assert not overlaps(after.table.scenery, bases_of(after))
