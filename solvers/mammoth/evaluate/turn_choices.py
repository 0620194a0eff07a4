"""The ways to play the rest of one view's turn, as the value network ranks them."""

from collections.abc import Iterator, Sequence

import numpy as np

from solvers.mammoth.evaluate import turn_search
from solvers.mammoth.evaluate.fast_rules.batch import GameBatch, batch_of
from solvers.mammoth.evaluate.fast_rules.tables import BADGE, CLOSED, DANGERS, MAMMOTHS, Array
from solvers.mammoth.evaluate.network.value_model import value_model_for
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import State

_WIDTH = 400


class TurnChoices:
    """A choice is a row number, in `partials`, `values` and `wins`."""

    def __init__(self, view: State) -> None:
        self.value_model = value_model_for(view.rules)
        self._games = batch_of(view)
        self.partials = turn_search.partial_turns(self.value_model, self._games, _WIDTH, by_first_action=True)
        self.values = turn_search.values_of(self.value_model, self._games, self.partials)
        self.wins = self.value_model.tables.doors_left(self.partials.cells) <= 0

    def ranked(self, among: Array | None = None) -> Iterator[int]:
        """The choices that hold no pointless move, best first. `among` flags those to look at."""
        order = np.argsort(-self.values, kind="stable")
        wins: list[tuple[Move, ...]] = []
        for row in map(int, order if among is None else order[among[order]]):
            if not self.wins[row]:
                if not self._has_shortcut(row):
                    yield row
            elif not any(_is_subsequence(shorter, self.moves(row)) for shorter in wins):
                wins.append(self.moves(row))
                yield row

    def alternatives(self, row: int) -> Iterator[int]:
        """The ranked choices whose first move makes this one's result unreachable. All wins count as one result."""
        partials, tables = self.partials, self.value_model.tables
        same = self.wins
        if not self.wins[row]:
            same = (partials.cells == partials.cells[row]).all(axis=1) & (partials.room == partials.room[row])
            same &= partials.gained == partials.gained[row]
        # Research is listed only at a line's end, although it could open the same turn, or come before a win.
        moves = self.moves(row)
        research_actions = [
            n for n in np.flatnonzero(tables.fetches >= 0) if self.wins[row] or tables.moves[n] in moves
        ]
        return self.ranked(~np.isin(partials.first_action, [*partials.first_action[same], *research_actions]))

    def moves(self, row: int) -> tuple[Move, ...]:
        """A choice's moves. The last is "end", unless it wins."""
        moves = [] if self.wins[row] else [Move("end")]
        while row:
            moves.append(self.value_model.tables.moves[self.partials.action[row]])
            row = self.partials.parent[row]
        return tuple(reversed(moves))

    def ends(self, rows: Sequence[int]) -> GameBatch:
        """The games as these choices leave them."""
        return turn_search.games_after(self._games, self.partials.rows(np.array(rows)))

    def outcome(self, row: int) -> tuple[int, int, bytes]:
        """Equal for two choices that differ only in the order of their moves."""
        return int(self.partials.room[row]), int(self.partials.gained[row]), self.partials.cells[row].tobytes()

    def _has_shortcut(self, row: int) -> bool:
        """Whether fewer moves do as well: more badges and fewer dangers are never worse."""
        partials, own_cells = self.partials, self.partials.cells[row]
        alike = (partials.length < partials.length[row]) & (partials.room == partials.room[row])
        cells = partials.cells[alike & (partials.gained == partials.gained[row])]
        same = (cells ^ own_cells) & (MAMMOTHS | CLOSED) == 0
        as_safe = (own_cells >= CLOSED) | (cells & DANGERS <= own_cells & DANGERS)
        return bool((same & as_safe & (cells & BADGE >= own_cells & BADGE)).all(axis=1).any())


def _is_subsequence(part: Sequence[Move], whole: Sequence[Move]) -> bool:
    rest = iter(whole)
    return all(move in rest for move in part)
