"""The prospects of simulated battles: exact once they are decided, and otherwise by the network."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solvers.chests.evaluate.network.features import SEATS, Features, features, rounds_to_win, seat_order
from solvers.chests.evaluate.simulator import rules
from solvers.chests.evaluate.simulator.battles import Battles, Stage
from solvers.chests.evaluate.simulator.roster import Floats, Indices
from solvers.chests.rules.scoring import WINNING_SCORE

WEIGHTS = Path(__file__).parents[2] / "data" / "value.npz"

# The rows of a table of prospects: each seat's chance of winning, that of a draw, and each seat's final lead.
DRAW, LEADS = SEATS, SEATS + 1
ROWS = LEADS + SEATS
LEAD_UNIT = 4.0  # victory points
# Where a win is 1. A draw is easy to engineer: if it were worth a third, strong bots would draw nine games in ten.
DRAW_WORTH = 0.1
POINT_WORTH = 0.02  # of a victory point of final lead
_SINGLE_THREAD = 250_000  # multiplications: BLAS gives a larger product to threads, which are slow to wake


class Network(NamedTuple):
    """Two layers read each chest beside the whole game. Their sum over the chests goes through a third."""

    chest: Floats
    whole: Floats
    second: Floats
    pooled: Floats
    whole_again: Floats
    last: Floats


class Layers(NamedTuple):
    """What each layer gave, which training needs too."""

    first: Floats  # by unit, chest and battle
    second: Floats
    third: Floats
    prospects: Floats  # with the seats in the order of the features


@cache
def trained_network() -> Network:
    with np.load(WEIGHTS) as stored:
        return Network(*(stored[name].astype(np.float32) for name in Network._fields))


def forward(network: Network, inputs: Features) -> Layers:
    first = _product(network.chest, inputs.chests) + _product(network.whole, inputs.whole)[:, None]
    second = _product(network.second, np.maximum(first, 0, out=first))
    pooled = np.maximum(second, 0, out=second).sum(axis=1)
    third = np.maximum(_product(network.pooled, pooled) + _product(network.whole_again, inputs.whole), 0)
    prospects = _product(network.last, third)
    chances = np.exp(prospects[:LEADS] - prospects[:LEADS].max(axis=0))
    prospects[:LEADS] = chances / chances.sum(axis=0)
    return Layers(first, second, third, prospects)


def _product(weights: Floats, inputs: Floats) -> Floats:
    flat, step = inputs.reshape(len(inputs), -1), max(1, _SINGLE_THREAD // weights.size)
    parts = [weights @ flat[:, start : start + step] for start in range(0, flat.shape[1], step)]
    return np.concatenate(parts, axis=1).reshape(len(weights), *inputs.shape[1:])


def prospects(network: Network, battles: Battles) -> Floats:
    """By row and battle, with the seats in their own order."""
    order, columns, players = seat_order(battles), np.arange(len(battles)), battles.roster.players
    relative = forward(network, features(battles)).prospects
    found = np.zeros_like(relative)
    found[order, columns], found[DRAW] = relative[:players], relative[DRAW]
    found[:LEADS] /= found[:LEADS].sum(axis=0)
    found[LEADS + order, columns] = relative[LEADS : LEADS + players]
    if len(decided := np.flatnonzero(battles.is_decided)):
        found[:, decided] = results(battles.take(decided))
    return found


def results(battles: Battles) -> Floats:
    """The prospects of battles in which no chest changes hands any more."""
    players = battles.roster.players
    rounds = np.minimum(rounds_to_win(battles).min(axis=0), battles.roster.rules.round_limit + 1 - battles.turn)
    score = battles.score + rules.income(battles) * rounds * (battles.stage != Stage.OVER)
    leaders = score >= WINNING_SCORE
    found = np.zeros((ROWS, len(battles)), np.float32)
    found[DRAW] = leaders.sum(axis=0) != 1
    found[:players] = leaders * (1 - found[DRAW])
    second, best = np.sort(score, axis=0)[-2:]
    found[LEADS : LEADS + players] = (score - np.where(score == best, second, best)) / LEAD_UNIT
    return found


def worth(found: Floats, seats: Indices | int) -> Floats:
    """The blended value of each column of prospects, to a seat."""
    columns = np.arange(found.shape[1])
    value: Floats = found[seats, columns] + DRAW_WORTH * found[DRAW]
    value += POINT_WORTH * LEAD_UNIT * found[LEADS + seats, columns]
    return value
