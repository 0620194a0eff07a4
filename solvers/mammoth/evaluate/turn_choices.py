"""The ways to play the rest of one view's turn, as the value network ranks them."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from solvers.mammoth.evaluate import turn_search
from solvers.mammoth.evaluate.fast_rules.batch import GameBatch, batch_of
from solvers.mammoth.evaluate.fast_rules.tables import BADGE, CLOSED, DANGERS, MAMMOTHS, Array
from solvers.mammoth.evaluate.network.value_model import ValueModel, value_model_for
from solvers.mammoth.evaluate.rollouts import before_draw
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import Phase, State

_WIDTH = 400
_MOST_DRAWING_LINES = 6


class TurnChoices:
    """A choice is a row number, in `partials`, `values` and `wins`. It ends the turn, wins, or stops at a draw."""

    def __init__(self, view: State, value_model: ValueModel | None = None) -> None:
        self.value_model = value_model or value_model_for(view.rules)
        self._games = batch_of(view)
        self.partials = turn_search.partial_turns(self.value_model, self._games, _WIDTH, by_first_action=True)
        self.values = turn_search.values_of(self.value_model, self._games, self.partials)
        self.wins = self.value_model.tables.doors_left(self.partials.cells) <= 0
        self.draws = self.partials.draws > 0
        self._drawing_prospects: dict[int, Array] = {}
        if self.draws.any():
            self._value_draws()

    def _value_draws(self) -> None:
        """The most promising ways to come to a draw are valued by sampling it. Other lines that draw are dropped."""
        drawing = np.flatnonzero(self.draws)
        best_first = drawing[np.argsort(-self.values[drawing], kind="stable")]
        distinct: dict[object, int] = {}
        for row in map(int, turn_search.up_to_first_draw(self.partials, best_first)):
            distinct.setdefault(self.outcome(row), row)
            if len(distinct) == _MOST_DRAWING_LINES:
                break
        rows = list(distinct.values())
        self.values[drawing] = -np.inf
        move_costs = turn_search.MOVE_COST * self.partials.length[rows]
        values, prospects = before_draw(self.value_model, self.ends(rows))
        self.values[rows] = values * (1 - move_costs)
        self._drawing_prospects = dict(zip(rows, prospects, strict=True))

    @property
    def is_complete(self) -> bool:
        """Whether every way to play the turn is listed, to its end."""
        return not self.draws.any() and bool(np.bincount(self.partials.length).max() < _WIDTH)

    def prospects(self, rows: Sequence[int]) -> Array:
        """The network's prospects after these ranked choices."""
        as_ended = self.value_model.prospects(self.ends(rows))
        return np.array([self._drawing_prospects.get(row, each) for row, each in zip(rows, as_ended, strict=True)])

    def ranked(self) -> Iterator[int]:
        """The choices that hold no pointless move, best first."""
        order = np.argsort(-self.values, kind="stable")[: np.count_nonzero(self.values > -np.inf)]
        wins: list[tuple[Move, ...]] = []
        for row in map(int, order):
            if not self.wins[row]:
                if self.draws[row] or not self._has_shortcut(row):
                    yield row
            elif not any(_is_subsequence(shorter, self.moves(row)) for shorter in wins):
                wins.append(self.moves(row))
                yield row

    def moves(self, row: int) -> tuple[Move, ...]:
        """A choice's moves. The last is "end", unless it wins or stops at a draw."""
        moves = [] if self.wins[row] or self.draws[row] else [Move("end")]
        while row:
            moves.append(self.value_model.tables.moves[self.partials.action[row]])
            row = self.partials.parent[row]
        return tuple(reversed(moves))

    def ends(self, rows: Sequence[int]) -> GameBatch:
        """The games as these choices leave them."""
        return turn_search.games_after(self._games, self.partials.rows(np.array(rows)))

    def outcome(self, row: int) -> tuple[object, ...]:
        """Equal for two choices that differ only in the order of their moves."""
        partials = self.partials
        cards = partials.gained[row], partials.gone[row], partials.draws[row], partials.playable[row] * self.draws[row]
        return int(partials.room[row]), *map(int, cards), partials.cells[row].tobytes()

    def _same_cards(self, row: int) -> Array:
        """Which choices take, lose and draw as many cards as this one."""
        columns = self.partials.gained, self.partials.gone, self.partials.draws
        same: Array = np.logical_and.reduce([column == column[row] for column in columns])
        return same

    def _has_shortcut(self, row: int) -> bool:
        """Whether fewer moves do as well: more badges and fewer dangers are never worse."""
        partials, own_cells = self.partials, self.partials.cells[row]
        alike = (partials.length < partials.length[row]) & (partials.room == partials.room[row])
        cells = partials.cells[alike & self._same_cards(row)]
        same = (cells ^ own_cells) & (MAMMOTHS | CLOSED) == 0
        as_safe = (own_cells >= CLOSED) | (cells & DANGERS <= own_cells & DANGERS)
        return bool((same & as_safe & (cells & BADGE >= own_cells & BADGE)).all(axis=1).any())


def after_moves(view: State, moves: Iterable[Move]) -> State:
    """The position after a choice's moves, without the cards that they draw."""
    for move in moves:
        view = referee.apply(view, move)
        if view.draws_left:
            view = view._replace(phase=Phase.ACT, draws_left=0)
    return view


def _is_subsequence(part: Sequence[Move], whole: Sequence[Move]) -> bool:
    rest = iter(whole)
    return all(move in rest for move in part)
