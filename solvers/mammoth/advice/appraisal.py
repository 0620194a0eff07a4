"""A review's figures: the network's values as chances, with paired rollouts where it sees a gap."""

import math
from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from solvers.core import chance
from solvers.core.budget import Budget
from solvers.core.evaluator import Comparison, Estimate
from solvers.core.intervals import Z
from solvers.mammoth import rules
from solvers.mammoth.advice.batch import Games, games_of, joined, lost, next_turn, spread_luck
from solvers.mammoth.advice.choices import Choices
from solvers.mammoth.advice.rollouts import played_turn, roll_out
from solvers.mammoth.advice.value import as_chance, judge_of
from solvers.mammoth.game import GAME
from solvers.mammoth.state import Phase, State

_DOUBT = 0.08  # the network's error in one position, at even odds
_GAP_DOUBT = 0.03  # the same for two lines of one turn, which share most of it
_LEAST_GAP = 0.005
_TRIALS, _HORIZON = 64, 3
_SAMPLES = 192


class _Turn(NamedTuple):
    """The best way to finish a turn."""

    first: str
    chance: float
    end: Games
    wins: bool


class MammothAppraiser:
    def chance(self, state: State, seat: int, /) -> Estimate:
        view = GAME.view(state, seat)
        value = _best_turn(view).chance if view.phase is Phase.ACT and not view.over else _expected(view)
        return Estimate(value, _DOUBT * _spread(value))

    def compare(self, view: State, move: str, /) -> Comparison:
        best, played = _best_turn(view), _turn_after(view, GAME.normalize_move(view, move))
        gap = best.chance - played.chance
        if gap <= 0 or played.first == best.first:
            value = max(best.chance, played.chance)
            return Comparison(value, value, None, 0.0)
        error = _GAP_DOUBT * _spread(best.chance - gap / 2)
        if not best.wins:
            error += _LEAST_GAP
            if gap > error:
                gap, noise = _paired_gap(view, best, played)
                error = math.hypot(error, noise)
        gap = min(max(gap, 0.0), best.chance)
        return Comparison(best.chance - gap, best.chance, best.first if gap else None, error)

    def luck(self, before: State, after: State, seat: int, /) -> float:
        return _expected(GAME.view(after, seat)) - _expected(GAME.view(before, seat))


def _spread(value: float) -> float:
    """An error that is even in log odds shrinks towards certainty."""
    return 4 * value * (1 - value)


@lru_cache(maxsize=256)
def _best_turn(view: State) -> _Turn:
    choices = Choices(view)
    row = next(choices.ranked())
    wins = bool(choices.wins[row])
    value = 1.0 if wins else float(as_chance(choices.worth[row]))
    return _Turn(str(choices.moves(row)[0]), value, choices.ends([row]), wins)


def _turn_after(view: State, move: str) -> _Turn:
    after = GAME.apply(view, move)
    if after.won:
        return _Turn(move, 1.0, games_of(after), wins=True)
    if move != "end":
        return _best_turn(after)._replace(first=move)
    end = games_of(view)
    worth = judge_of(view.rules).worth(end, np.zeros(1, int), end.room, end.cells)
    return _Turn(move, float(as_chance(worth)[0]), end, wins=False)


def _paired_gap(view: State, best: _Turn, played: _Turn) -> tuple[float, float]:
    """The mean lead of the best turn over the same made-up dice, and the half-width of its 95 % interval."""
    ends = joined([best.end, played.end._replace(hand=best.end.hand)])  # what is left of a hand is discarded
    trials = roll_out(judge_of(view.rules), ends, _TRIALS, _seed(view), Budget(), _HORIZON)
    assert trials is not None
    gaps = np.subtract(*as_chance(trials.worth))
    return float(gaps.mean()), Z * float(gaps.std(ddof=1)) / math.sqrt(_TRIALS)


@lru_cache(maxsize=256)
def _expected(view: State) -> float:
    """The mean chance at the next decision. One search values what came and what might have, so luck has no bias."""
    if view.over:
        return float(view.won)
    judge = judge_of(view.rules)
    count = 1 if view.phase is Phase.ACT else _SAMPLES
    games = _herded(view) if view.phase is Phase.HERD and not view.hand else _dealt(view, count)
    going = np.flatnonzero(~lost(judge.tables, games))
    if not len(going):
        return 0.0
    ends, worth, _ = played_turn(judge, games.rows(going))
    return float(np.where(judge.tables.doors_left(ends.cells) > 0, as_chance(worth), 1).sum()) / count


def _herded(view: State) -> Games:
    """After samples of a turn's dice and draws."""
    starts = games_of(view._replace(turn=view.turn - 1)).rows(np.zeros(_SAMPLES, int))
    return next_turn(judge_of(view.rules).tables, starts, spread_luck(_SAMPLES, _seed(view)))


def _dealt(view: State, count: int) -> Games:
    """The referee's way to the next decision, for the runs that the fast rules lack, such as the set-up."""
    rng = Random(_seed(view))
    return _stacked(_at_decision(view, rng) for _ in range(count))


def _stacked(states: Iterable[State]) -> Games:
    # A game that is lost on the way has drawn no hand, and must still make a row of the same width.
    listed = list(states)
    hand = max((state.hand for state in listed), key=len)
    return joined(games_of(state._replace(hand=hand) if state.over else state) for state in listed)


def _at_decision(state: State, rng: Random) -> State:
    while steps := rules.outcomes(state):
        moves, weights = zip(*steps, strict=True)
        state = rules.apply(state, rng.choices(moves, weights)[0])
    return state


def _seed(view: State) -> int:
    return chance.number(view.turn, "appraisal", view.room, view.mammoths, view.dangers, view.draw)
