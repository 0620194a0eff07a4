"""Random games keep the table sound, and come to an end."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Ending, Phase, State
from solvers.chests.rules.table.checking import table_faults
from solvers.core.game import CHANCE
from tests.games.chests.playing import (
    TROOPERS,
    bases_of,
    finished_tables,
    loaded,
    overlaps,
    quick_and_full,
    random_steps,
    skirmish,
    warband_table,
)


def played_out(state: State, rng: Random, met: Counter[str]) -> State:
    """The bases are checked whenever one of them has moved."""
    bases = bases_of(state)
    for count, (move, after) in enumerate(random_steps(state, rng)):
        assert count < 5000
        if bases != (bases := bases_of(after)):
            assert not overlaps(after.table.scenery, bases), move
        assert all(0 <= each.ap <= each.profile.ap and each.wounds <= sum(each.profile.life) for each in after.models)
        assert all(old <= new <= 12 for old, new in zip(state.score, after.score, strict=True))
        assert all(old.value - new.value in (0, 1) for old, new in zip(state.chests, after.chests, strict=False))
        met.update([*move.split()[:2], "leaving" if after.pending_move else ""])
        met["fallen"] += len(after.standing) < len(state.standing)
        state = after
    assert state.phase is Phase.OVER and state.ending
    assert (GAME.winner(state) is not None) == (state.ending is Ending.WIN)
    assert GAME.legal_moves(state) == GAME.outcomes(state) == []
    met[state.ending] += 1
    return state


def test_the_overlap_check_sees_each_kind() -> None:
    scenery = loaded({"players": 3, "scenery": [{"seat": 1, "x": 12, "y": 5, "angle": 90}]}).table.scenery
    assert not overlaps(scenery, [(0.6, 0.6, 0.6), (1.8, 0.6, 0.6), (13.85, 5, 0.6), (12, 13.1, 0.6)])
    for base in [(0.59, 5, 0.6), (-5, 5, 0.6), (12, 5, 0.6), (12, 7.34, 0.6), (12, 13.09, 0.6), (20, 21.19, 0.6)]:
        assert overlaps(scenery, [(20, 20, 0.6), base])


@pytest.mark.parametrize("games", quick_and_full([100], [1000]))
def test_random_games_end_with_no_base_overlapping(games: int) -> None:
    met: Counter[str] = Counter()
    for seed in range(games):
        rng = Random(seed)
        played_out(skirmish(rng), rng, met)
    for event in ("walk", "run", "charge", "attack", "parry", "leaving", "pick", "maces", "fallen", *Ending):
        assert met[event] >= games // 100, event


@pytest.mark.parametrize(
    ("players", "points"),
    [(3, 125), *(pytest.param(*each, marks=pytest.mark.full) for each in [(4, 125), (3, 180), (4, 155)])],
)
def test_a_whole_game_from_an_empty_table(players: int, points: int) -> None:
    start = GAME.start(players, {"points": points}, 0).state
    end = played_out(start, Random(points + players), Counter())
    assert not table_faults(end.table)
    assert (len(end.table.scenery), len(end.table.tokens)) == (6, {3: 9, 4: 8}[players])
    assert sorted(chest.first for chest in end.chests) == [5, 6, 7]


@pytest.mark.parametrize("players", [3, 4])
def test_the_largest_warbands_deploy_on_finished_tables(players: int) -> None:
    for seed, table in enumerate(finished_tables(players)[:4]):
        start = loaded(table | {"rules": {"points": 180}})
        state = next(state for _, state in random_steps(start, Random(seed)) if state.phase is Phase.VALUES)
        assert len(state.standing) == len(state.models)
        assert not overlaps(state.table.scenery, bases_of(state))


@pytest.mark.parametrize(("count", "base"), [pytest.param(12, 0.5, marks=pytest.mark.full), (6, 3)])
def test_the_smallest_and_the_largest_bases(count: int, base: float) -> None:
    rules = {"warbands": [warband_table(replace(TROOPERS, count=count, base=base))] * 4, "round_limit": 1}
    played_out(loaded(finished_tables(4)[0] | {"rules": rules}), Random(0), Counter())


@pytest.mark.parametrize("seed", quick_and_full([0, *range(2, 12)], [1, *range(12, 30)]))
def test_the_sample_is_legal_and_never_empty(seed: int) -> None:
    rng = Random(seed)
    start = GAME.start(3 + seed, {"round_limit": 1}, 0).state if seed < 2 else skirmish(rng)
    for _, state in random_steps(start, rng):
        if GAME.actor(state) in (CHANCE, None):
            assert not GAME.legal_moves(state)
            continue
        moves = GAME.legal_moves(state)
        assert moves and len(set(moves)) == len(moves)
        assert not GAME.outcomes(state)
        for move in moves:
            assert GAME.normalize_move(state, move) == move
            assert not {"wounds", "place"} & set(move.split())
            after = GAME.apply(state, move)
            assert not overlaps(after.table.scenery, bases_of(after))


def test_a_log_replays_to_the_same_state() -> None:
    for seed in range(20):
        rng = Random(seed)
        state = skirmish(rng)
        for move, after in random_steps(state, rng):
            assert GAME.apply(state, move) == after
            state = after
