"""Rollouts: simulated games with random dice, in which every turn is the one that the network values most."""

import math
from typing import NamedTuple

import numpy as np

from solvers.core.budget import Budget
from solvers.mammoth.evaluate import turn_search
from solvers.mammoth.evaluate.fast_rules.batch import (
    RANDOMS_PER_TURN,
    GameBatch,
    concatenated,
    draw_due,
    lost,
    next_turn,
    stratified_randoms,
)
from solvers.mammoth.evaluate.fast_rules.tables import Array
from solvers.mammoth.evaluate.network.value_model import ESCAPE_DISCOUNT, TURN_DISCOUNT, ValueModel
from solvers.mammoth.rules.state import MAX_HAND

WIDTH = 24
_DRAW_SAMPLES = 32
_MOST_DRAWS = 6  # times that a simulated turn stops to draw; later cards that draw bring nothing
_MOST_DRAWS_IN_SAMPLE = 2
_TURN_WORK = 1500  # a turn's fixed cost, in partial turns evaluated


class Rollouts(NamedTuple):
    values: Array  # [start, rollout]; 0 for a loss
    evaluated: int  # partial turns: a measure of work that is the same on every machine
    turns: int  # of the longest game

    @property
    def work(self) -> int:
        return self.evaluated + self.turns * _TURN_WORK

    def affordable(self, work: int) -> int:
        """How many more such rollouts from each start would bring the total work to about `work`."""
        left = work - self.work - self.turns * _TURN_WORK
        return left * int(self.values.shape[1]) // max(self.evaluated, 1)


def roll_out(
    value_model: ValueModel,
    starts: GameBatch,
    count: int,
    seed: int,
    budget: Budget,
    horizon: int | None = None,
    most_work: float = math.inf,
) -> Rollouts | None:
    """Play `count` games from each turn that has ended or is about to draw, the nth of each with the same dice.

    None if the budget or `most_work` runs out. A game that is still going after `horizon` turns takes the
    network's estimate.
    """
    values = np.zeros(len(starts.turn) * count)
    live = np.arange(len(values))
    games, rng = starts.rows(live // count), np.random.default_rng(seed)
    cards_rng = np.random.default_rng([seed, 1])  # draws in mid-turn differ in number, so they leave the dice alone
    games, values, evaluated = _finish_turn(value_model, games, values, cards_rng, _MOST_DRAWS)
    live = np.flatnonzero(value_model.tables.doors_left(games.cells) > 0)
    games, played = games.rows(live), 0
    for played in range(1, (horizon or value_model.tables.rules.turn_limit) + 1):
        if budget.spent or evaluated + played * _TURN_WORK > most_work:
            return None
        values[live] = 0
        games = next_turn(value_model.tables, games, rng.random((count, RANDOMS_PER_TURN))[live % count])
        unfinished = np.flatnonzero(~lost(value_model.tables, games))
        if not len(unfinished):
            break
        live, (games, estimate, more) = live[unfinished], play_turn(value_model, games.rows(unfinished), cards_rng)
        evaluated += more
        values[live] = (
            estimate * TURN_DISCOUNT**played * ESCAPE_DISCOUNT ** (games.escaped - starts.escaped[live // count])
        )
        unfinished = np.flatnonzero(value_model.tables.doors_left(games.cells) > 0)
        games, live = games.rows(unfinished), live[unfinished]
    return Rollouts(values.reshape(-1, count), evaluated, played)


def play_turn(
    value_model: ValueModel, games: GameBatch, rng: np.random.Generator | None = None, draws: int = _MOST_DRAWS
) -> tuple[GameBatch, Array, int]:
    """The games after the network's best turn, their values, and the number of partial turns evaluated.

    `rng` deals the cards that are drawn in mid-turn, which happens at most `draws` times.
    """
    partials = turn_search.partial_turns(value_model, games, WIDTH)
    values = turn_search.values_of(value_model, games, partials)
    best = turn_search.best_per_game(partials, values)
    if not draws:
        ends = turn_search.games_after(games, partials.rows(best))
        return ends._replace(due=ends.due * 0), values[best], len(values)
    best = turn_search.up_to_first_draw(partials, best)
    after = turn_search.games_after(games, partials.rows(best))
    ends, end_values, more = _finish_turn(value_model, after, values[best], rng, draws)
    return ends, end_values, len(values) + more


def _finish_turn(
    value_model: ValueModel, games: GameBatch, values: Array, rng: np.random.Generator | None, draws: int
) -> tuple[GameBatch, Array, int]:
    """As `play_turn`, for those of the games that have cards due. The others keep their values."""
    if not len(rows := np.flatnonzero(games.due)):
        return games, values, 0
    rng = rng or np.random.default_rng(0)
    drawn = draw_due(games.rows(rows), rng.random((len(rows), MAX_HAND)))
    ends, end_values, evaluated = play_turn(value_model, drawn, rng, draws - 1)
    places = np.arange(len(values))
    places[rows] = len(values) + np.arange(len(rows))
    return (
        concatenated([games, ends]).rows(places),
        np.concatenate([values, end_values])[places],
        evaluated + _TURN_WORK,
    )


def values_before_draw(value_model: ValueModel, games: GameBatch) -> Array:
    """For games that have cards due, the mean value of the turn's best end, over the same samples of those cards."""
    count = len(games.turn)
    randoms = np.tile(stratified_randoms(_DRAW_SAMPLES, 0, MAX_HAND), (count, 1))
    drawn = draw_due(games.rows(np.arange(count).repeat(_DRAW_SAMPLES)), randoms)
    means = play_turn(value_model, drawn, draws=_MOST_DRAWS_IN_SAMPLE)[1].reshape(count, -1).mean(axis=1)
    values: Array = np.minimum(means, math.sqrt(TURN_DISCOUNT))  # a win in every sample ranks below a certain one
    return values
