"""The exact odds of next turn's arrivals, if the turn ends in the given state."""

from collections import Counter

from solvers.core.tuples import added
from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import ROOMS, State


def arrival_chance(state: State, room: int) -> float:
    """The chance that a mammoth comes to a room whose door is open."""
    return _more_than(state, room, 0)


def escape_chance(state: State, room: int) -> float:
    """The chance that a mammoth finds both the room and its airlock full."""
    return _more_than(state, room, space_left(state, room))


def space_left(state: State, room: int) -> int:
    """How many more mammoths the room and its airlock can take."""
    return state.rules.room_cap - state.mammoths[room - 1] + state.rules.airlock_cap - state.dangers[room - 1]


def _more_than(state: State, room: int, space: int) -> float:
    """The chance that over `space` mammoths come to the room. None comes once the game is lost."""
    if room in state.closed:
        return 0.0
    herds = [mammoths + HERD_BONUS for mammoths in state.mammoths]
    spaces = {each: space_left(state, each) for each in ROOMS if each not in state.closed}
    ways, total = Counter({(0,) * len(ROOMS): 1}), 0.0  # the rolls that give each count of arrivals, short of that
    for die in range(1, max(herds) + 1):
        following, hits = Counter[tuple[int, ...]](), 0
        for arrived, count in ways.items():
            escapes = sum(max(0, arrived[each - 1] - left) for each, left in spaces.items())
            for target in ROOMS if state.escaped + escapes < state.rules.escape_limit else ():
                if target == room and arrived[room - 1] >= space:
                    hits += count
                else:
                    following[added(arrived, target - 1, 1)] += count
        total += hits / 6**die * sum(herd >= die for herd in herds) / 6
        ways = following
    return total
