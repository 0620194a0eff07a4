"""The search of one position. The network ranks its turns, and the *contenders* for first place are simulated further.

A contender's prospects depend only on where it ends, so they stay the same while its moves are played.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import islice
from typing import NamedTuple

import numpy as np

from solvers.core import chance
from solvers.core.analysis import Analysis, Outlook, Turn, estimated, ranked
from solvers.mammoth.evaluate import blend
from solvers.mammoth.evaluate.fast_rules.batch import BatchKey, batch_from, batch_of, key_of
from solvers.mammoth.evaluate.fast_rules.tables import Array
from solvers.mammoth.evaluate.network.value_model import ESCAPES, TURNS, WIN, mean_prospects, sigmoid, value_model_for
from solvers.mammoth.evaluate.next_turn_win import next_turn_wins
from solvers.mammoth.evaluate.rollouts import before_draw, roll_out
from solvers.mammoth.evaluate.turn_choices import TurnChoices
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.state import Rules, State

_LISTED = 10  # turns in an analysis
_CONTENDERS = 4
_MARGIN = 1.5  # how far a contender may trail, in errors of a gap
_SAMPLES = 96
_MAYBE_CERTAIN = 1.5  # more turns, by the network, under which a win next turn may be certain
_NETWORK_SAMPLES = 40  # the network's own estimate counts as much as so many samples


class _Line(NamedTuple):
    moves: tuple[str, ...]
    end: BatchKey
    prospects: Array  # by the network alone, unless they are exact
    wins: bool  # in this turn
    is_exact: bool  # in its chance and its turns

    @property
    def is_lost(self) -> bool:
        return self.is_exact and not self.prospects[WIN]


class Lookahead:
    """Ten times the effort simulates about ten times as many turns: a turn deeper, and for more contenders."""

    def __init__(self, view: State, effort: float) -> None:
        self._view, self._choices = view, TurnChoices(view)
        self._depth = 1 + max(0, int(math.log10(effort)))
        self._breadth = (1 + self._depth) / 2
        self._samples = max(2, round(_SAMPLES * effort / self._depth / self._breadth))
        lines, self._is_settled = _best_lines(view, self._choices), False
        self._proves_losses = not all(line.is_lost for line in lines)
        if not self._proves_losses and (last_hope := next_turn_wins(view.rules).best_choice(view, self._choices)):
            row, hope = last_hope
            lines += _lines(view, self._choices, [row] if hope else [])
            self._proves_losses, self._is_settled = True, not hope
        best_chance = max(float(line.prospects[WIN]) for line in lines)
        self._worth = blend.turn_worth(best_chance)
        self._error = blend.gap_error(best_chance, self._worth)
        self._lines = sorted(lines, key=lambda line: (not line.wins, -self._blended(line)))
        self._first = self._lines[0]
        self._simulated = {line.end: self._simulate(line) for line in self._contenders()}

    def analysis(self) -> Analysis:
        return ranked(map(self._turn, self._lines), self._error, self._is_settled)

    def best_turn_from(self, moves: tuple[str, ...]) -> Turn:
        after = reduce(GAME.apply, moves[:-1] if moves[-1] == "end" else moves, self._view)
        if after.won or after.draws_left or moves[-1] == "end":
            value_model, end = value_model_for(after.rules), batch_of(after)
            prospects = before_draw(value_model, end)[1] if after.draws_left else value_model.prospects(end)
            return self._turn(_line(after, moves, key_of(end), prospects[0], after.won))
        lines = _best_lines(after, TurnChoices(after))
        return ranked((self._turn(line._replace(moves=moves + line.moves)) for line in lines), self._error).best

    def _blended(self, line: _Line) -> float:
        return float(blend.blended(line.prospects, self._worth))

    def _contenders(self) -> Iterator[_Line]:
        if self._first.is_exact:
            return iter(())
        least = self._blended(self._first) - _MARGIN * self._breadth * self._error
        close = (line for line in self._lines if self._blended(line) >= least and not line.is_exact)
        return islice(close, round(_CONTENDERS * self._breadth))

    def _simulate(self, line: _Line) -> Array:
        # No move changes this seed, so the hint does not waver while it is followed.
        seed = chance.number(self._view.turn, "lookahead", self._view.escaped, self._depth, *self._view.draw)
        if self._view.turn + 1 >= self._view.rules.turn_limit:  # the network has nothing to add, or to steady
            return _mean_rollout(self._view.rules, line.end, 3 * self._samples, self._depth, seed)
        simulated = _mean_rollout(self._view.rules, line.end, self._samples, self._depth, seed)
        return mean_prospects(np.array([line.prospects, simulated]), np.array([_NETWORK_SAMPLES, self._samples]))

    def _turn(self, line: _Line) -> Turn:
        if line.is_lost:  # where a better turn may have been missed, the verdict must stay an estimate
            return Turn(line.moves, Outlook(0.0, proved=True) if self._proves_losses else Outlook(estimated(0)))
        is_won = line.is_exact and line.prospects[WIN] == 1
        return Turn(line.moves, blend.outlook_of(self._view, self._prospects(line), self._worth, is_won))

    def _prospects(self, line: _Line) -> Array:
        """A line that is no contender keeps the gap to the network's first choice that the network gives it."""
        if line.is_exact or self._first.is_exact:
            return line.prospects
        if line.end in self._simulated:
            return self._simulated[line.end]
        before, after = self._first.prospects, self._simulated[self._first.end]
        moved: Array = np.maximum(line.prospects + after - before, 0)
        moved[TURNS] = max(moved[TURNS], line.moves[-1] == "end")
        moved[WIN] = sigmoid(_logit(line.prospects[WIN]) + _logit(after[WIN]) - _logit(before[WIN]))
        return moved


