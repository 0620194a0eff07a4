"""Plays games to their end by the policy, over dice that it makes up."""

from typing import NamedTuple

import numpy as np

from solvers.core.budget import Budget
from solvers.mammoth.advice import turns
from solvers.mammoth.advice.batch import LUCK, Games, lost, next_turn
from solvers.mammoth.advice.tables import Array
from solvers.mammoth.advice.value import PER_ESCAPE, PER_TURN, Judge

WIDTH = 24
_TURN_WORK = 1500  # a turn's fixed cost, in stops


class Rollouts(NamedTuple):
    worth: Array  # [start, rollout]; 0 for a loss
    stops: int  # how many were judged: a measure of work that is the same on every machine
    turns: int  # of the longest game

    @property
    def work(self) -> int:
        return self.stops + self.turns * _TURN_WORK

    def affordable(self, work: int) -> int:
        """How many more such rollouts from each start would bring the total to about `work` stops."""
        left = work - self.work - self.turns * _TURN_WORK
        return left * int(self.worth.shape[1]) // max(self.stops, 1)


def roll_out(
    judge: Judge, starts: Games, count: int, seed: int, budget: Budget, horizon: int | None = None
) -> Rollouts | None:
    """`count` games from each ended turn, the nth of each with the same luck. None if the budget runs out.

    A game that is still going after `horizon` turns takes the network's estimate.
    """
    worth = np.zeros(len(starts.turn) * count)
    live = np.arange(len(worth))
    games, rng = starts.rows(live // count), np.random.default_rng(seed)
    stops = played = 0
    for played in range(1, (horizon or judge.tables.rules.turn_limit) + 1):
        if budget.spent:
            return None
        worth[live] = 0
        games = next_turn(judge.tables, games, rng.random((count, LUCK))[live % count])
        going = np.flatnonzero(~lost(judge.tables, games))
        if not len(going):
            break
        live, (games, estimate, judged) = live[going], played_turn(judge, games.rows(going))
        stops += judged
        worth[live] = estimate * PER_TURN**played * PER_ESCAPE ** (games.escaped - starts.escaped[live // count])
        going = np.flatnonzero(judge.tables.doors_left(games.cells) > 0)
        games, live = games.rows(going), live[going]
    return Rollouts(worth.reshape(-1, count), stops, played)


def played_turn(judge: Judge, games: Games) -> tuple[Games, Array, int]:
    """The games after the policy's turn, their worth, and the number of stops judged."""
    stops = turns.stops_of(judge, games, WIDTH)
    worth = turns.worths(judge, games, stops)
    best = turns.best_of_each(stops, worth)
    return turns.stopped(games, stops.rows(best)), worth[best], len(worth)
