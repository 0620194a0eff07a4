"""The medium bot's search. It has a network of its own, whose best few turns are simulated one turn further."""

from functools import lru_cache

import numpy as np

from solvers.core import chance
from solvers.mammoth.evaluate.fast_rules.batch import BatchKey, batch_from, key_of, lost, next_turn, stratified_randoms
from solvers.mammoth.evaluate.network.value_model import ValueModel, network_in
from solvers.mammoth.evaluate.rollouts import play_turn
from solvers.mammoth.evaluate.turn_choices import TurnChoices
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.options import DATA
from solvers.mammoth.rules.state import Rules, State

WEIGHTS = DATA / "medium.npz"
_TURN_DISCOUNT, _WIDTH = 0.998, 24
_SAFE_VALUE = 0.98  # from this value on, looking ahead changes next to nothing
_SHORTLIST = 4
_MARGIN = 0.3  # how far a line may trail the best, as a share of the best's distance from a value of 1
_SAMPLES = 64
_LOOKAHEAD_WEIGHT = 0.6  # in a line's score; the network's own value has the rest


def best_turn(view: State) -> tuple[Move, ...]:
    choices = TurnChoices(view, _value_model_for(view.rules))
    rows = _shortlist(choices)
    if len(rows) == 1:
        return choices.moves(rows[0])
    # No move changes this seed, so a line keeps its score while it is followed.
    seed = chance.number(view.turn, "trials", view.escaped, *view.draw)
    next_values = np.array([_mean_next_value(view.rules, key_of(choices.ends([row])), seed) for row in rows])
    scores = (1 - _LOOKAHEAD_WEIGHT) * choices.values[rows] + _LOOKAHEAD_WEIGHT * next_values
    return choices.moves(rows[int(scores.argmax())])


@lru_cache(maxsize=2)
def _value_model_for(rules: Rules) -> ValueModel:
    return ValueModel(rules, network_in(WEIGHTS), _TURN_DISCOUNT, _WIDTH)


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
def _mean_next_value(rules: Rules, end: BatchKey, seed: int) -> float:
    """The value of the next turn's best line, averaged over samples of its dice and draws."""
    value_model = _value_model_for(rules)  # not an argument, or this cache would keep many of them, and each is large
    ended = batch_from(end).rows(np.zeros(_SAMPLES, int))
    games = next_turn(value_model.tables, ended, stratified_randoms(_SAMPLES, seed))
    return float((play_turn(value_model, games)[1] * ~lost(value_model.tables, games)).mean())
