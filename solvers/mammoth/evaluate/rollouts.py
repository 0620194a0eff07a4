"""Rollouts: simulated games with random dice, in which every turn is the one that the network values most."""

import math
from typing import NamedTuple

import numpy as np

from solvers.core.budget import Budget
from solvers.mammoth.evaluate import turn_search
from solvers.mammoth.evaluate.fast_rules.batch import RANDOMS_PER_TURN, GameBatch, lost, next_turn
from solvers.mammoth.evaluate.fast_rules.tables import Array
from solvers.mammoth.evaluate.network.value_model import ESCAPE_DISCOUNT, TURN_DISCOUNT, ValueModel

WIDTH = 24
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
    """Play `count` games from each ended turn, the nth of each with the same dice.

    None if the budget or `most_work` runs out. A game that is still going after `horizon` turns takes the
    network's estimate.
    """
    values = np.zeros(len(starts.turn) * count)
    live = np.arange(len(values))
    games, rng = starts.rows(live // count), np.random.default_rng(seed)
    evaluated = played = 0
    for played in range(1, (horizon or value_model.tables.rules.turn_limit) + 1):
        if budget.spent or evaluated + played * _TURN_WORK > most_work:
            return None
        values[live] = 0
        games = next_turn(value_model.tables, games, rng.random((count, RANDOMS_PER_TURN))[live % count])
        unfinished = np.flatnonzero(~lost(value_model.tables, games))
        if not len(unfinished):
            break
        live, (games, estimate, more) = live[unfinished], play_turn(value_model, games.rows(unfinished))
        evaluated += more
        values[live] = (
            estimate * TURN_DISCOUNT**played * ESCAPE_DISCOUNT ** (games.escaped - starts.escaped[live // count])
        )
        unfinished = np.flatnonzero(value_model.tables.doors_left(games.cells) > 0)
        games, live = games.rows(unfinished), live[unfinished]
    return Rollouts(values.reshape(-1, count), evaluated, played)


def play_turn(value_model: ValueModel, games: GameBatch) -> tuple[GameBatch, Array, int]:
    """The games after the network's best turn, their values, and the number of partial turns evaluated."""
    partials = turn_search.partial_turns(value_model, games, WIDTH)
    values = turn_search.values_of(value_model, games, partials)
    best = turn_search.best_per_game(partials, values)
    return turn_search.games_after(games, partials.rows(best)), values[best], len(values)
