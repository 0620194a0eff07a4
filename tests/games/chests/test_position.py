"""Position files: what is written reads back, faults are found, and bad values are refused."""

import copy
import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.chests.rules.game import GAME
from solvers.chests.rules.pieces import Picker
from solvers.chests.rules.state import SET_UP, Phase, State
from solvers.chests.solve.race.listed import listed_race
from solvers.core.errors import BadInput, TutorError
from solvers.core.game import CHANCE, NOBODY
from tests.games.chests.playing import (
    CASES,
    TROOPERS,
    battle,
    chests,
    finished_tables,
    loaded,
    played,
    position,
    quick_and_full,
    random_steps,
    skirmish,
    warband_table,
)

DUEL = {"1a": (8, 8), "2b": (9.2, 8)}
FIGHT = {"activation": {"model": "1a"}, "fight": {"defender": "2b"}}
ZONES = [{"west": west, "south": 0, "east": west + 5, "north": 4} for west in (0, 9, 18)]


def check_reads_back(state: State, rng: Random) -> None:
    seat = GAME.actor(state) or NOBODY
    view = GAME.view(state, seat)
    again = loaded(json.loads(json.dumps(GAME.write(view))))
    if GAME.actor(again) == CHANCE:
        again = played(again, rng.choice(GAME.outcomes(again))[0])
    for other in (again, GAME.sample(view, rng)):
        assert GAME.view(other, seat) == view
        assert GAME.actor(other) == GAME.actor(state)
    assert GAME.legal_moves(again) == GAME.legal_moves(state)


@pytest.mark.parametrize("seed", quick_and_full([0, *range(2, 10)], [1, *range(10, 22)]))
def test_every_decision_and_the_end_read_back(seed: int) -> None:
    rng = Random(seed)
    start = GAME.start(3 + seed, {"round_limit": 1}, 0).state if seed < 2 else skirmish(rng)
    for _, state in random_steps(start, rng):
        if GAME.actor(state) != CHANCE:
            check_reads_back(state, rng)


def test_options_are_written_only_where_they_differ() -> None:
    assert GAME.options(GAME.start(4, {}, 0).state) == {}
    options = {"points": 155, "round_limit": 5, "zones": ZONES}
    assert GAME.options(GAME.start(3, options, 0).state) == options


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"zones": [{"west": 0, "south": 0, "east": 24, "north": 24}] * 3}, "chests-zones-crowded"),
        ({"warbands": [warband_table(replace(TROOPERS, count=12, base=3))] * 3}, "chests-bases-crowded"),
    ],
)
def test_options_under_which_the_set_up_could_not_end_are_refused(options: dict[str, Any], code: str) -> None:
    with pytest.raises(BadInput) as caught:
        GAME.start(3, options, 0)
    assert caught.value.code == code


def test_a_defenders_position_deals_the_attackers_card_in_secret() -> None:
    state = battle(DUEL, stage="defend", **FIGHT)
    assert GAME.actor(state) == CHANCE
    steps = [step for step, _ in GAME.outcomes(state)]
    assert steps == ["secret quick", "secret normal", "secret brutal", "secret parry"]
    assert {GAME.visible_move(state, step, seat) for step in steps for seat in (NOBODY, 2, 3)} == {"secret"}
    assert {GAME.sample(state, Random(seed)) for seed in range(30)} == {played(state, step) for step in steps}
    charged = battle(DUEL, stage="defend", **FIGHT | {"fight": {"defender": "2b", "charge": True}})
    assert [step for step, _ in GAME.outcomes(charged)] == steps[:3]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_table_gives_exactly_its_faults_and_can_be_played_on(case: dict[str, Any]) -> None:
    opening = GAME.read(case["position"])
    assert {fault.rule for fault in opening.faults} == set(case["expect"]["faults"])
    assert all(fault.rule in GAME.rule_sources for fault in opening.faults)
    assert opening.playable or not opening.faults
    steps = islice(random_steps(opening.state, Random(0)), 80)
    state = next(state for _, state in steps if state.phase not in SET_UP)
    loaded(GAME.write(state) | {"stage": "deploy"})


@pytest.mark.parametrize(
    ("at", "keys", "rule"),
    [
        ({"1a": (12, 11)}, {}, "obstacles"),
        ({"1a": (5.5, 1)}, {}, "obstacles"),
        ({"1a": (-3, 1)}, {}, "obstacles"),
        ({}, {"scenery": [{"seat": 1, "x": 6, "y": 2}]}, "obstacles"),
        ({}, {"tokens": [{"seat": 1, "x": 6, "y": 6}]}, "token-contact"),
        ({"1a": (4, 1, 11)}, {}, "damage"),
        ({"1a": (4, 1, 1), "1b": None}, {"stage": "deploy"}, "damage"),
        ({"1a": (4, 1, 0, 5)}, {}, "ap"),
        ({}, {"chests": chests((6, 5, 1), (6, 6, 0), (7, 7, 0))}, "open"),
        ({}, {"chests": chests((0, 5, 0), (6, 6, 0), (7, 7, 0))}, "open"),
        ({}, {"turn": 21}, "end-details"),
        ({}, {"winner": 1}, "win"),
        ({}, {"ending": "win"}, "win"),
        ({}, {"activation": {"model": "2a"}}, "activation"),
        ({}, {"activation": {"model": "1a", "late": True}, "version": 1}, "activation"),
        ({}, {"activation": {"model": "1a"}, "stage": "name"}, "activation"),
        ({}, {"stage": "attack"}, "activation"),
        ({}, {"stage": "attack", **FIGHT}, "activation"),
        (DUEL, FIGHT, "activation"),
        (DUEL, {"stage": "defend", **FIGHT, "fight": {"defender": "2b", "card": "inactive"}}, "activation"),
    ],
)
def test_the_faults_of_a_battle(at: dict[str, Any], keys: dict[str, Any], rule: str) -> None:
    opening = GAME.read(position(at, **keys))
    assert {fault.rule for fault in opening.faults} == {f"chests.{rule}"} <= set(GAME.rule_sources)
    assert not opening.playable