def _best_lines(view: State, choices: TurnChoices) -> list[_Line]:
    """The best choices with different results. All wins count as one result."""
    by_result: dict[object, int] = {}
    for row in choices.ranked():
        by_result.setdefault(None if choices.wins[row] else choices.outcome(row), row)
        if len(by_result) == _LISTED:
            break
    return _lines(view, choices, list(by_result.values()))


def _lines(view: State, choices: TurnChoices, rows: list[int]) -> list[_Line]:
    if not rows:
        return []
    ends, prospects = choices.ends(rows), choices.prospects(rows)
    keys = (key_of(ends.rows(np.array([n]))) for n in range(len(rows)))
    return [
        _line(view, tuple(map(str, choices.moves(row))), key, each, bool(choices.wins[row]))
        for row, key, each in zip(rows, keys, prospects, strict=True)
    ]


def _line(view: State, moves: tuple[str, ...], end: BatchKey, prospects: Array, wins: bool) -> _Line:
    if wins or (exact := _exact_chance(view, end, prospects)) is None:
        return _Line(moves, end, prospects, wins, is_exact=wins)
    return _Line(moves, end, np.array([float(exact), 1, prospects[ESCAPES]]), wins, is_exact=True)


def _exact_chance(view: State, end: BatchKey, prospects: Array) -> Fraction | None:
    """The chance of winning next turn is the whole chance if no turn follows that one, or if it is 1."""
    is_late = view.turn + 1 >= view.rules.turn_limit
    if not is_late and prospects[TURNS] > _MAYBE_CERTAIN:
        return None
    exact = next_turn_wins(view.rules).chance(end, is_seeded=True)
    return exact if is_late or exact == 1 else None


@lru_cache(maxsize=256)  # each move of a turn asks about the same ends
def _mean_rollout(rules: Rules, end: BatchKey, samples: int, depth: int, seed: int) -> Array:
    # The value model is not an argument, or this cache would keep many of them, and each is large.
    return mean_prospects(roll_out(value_model_for(rules), batch_from(end), samples, depth, seed))


def _logit(chance: Array) -> Array:
    logit: Array = np.log((chance + 1e-9) / (1 - chance + 1e-9))
    return logit
