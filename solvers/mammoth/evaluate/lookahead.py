"""Choosing a turn. Where the game is in doubt, the network's best few turns are simulated one turn further."""

from functools import lru_cache

import numpy as np

from solvers.core import chance
from solvers.core.budget import Budget
from solvers.mammoth.evaluate.fast_rules.batch import GameBatch, lost, next_turn, stratified_randoms
from solvers.mammoth.evaluate.network.value_model import value_model_for
from solvers.mammoth.evaluate.rollouts import play_turn
from solvers.mammoth.evaluate.turn_choices import TurnChoices
from solvers.mammoth.rules.state import Rules, State

_SAFE_VALUE = 0.98  # from this value on, looking ahead changes next to nothing
_SHORTLIST = 4
_MARGIN = 0.3  # how far a line may trail the best, as a share of the best's distance from a value of 1
_SAMPLES = 64
_LOOKAHEAD_WEIGHT = 0.6  # in a line's score; the network's own value has the rest


def choose(view: State, choices: TurnChoices, budget: Budget) -> int:
    """The row of `choices` to play. If the budget runs out, it is the one that the network ranks first."""
    rows = _shortlist(choices)
    if len(rows) == 1:
        return rows[0]
    # No move changes this seed, so a line keeps its score while it is followed and the hint does not waver.
    seed, scores = chance.number(view.turn, "trials", view.escaped, *view.draw), []
    for row in rows:
        if budget.spent:
            return rows[0]
        # What is left of the hand is among the discards already.
        end = choices.ends([row])
        end = end._replace(hand=np.zeros((1, 0), int), held=end.held * 0)
        next_value = _mean_next_value(view.rules, tuple(tuple(column.flat) for column in end), seed)
        scores.append((1 - _LOOKAHEAD_WEIGHT) * choices.values[row] + _LOOKAHEAD_WEIGHT * next_value)
    return rows[int(np.argmax(scores))]


def _shortlist(choices: TurnChoices) -> list[int]:
    ranked = choices.ranked()
    top = next(ranked)
    rows, best = {choices.outcome(top): top}, choices.values[top]
    for row in ranked if 0 < best < _SAFE_VALUE and not choices.draws[top] else ():
        if len(rows) == _SHORTLIST or choices.values[row] < best - _MARGIN * (1 - best):
            break
        if not choices.draws[row]:  # such a line has been sampled already
            rows.setdefault(choices.outcome(row), row)
    return list(rows.values())


@lru_cache(maxsize=64)  # each move of a turn asks about the same ends
def _mean_next_value(rules: Rules, end: tuple[tuple[int, ...], ...], seed: int) -> float:
    """The value of the next turn's best line, averaged over samples of its dice and draws."""
    value_model = value_model_for(rules)  # not an argument, or this cache would keep many of them, and each is large
    turn, room, cells, escaped, *piles = (np.tile(column, (_SAMPLES, 1)) for column in end)
    ended = GameBatch(turn[:, 0], room[:, 0], cells, escaped[:, 0], *piles)
    games = next_turn(value_model.tables, ended, stratified_randoms(_SAMPLES, seed))
    return float((play_turn(value_model, games)[1] * ~lost(value_model.tables, games)).mean())
