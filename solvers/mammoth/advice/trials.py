"""Choosing a line: where the game is in doubt, the policy's best few are played one turn further."""

from functools import lru_cache

import numpy as np

from solvers.core import chance
from solvers.core.budget import Budget
from solvers.mammoth.advice.batch import Games, lost, next_turn, spread_luck
from solvers.mammoth.advice.choices import Choices
from solvers.mammoth.advice.rollouts import played_turn
from solvers.mammoth.advice.value import Judge
from solvers.mammoth.state import State

_SURE = 0.98  # from this worth on, the trials change next to nothing
_SHORTLIST = 4
_MARGIN = 0.3  # of what the best line lacks to a worth of 1
_TRIALS = 64
_TRUST = 0.6  # the trials' share in a line's score; the network has the rest


def chosen(view: State, choices: Choices, budget: Budget) -> int:
    """The row to play. If the budget runs out, it is the network's first."""
    rows = _shortlist(choices)
    if len(rows) == 1:
        return rows[0]
    # No move changes this seed, so a line keeps its score while it is followed and the hint does not waver.
    seed, scores = chance.number(view.turn, "trials", view.escaped, *view.draw), []
    for row in rows:
        if budget.spent:
            return rows[0]
        # What is left of the hand is among the spent cards already.
        end = choices.ends([row])._replace(hand=np.zeros((1, 0), int))
        tried = _tried(choices.judge, tuple(tuple(column.flat) for column in end), seed)
        scores.append((1 - _TRUST) * choices.worth[row] + _TRUST * tried)
    return rows[int(np.argmax(scores))]


def _shortlist(choices: Choices) -> list[int]:
    ranked = choices.ranked()
    top = next(ranked)
    rows, best = {choices.outcome(top): top}, choices.worth[top]
    for row in ranked if 0 < best < _SURE else ():
        if len(rows) == _SHORTLIST or choices.worth[row] < best - _MARGIN * (1 - best):
            break
        rows.setdefault(choices.outcome(row), row)
    return list(rows.values())


@lru_cache(maxsize=64)  # each move of a turn asks about the same ends
def _tried(judge: Judge, end: tuple[tuple[int, ...], ...], seed: int) -> float:
    """The mean worth of the next turn's best line."""
    turn, room, cells, escaped, *piles = (np.tile(column, (_TRIALS, 1)) for column in end)
    ended = Games(turn[:, 0], room[:, 0], cells, escaped[:, 0], *piles)
    games = next_turn(judge.tables, ended, spread_luck(_TRIALS, seed))
    return float((played_turn(judge, games)[1] * ~lost(judge.tables, games)).mean())
