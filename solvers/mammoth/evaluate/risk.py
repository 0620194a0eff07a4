"""The exact odds of next turn's arrivals, if the turn ends in the given state."""

from math import comb
from statistics import fmean

from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import State


def overflow_chance(state: State, room: int) -> float:
    """The chance that a mammoth finds the room full, and goes on to its airlock."""
    return _more_than(state, room, state.rules.room_cap - state.mammoths[room - 1])


def escape_chance(state: State, room: int) -> float:
    """The chance that a mammoth finds both the room and its airlock full."""
    space = state.rules.room_cap - state.mammoths[room - 1] + state.rules.airlock_cap - state.dangers[room - 1]
    return _more_than(state, room, space)


def _more_than(state: State, room: int, space: int) -> float:
    if room in state.closed:
        return 0.0
    herds = (mammoths + HERD_BONUS for mammoths in state.mammoths)
    return fmean(sum(comb(n, k) * 5 ** (n - k) for k in range(max(space, 0) + 1, n + 1)) / 6**n for n in herds)
