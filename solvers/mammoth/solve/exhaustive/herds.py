"""What the dice do to the rooms, for the exhaustive search.

What can no longer matter by the last turn is forgotten, so that more lines meet and fewer cards are worth playing:
the mammoths behind a closed door, unless they can still set the size of a herd, and the dangers of an airlock that too
few mammoths can reach for one to escape.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from solvers.mammoth.rules.referee import HERD_BONUS
from solvers.mammoth.rules.state import Rules
from solvers.mammoth.solve.exhaustive.rooms import CELL, CLOSED, DANGER, MAMMOTHS, SHIFTS, RoomCells

_CellTable = tuple[tuple[int, int], ...]
"""For each value of a cell: its value once the herd has come, and the escapes."""


class Herd:
    """One turn's herd. `later` has the dice of the turns after it, up to the last turn searched."""

    def __init__(self, rules: Rules, rolls: tuple[int, ...], later: Sequence[tuple[int, ...]]) -> None:
        self._rules, self._rolls = rules, rolls
        self._most_to_come = Counter(room for dice in later for room in dice[1 : 1 + HERD_BONUS + rules.room_cap])
        self._herd_rooms = {dice[0] for dice in later if dice}
        self._tables: dict[int, list[tuple[int, _CellTable]]] = {}

    def arrive(self, rooms: RoomCells) -> tuple[RoomCells, int] | None:
        """The rooms once the herd has come, and how many mammoths escape. None if its dice are not known."""
        rolls = self._rolls
        if not rolls or (size := (rooms >> SHIFTS[rolls[0]] & MAMMOTHS) + HERD_BONUS) >= len(rolls):
            return None
        if size not in self._tables:
            self._tables[size] = [(shift, self._table(room, size)) for room, shift in SHIFTS.items()]
        after = escapes = 0
        for shift, table in self._tables[size]:
            cell, escaped = table[rooms >> shift & CELL]
            after |= cell << shift
            escapes += escaped
        return after, escapes

    def _table(self, room: int, size: int) -> _CellTable:
        room_cap, airlock_cap = self._rules.room_cap, self._rules.airlock_cap
        most_to_come = min(self._most_to_come[room], room_cap + airlock_cap)  # more would forget nothing either
        arrivals = self._rolls[1 : size + 1].count(room)
        return _cell_table(room_cap, airlock_cap, arrivals, most_to_come, sets_a_herd=room in self._herd_rooms)


@cache
def _cell_table(room_cap: int, airlock_cap: int, arrivals: int, most_to_come: int, *, sets_a_herd: bool) -> _CellTable:
    def arrive(cell: int) -> tuple[int, int]:
        crowd = (cell & MAMMOTHS) + arrivals
        mammoths = min(crowd, room_cap)
        if cell & CLOSED:
            return CLOSED + (mammoths if sets_a_herd else 0), 0
        in_airlock = cell // DANGER + crowd - mammoths
        dangers = min(in_airlock, airlock_cap)
        may_overflow = mammoths + dangers + most_to_come > room_cap + airlock_cap
        return mammoths + (DANGER * dangers if may_overflow else 0), in_airlock - dangers

    return tuple(map(arrive, range(CELL + 1)))
