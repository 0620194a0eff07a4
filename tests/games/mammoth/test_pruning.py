"""Each bound and pruning rule of the solver, against the referee or a search that does without it."""

from contextlib import contextmanager
from random import Random

import pytest

from solvers.core.budget import Budget
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.state import ROOMS
from solvers.mammoth.solve.cpsat.deck_by_graph import DeckByGraph
from solvers.mammoth.solve.cpsat.model import HorizonModel, deck_graph
from solvers.mammoth.solve.cpsat.turn import modelled_plays
from solvers.mammoth.solve.exhaustive.herds import Herd
from solvers.mammoth.solve.exhaustive.rooms import RoomSearch, rooms_of
from solvers.mammoth.solve.exhaustive.search import exhaustive_search
from solvers.mammoth.solve.exhaustive.walks import WalkSearch
from solvers.mammoth.solve.removal_bound import fewest_removals
from solvers.mammoth.solve.solution import END
from solvers.mammoth.solve.solver import solve
from tests.games.mammoth.checks import reachable, status_and_cost
from tests.games.mammoth.samples import deal, quick_then_full, random_position, read


def longer_position(seed):
    """Too long for a breadth-first search: up to six turns, with any map, options and simple cards."""
    rng, document = Random(f"longer {seed}"), random_position(seed)
    rules = document["rules"] | {"turn_limit": 6, "escape_limit": 9}
    rules["doors"] = min(len(rules["exits"]), len(set(document["closed"]) & set(rules["exits"])) + rng.randint(2, 4))
    chance = {"seed": seed, "dice": [], "shuffles": []}
    return read(
        document | chance | {"rules": rules, "turn": 1, "escaped": rng.randint(0, 4), "hand": document["hand"][:3]}
    )


@contextmanager
def without_the_removal_bound():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(DeckByGraph, "limit_removals", lambda *_: None)
        patch.setattr(HorizonModel, "has_too_few_removals", lambda _: False)
        yield


def wins_by_cp_sat(state, fixed_chance, turns, to_beat, **known):
    horizon, found = HorizonModel(state, fixed_chance, Budget()), []
    while horizon.turns < turns:
        horizon.grow()
    horizon.find_wins(to_beat, found.append, **known)
    return [win[:3] for win in found]


def check_against_the_plain_model(state, fixed_chance):
    def answer(**how):
        return status_and_cost(state, fixed_chance, solve(state, fixed_chance, Budget(), **how))

    with without_the_removal_bound():
        plain = answer(search_first=False)
    win = exhaustive_search(state, fixed_chance, deck_graph(state, fixed_chance), Budget())
    assert (win and win[:3]) == plain[1]
    if win:  # before the whole solver, which a false bound would send through every later turn
        assert wins_by_cp_sat(state, fixed_chance, win.turns, None)[-1:] == [win[:3]]
    assert answer(search_first=False) == plain
    assert answer() == plain


@pytest.mark.parametrize("seed", quick_then_full(range(60), 6))
def test_longer_positions_agree_with_a_model_that_prunes_nothing(seed):
    check_against_the_plain_model(*longer_position(seed))


@pytest.mark.parametrize("seed", quick_then_full(range(12), 1))
def test_deals_agree_with_a_model_that_prunes_nothing(seed):
    check_against_the_plain_model(*deal(seed, doors=4 + seed % 2, airlock_cap=1 + seed % 3 % 2))


def test_what_the_herds_forget_changes_no_escape():
    for seed in range(300):
        document = random_position(seed) | {"seed": seed, "dice": [], "shuffles": [], "turn": 1, "escaped": 0}
        document["rules"] |= {"turn_limit": 18, "escape_limit": 99}
        state, fixed_chance = read(document)
        rolls = [fixed_chance.rolls(turn) for turn in range(2, 4 + seed % 3)]
        rooms = rooms_of(state)
        for turn, dice in enumerate(rolls):
            rooms, escapes = Herd(state.rules, dice, rolls[turn + 1 :]).arrive(rooms)
            before, state = state, fixed_chance.advance(referee.apply(state, END))
            assert escapes == state.escaped - before.escaped
            room_search = RoomSearch(state.rules, modelled_plays(state.rules), lambda _: None)
            assert room_search.needed(rooms) == fewest_removals(state)


@pytest.mark.parametrize("seed", range(10))
def test_walks_left_for_the_next_turn_lose_no_room_and_no_badge(seed):
    rng = Random(seed)
    hand = tuple(sorted(rng.choices(["badge", "badge", "sprint"], k=rng.randint(0, 3))))
    state, _ = read({"room": 1, "badges": rng.sample(ROOMS, rng.randint(2, 5)), "hand": list(hand)})

    def mask(rooms):
        return sum(1 << room for room in rooms)

    walks = WalkSearch(state.rules, modelled_plays(state.rules), lambda _: None)
    ends = walks.ends((state.room, mask(state.badges)), hand, 0)
    covered = {
        (later.room, later.badges)
        for room, badges in ends
        for later in reachable(
            state._replace(room=room, badges=frozenset(r for r in ROOMS if badges >> r & 1), hand=())
        )
    }
    for true_end in reachable(state):
        assert any(room == true_end.room and badges >= true_end.badges for room, badges in covered)
    assert hand or len(ends) == 1


def test_cp_sat_still_looks_for_fewer_escapes_once_the_moves_are_proved():
    state, fixed_chance = deal(3)
    best = exhaustive_search(state, fixed_chance, deck_graph(state, fixed_chance), Budget())
    worse = best._replace(escaped=best.escaped + 1, moves=1)
    assert wins_by_cp_sat(state, fixed_chance, best.turns, worse, has_fewest_moves=True)[-1:] == [best[:3]]


def test_the_removal_bound_allows_a_win_with_no_card_to_spare():
    document = {"room": 1, "hand": ["net"], "draw": ["drone"] * 3, "dice": [[6, 5, 5]]}
    state, fixed_chance = read(document | {"mammoths": [2, 3, 3, 3, 0, 0], "rules": {"doors": 2, "exits": [1, 2]}})
    assert wins_by_cp_sat(state, fixed_chance, 2, None)[-1:] == [(2, 0, 4)]
