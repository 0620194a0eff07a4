"""The ways to play the rest of one view's turn, as the policy ranks them."""

from collections.abc import Iterator, Sequence

import numpy as np

from solvers.mammoth.advice import turns
from solvers.mammoth.advice.batch import Games, games_of
from solvers.mammoth.advice.tables import BADGE, CLOSED, DANGERS, MAMMOTHS, Array
from solvers.mammoth.advice.value import judge_of
from solvers.mammoth.notation import Move
from solvers.mammoth.state import State

_WIDTH = 400


class Choices:
    """A choice is a row of `stops`."""

    def __init__(self, view: State) -> None:
        self.judge = judge_of(view.rules)
        self._games = games_of(view)
        self.stops = turns.stops_of(self.judge, self._games, _WIDTH, by_opening=True)
        self.worth = turns.worths(self.judge, self._games, self.stops)
        self.wins = self.judge.tables.doors_left(self.stops.cells) <= 0

    def ranked(self, among: Array | None = None) -> Iterator[int]:
        """The choices that hold no pointless move, best first. `among` flags those to look at."""
        order = np.argsort(-self.worth, kind="stable")
        wins: list[tuple[Move, ...]] = []
        for row in map(int, order if among is None else order[among[order]]):
            if not self.wins[row]:
                if not self._has_shortcut(row):
                    yield row
            elif not any(_within(shorter, self.moves(row)) for shorter in wins):
                wins.append(self.moves(row))
                yield row

    def alternatives(self, row: int) -> Iterator[int]:
        """Ranked, the choices whose first move gives up this one's result. All wins are one result."""
        stops, tables = self.stops, self.judge.tables
        same = self.wins
        if not self.wins[row]:
            same = (stops.cells == stops.cells[row]).all(axis=1) & (stops.room == stops.room[row])
            same &= stops.gained == stops.gained[row]
        # Research is listed only at a line's end, although it could open the same turn, or come before a win.
        moves = self.moves(row)
        researches = [n for n in np.flatnonzero(tables.gains >= 0) if self.wins[row] or tables.moves[n] in moves]
        return self.ranked(~np.isin(stops.opening, [*stops.opening[same], *researches]))

    def moves(self, row: int) -> tuple[Move, ...]:
        moves = [] if self.wins[row] else [Move("end")]
        while row:
            moves.append(self.judge.tables.moves[self.stops.action[row]])
            row = self.stops.parent[row]
        return tuple(reversed(moves))

    def ends(self, rows: Sequence[int]) -> Games:
        return turns.stopped(self._games, self.stops.rows(np.array(rows)))

    def outcome(self, row: int) -> tuple[int, int, bytes]:
        """Equal for two choices that differ only in the order of their moves."""
        return int(self.stops.room[row]), int(self.stops.gained[row]), self.stops.cells[row].tobytes()

    def _has_shortcut(self, row: int) -> bool:
        """Whether fewer moves do as well: more badges and fewer dangers are never worse."""
        stops, mine = self.stops, self.stops.cells[row]
        alike = (stops.length < stops.length[row]) & (stops.room == stops.room[row])
        cells = stops.cells[alike & (stops.gained == stops.gained[row])]
        same = (cells ^ mine) & (MAMMOTHS | CLOSED) == 0
        as_safe = (mine >= CLOSED) | (cells & DANGERS <= mine & DANGERS)
        return bool((same & as_safe & (cells & BADGE >= mine & BADGE)).all(axis=1).any())


def _within(part: Sequence[Move], whole: Sequence[Move]) -> bool:
    rest = iter(whole)
    return all(move in rest for move in part)
