"""Figures worked out the slow way, with the referee alone, to check what the tutor says."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from solvers.mammoth.rules import referee
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, Phase
from tests.games.mammoth.samples import deal, random_position, random_view, read


def held(state, room):
    return state.mammoths[room - 1]


def deck(state):
    """How many cards remove mammoths, and how many there are."""
    cards = state.hand + state.draw + state.discard
    return sum(state.rules.card[card].effect in ("catch", "snipe", "spray") for card in cards), len(cards)


@cache
def next_turns_chances(state):
    """For each room, the chance of an escape, from every roll that can follow."""
    state = referee.apply(state, Move("end")) if state.phase is Phase.ACT else state
    assert not state.over, "a sentence speaks of a next turn, and there is none"
    chances, waiting = Counter(), {(state._replace(hand=(), draw=(), discard=()), frozenset()): 1.0}
    while waiting:
        following = Counter()
        for (now, seen), chance in waiting.items():
            for room in ROOMS:
                after = referee.apply(now, Move("roll", room))._replace(rolls=())
                events = {room} if after.escaped > now.escaped else set()
                chances.update(dict.fromkeys(events - seen, chance / 6))
                if after.phase is Phase.ARRIVE and not after.over:
                    following[after, seen | events] += chance / 6
        waiting = following
    return chances


def escape_risk(state, room):
    return pytest.approx(next_turns_chances(state)[room])


def random_games(seeds):
    """The decisions of short games. Many are on the last turn, near the last escape, or have an empty deck.

    From 50 on, a seed is a standard deal.
    """
    for seed in seeds:
        rng = Random(seed)
        state = random_view(seed) if seed % 2 else read(random_position(seed))[0]
        state = deal(seed)[0] if seed >= 50 else state
        for _ in range(3):
            if not state.over:
                yield GAME.view(state, 1), rng
                state = referee.apply(state, rng.choice(referee.legal_moves(state)))
            while steps := referee.outcomes(state):
                state = referee.apply(state, rng.choice(steps)[0])
