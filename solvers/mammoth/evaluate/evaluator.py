"""The figures of a review: chances of winning, from the network's values.

Where the network prefers another move to the one played, rollouts over the same dice measure the gap.
"""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from solvers.core import chance
from solvers.core.budget import Budget
from solvers.core.evaluator import Comparison, Estimate
from solvers.core.intervals import Z
from solvers.mammoth.evaluate.fast_rules.batch import (
    GameBatch,
    batch_of,
    concatenated,
    lost,
    next_turn,
    stratified_randoms,
)
from solvers.mammoth.evaluate.network.value_model import as_chance, value_model_for
from solvers.mammoth.evaluate.rollouts import play_turn, roll_out, values_before_draw
from solvers.mammoth.evaluate.turn_choices import TurnChoices
from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.state import Phase, State

_VALUE_ERROR = 0.08  # the network's error in one position, at even odds
_GAP_ERROR = 0.03  # its error in the gap between two lines of one turn, where most of it cancels
_LEAST_GAP = 0.005
_ROLLOUTS, _HORIZON = 64, 3
_SAMPLES = 192


class _BestTurn(NamedTuple):
    """The best way to finish a turn."""

    first: str
    chance: float
    end: GameBatch
    wins: bool


class MammothEvaluator:
    """Implements the `Evaluator` protocol."""

    def chance(self, state: State, seat: int, /) -> Estimate:
        view = GAME.view(state, seat)
        value = _best_turn(view).chance if view.phase is Phase.ACT and not view.over else _expected_chance(view)
        return Estimate(value, _VALUE_ERROR * _error_scale(value))

    def compare(self, view: State, move: str, /) -> Comparison:
        card = view.rules.card.get(notation.parse(view.rules, move).verb)
        if card and card.is_by_hand:  # only its player knows what it does, so it is not judged
            return Comparison(_best_turn(view).chance, _best_turn(view).chance, None, 0.0)
        best, played = _best_turn(view), _turn_after(view, GAME.normalize_move(view, move))
        gap = best.chance - played.chance
        if gap <= 0 or played.first == best.first:
            value = max(best.chance, played.chance)
            return Comparison(value, value, None, 0.0)
        error = _GAP_ERROR * _error_scale(best.chance - gap / 2)
        if not best.wins:
            error += _LEAST_GAP
            if gap > error:
                gap, noise = _paired_gap(view, best, played)
                error = math.hypot(error, noise)
        gap = min(max(gap, 0.0), best.chance)
        return Comparison(best.chance - gap, best.chance, best.first if gap else None, error)

    def luck(self, before: State, after: State, seat: int, /) -> float:
        return _expected_chance(GAME.view(after, seat)) - _expected_chance(GAME.view(before, seat))


def _error_scale(value: float) -> float:
    """The network's error is about constant in log odds, so as a probability it shrinks towards 0 and 1."""
    return 4 * value * (1 - value)


@lru_cache(maxsize=256)
def _best_turn(view: State) -> _BestTurn:
    choices = TurnChoices(view)
    row = next(choices.ranked())
    wins = bool(choices.wins[row])
    value = 1.0 if wins else float(as_chance(choices.values[row]))
    return _BestTurn(str(choices.moves(row)[0]), value, choices.ends([row]), wins)


def _turn_after(view: State, move: str) -> _BestTurn:
    after = GAME.apply(view, move)
    if after.won:
        return _BestTurn(move, 1.0, batch_of(after), wins=True)
    if after.draws_left:
        due = batch_of(after)
        return _BestTurn(
            move, float(as_chance(values_before_draw(value_model_for(view.rules), due))[0]), due, wins=False
        )
    if move != "end":
        return _best_turn(after)._replace(first=move)
    end = batch_of(view)
    values = value_model_for(view.rules).evaluate(end, np.zeros(1, int), end.room, end.cells)
    return _BestTurn(move, float(as_chance(values)[0]), end, wins=False)


def _paired_gap(view: State, best: _BestTurn, played: _BestTurn) -> tuple[float, float]:
    """The mean lead of the best turn over the same simulated dice, and the half-width of its 95 % interval."""
    ends = concatenated([best.end, played.end])
    rollouts = roll_out(value_model_for(view.rules), ends, _ROLLOUTS, _seed(view), Budget(), _HORIZON)
    assert rollouts is not None
    gaps = np.subtract(*as_chance(rollouts.values))
    return float(gaps.mean()), Z * float(gaps.std(ddof=1)) / math.sqrt(_ROLLOUTS)


@lru_cache(maxsize=256)
def _expected_chance(view: State) -> float:
    """The mean chance of winning at the next decision.

    The same search values what was rolled and what might have been, so the measure of luck has no bias.
    """
    if view.over:
        return float(view.won)
    value_model = value_model_for(view.rules)
    count = 1 if view.phase is Phase.ACT else _SAMPLES
    games = (
        _sample_by_fast_rules(view) if view.phase is Phase.HERD and not view.hand else _sample_by_referee(view, count)
    )
    alive = np.flatnonzero(~lost(value_model.tables, games))
    if not len(alive):
        return 0.0
    ends, values, _ = play_turn(value_model, games.rows(alive))
    return float(np.where(value_model.tables.doors_left(ends.cells) > 0, as_chance(values), 1).sum()) / count


def _sample_by_fast_rules(view: State) -> GameBatch:
    """Samples of the position after a turn's dice and draws."""
    starts = batch_of(view._replace(turn=view.turn - 1)).rows(np.zeros(_SAMPLES, int))
    return next_turn(value_model_for(view.rules).tables, starts, stratified_randoms(_SAMPLES, _seed(view)))


def _sample_by_referee(view: State, count: int) -> GameBatch:
    """Samples of the next decision, from phases that the fast rules cannot start in, such as the set-up."""
    rng = Random(_seed(view))
    return concatenated(batch_of(_at_decision(view, rng)) for _ in range(count))


def _at_decision(state: State, rng: Random) -> State:
    while steps := referee.outcomes(state):
        moves, weights = zip(*steps, strict=True)
        state = referee.apply(state, rng.choices(moves, weights)[0])
    return state


def _seed(view: State) -> int:
    return chance.number(view.turn, "appraisal", view.room, view.mammoths, view.dangers, view.draw)
