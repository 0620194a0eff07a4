"""Ratings on the Elo scale, fitted to all the games at once, so that the order of the games does not matter.

At a table, a bot's chance of winning is its strength over the sum of the strengths there (Bradley and Terry's model,
and Luce's for more than two). A weak prior keeps the rating of a bot that never wins, or never loses, finite.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solvers.core.intervals import Z

AVERAGE = 1500
_POINTS = 400 / math.log(10)  # for a unit of log-strength
_PRIOR_POINTS = 500  # the standard deviation of the prior
_MOST_STEPS = 200


class Estimate(NamedTuple):
    """With its 95 % interval."""

    rating: float
    low: float
    high: float


def fit(count: int, tables: Sequence[Sequence[int]], points: Sequence[Sequence[float]]) -> list[Estimate]:
    """For each game, `tables` has the bots' numbers, and `points` how they shared its one point.

    A bot alone at its table plays against the game itself, which gets the rest of the point.
    """
    seats, scored = np.array(tables), np.array(points, dtype=float)
    if seats.shape[1] == 1:
        seats, scored = np.hstack([seats, np.full_like(seats, count)]), np.hstack([scored, 1 - scored])
    size, precision = count + 1, (_POINTS / _PRIOR_POINTS) ** 2
    strengths = np.zeros(size)
    for _ in range(_MOST_STEPS):  # Newton's method
        chances = np.exp(strengths[seats])
        chances /= chances.sum(axis=1, keepdims=True)
        slope, curvature = -precision * strengths, precision * np.eye(size)
        np.add.at(slope, seats, scored - chances)
        np.add.at(curvature, (seats, seats), chances)
        np.add.at(curvature, (seats[:, :, None], seats[:, None, :]), -chances[:, :, None] * chances[:, None, :])
        step = np.linalg.solve(curvature, slope)
        strengths += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break
    # Only differences are known, so each rating and its error are taken from the bots' average.
    from_average = np.eye(count) - 1 / count
    ratings = AVERAGE + _POINTS * from_average @ strengths[:count]
    variances = np.diag(from_average @ np.linalg.inv(curvature)[:count, :count] @ from_average)
    margins = Z * _POINTS * np.sqrt(variances.clip(0))
    return [Estimate(float(r), float(r - m), float(r + m)) for r, m in zip(ratings, margins, strict=True)]
