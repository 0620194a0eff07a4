"""What a position is worth when its turn ends: a small network, trained by `benchmarks.mammoth_train`.

It gives the chance of winning and the delay to the game's end. A win is worth 1, less a little for each further turn
and escape, so that of two safe lines the quicker is preferred.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from solvers.core.curves import curves_in
from solvers.mammoth.advice import features
from solvers.mammoth.advice.batch import Games
from solvers.mammoth.advice.features import product
from solvers.mammoth.advice.tables import CELLS, Array, tables_of
from solvers.mammoth.options import DATA
from solvers.mammoth.state import Rules

WEIGHTS = DATA / "value.npz"
CURVES_FILE = DATA / "curves.json"
PER_TURN = 0.998
ESCAPE_DELAY = 0.3  # in turns
PER_ESCAPE = PER_TURN**ESCAPE_DELAY
DELAY_UNIT = 8  # turns, in the network's second output
_CACHED_ROWS = 512  # so many rows of the first layer stay in the processor's cache
_USUAL_DELAY, _SUREST = 5, 0.9995


class Network(NamedTuple):
    rooms: Array
    doors: Array
    context: Array
    first_bias: Array
    second: Array
    second_bias: Array
    last: Array
    last_bias: Array


class Judge:
    """The network, fitted to one set of rules."""

    def __init__(self, rules: Rules, network: Network) -> None:
        self.tables = tables_of(rules)
        self.network = network
        self.rooms = features.room_features(rules)
        self.cards = features.card_features(rules)
        self._by_cell = product(self.rooms.reshape(-1, len(network.rooms)), network.rooms)
        self._by_doors = features.DOORS @ network.doors + network.first_bias

    def outlook(self, games: Games, game: Array, room: Array, cells: Array) -> tuple[Array, Array]:
        """The chance and the delay after ending the turn on each board, with the cards and tracks of its game."""
        net, rules = self.network, self.tables.rules
        doors = self.tables.doors_left(cells).clip(0)
        context = product(features.context_features(rules, self.cards, games), net.context)
        outputs = np.empty((len(game), len(net.last_bias)))
        for start in range(0, len(game), _CACHED_ROWS):
            part = slice(start, start + _CACHED_ROWS)
            hidden = context.take(game[part], axis=0) + self._by_doors.take(doors[part], axis=0)
            for n in range(6):
                hidden += self._by_cell.take((room[part] * 6 + n) * len(CELLS) + cells[part, n], axis=0)
            hidden = product(np.maximum(hidden, 0, out=hidden), net.second) + net.second_bias
            outputs[part] = product(np.maximum(hidden, 0, out=hidden), net.last) + net.last_bias
        chance = sigmoid(outputs[:, 0]) * (games.turn < rules.turn_limit)[game]
        return np.where(doors == 0, 1.0, chance), np.where(doors == 0, 0.0, np.maximum(outputs[:, 1] * DELAY_UNIT, 1))

    def worth(self, games: Games, game: Array, room: Array, cells: Array) -> Array:
        chance, delay = self.outlook(games, game, room, cells)
        worth: Array = chance * PER_TURN**delay
        return worth


def as_chance(worth: Array) -> Array:
    """For the strong bot, which wins a little more often than the network alone."""
    return curves_in(CURVES_FILE)["solo"].chances(undiscounted(worth))


def undiscounted(worth: Array) -> Array:
    """A worth with its discounts taken out, as if the game's end were the usual way off. Never certain of a win."""
    chance: Array = np.interp(worth, (0, PER_TURN**_USUAL_DELAY, 1), (0, _SUREST - 0.003, _SUREST))
    return chance


def sigmoid(logit: Array) -> Array:
    chance: Array = 1 / (1 + np.exp(-logit.clip(-30, 30)))
    return chance


@cache
def trained() -> Network:
    with np.load(WEIGHTS) as layers:
        return Network(*(layers[name].astype(np.float32) for name in Network._fields))


@lru_cache(maxsize=8)
def judge_of(rules: Rules) -> Judge:
    return Judge(rules, trained())