@pytest.mark.parametrize(
    ("at", "keys"),
    [
        ({"1a": None, "1b": None, "1c": None}, {"must_act": True}),
        ({"1a": None, "1b": None, "1c": None}, {"stage": "name"}),
        ({"1a": (4, 1, 0, 0)}, {"activation": {"model": "1a"}}),
        ({"1a": None}, {"activation": {"model": "1a"}}),
        ({"1a": (6, 1, 10)}, {}),
        ({"1a": (8.123456, 7.654321)}, {"score": [12, 12, 12], "passes": 2}),
        ({}, {"chests": chests((0, 7, 1), (0, 7, 1), (0, 7, 2))}),
        ({}, {"activation": {"model": "1b", "finished": ["1b", "2a"]}, "must_act": True}),
        (DUEL | {"2b": (9.2, 8, 0, 0)}, {"stage": "defend", **FIGHT}),
        ({"2a": None}, {"stage": "deploy", "rules": {"round_limit": 1, "zones": ZONES}}),
        ({}, {"models": [], "race": []}),
        ({}, {"models": [], "score": [1, 2, 3], **finished_tables(3)[0], "tokens": []}),
    ],
)
def test_odd_positions_play_to_an_end(at: dict[str, Any], keys: dict[str, Any]) -> None:
    rng = Random(0)
    state = loaded(
        position(at, rules={"round_limit": 1} | keys.get("rules", {})) | {k: keys[k] for k in keys.keys() - {"rules"}}
    )
    if GAME.actor(state) != CHANCE:
        check_reads_back(state, rng)
    *_, (_, end) = random_steps(state, rng)
    assert end.phase is Phase.OVER


@pytest.mark.parametrize(
    ("keys", "where"),
    [
        ({"seat": 4}, "seat"),
        ({"passes": 3}, "passes"),
        ({"score": [1, 2]}, "score"),
        ({"stage": "trap"}, "stage"),
        ({"stage": "deploy", "passes": 1}, "passes"),
        ({"tokens": [{"seat": 4, "x": 1, "y": 1}]}, "tokens[1].seat"),
        ({"models": [{"id": "1a", "x": 0, "y": 0}] * 2}, "models[2]"),
        ({"models": [{"id": "4a", "x": 1, "y": 1}]}, "models[1]"),
        ({"activated": ["1z"]}, "activated"),
        ({"rules": {"points": 100}}, "rules"),
        ({"rules": {"zones": [{"west": 0, "south": 0, "east": 0, "north": 3}] * 3}}, "rules"),
    ],
)
def test_a_refusal_names_its_place(keys: dict[str, Any], where: str) -> None:
    with pytest.raises(BadInput) as caught:
        GAME.read(position() | keys)
    assert caught.value.places[0] == where


def paths(value: Any, path: tuple[Any, ...] = ()) -> Iterator[tuple[Any, ...]]:
    """Of a list, only the first entry."""
    items = value.items() if isinstance(value, dict) else enumerate(value[:1]) if isinstance(value, list) else ()
    for key, inner in items:
        yield (*path, key)
        yield from paths(inner, (*path, key))


FULL = GAME.write(played(battle(DUEL, rules={"zones": ZONES, "round_limit": 1}), "1a attack 2b", "card quick")) | {
    "scenery": [{"seat": 1, "x": 12, "y": 19, "angle": 0, "width": 3, "depth": 2}],
    "tokens": [{"seat": 1, "x": 12, "y": 17.5}],
    "race": [{"seat": 1, "chest": 1, "ap": 2, "walks": 0, "card": 0}],
    **dict.fromkeys(["seed", "ending", "winner"]),
    "passes": 0,
}
_values = st.one_of(
    st.sampled_from([None, True, [], {}, [[]], [{}], 10**400, "1a", "2b", "act", "deploy", "name", "win", "1,5"]),
    st.integers(-1, 13),
    st.floats(),
    st.text(max_size=4),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=600)
@given(st.sampled_from(list(paths(FULL))), _values)
def test_any_value_is_read_or_refused(path: tuple[Any, ...], value: Any) -> None:
    inner = document = copy.deepcopy(FULL)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    try:
        opening = GAME.read(document)
    except TutorError:
        return
    assert all(fault.rule in GAME.rule_sources for fault in opening.faults)
    if not opening.faults:
        list(islice(random_steps(opening.state, Random(0)), 4))


def test_a_position_may_give_the_pickers_itself() -> None:
    opening = GAME.read({"players": 3, "race": [{"seat": 2, "chest": 3, "ap": 2}]})
    assert not opening.faults
    assert opening.question == (Picker(2, 2, 2, 0, None),)
    assert listed_race(opening.state, (Picker(2, 2, 2, 0, None),)).pickers == opening.question
