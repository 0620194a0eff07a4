"""The value of a position when its turn ends, from a small network trained by `benchmarks.mammoth_train`.

The network predicts the chance of winning and the delay, in turns, to the game's end. A win has a value of 1, less a
little for each further turn and escape, so that of two safe lines the quicker is preferred.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from solvers.core.curves import curves_in
from solvers.mammoth.evaluate.fast_rules.batch import GameBatch
from solvers.mammoth.evaluate.fast_rules.tables import CELLS, Array, tables_for
from solvers.mammoth.evaluate.network import features
from solvers.mammoth.evaluate.network.features import matmul
from solvers.mammoth.rules.options import DATA
from solvers.mammoth.rules.state import Rules

WEIGHTS = DATA / "value.npz"
CURVES_FILE = DATA / "curves.json"
TURN_DISCOUNT = 0.998
ESCAPE_DELAY = 0.3  # in turns
ESCAPE_DISCOUNT = TURN_DISCOUNT**ESCAPE_DELAY
DELAY_UNIT = 8  # turns, in the network's second output
_CACHED_ROWS = 512  # so many rows of the first layer stay in the processor's cache
_USUAL_DELAY, _MAX_CHANCE = 5, 0.9995


class Network(NamedTuple):
    """The weights. The first layer is split by its inputs: rooms, doors and context."""

    rooms: Array
    doors: Array
    context: Array
    first_bias: Array
    second: Array
    second_bias: Array
    last: Array
    last_bias: Array


class ValueModel:
    """The network, with the first layer's sums worked out in advance for one set of rules."""

    def __init__(self, rules: Rules, network: Network) -> None:
        self.tables = tables_for(rules)
        self.network = network
        self.rooms = features.room_features(rules)
        self.cards = features.card_features(rules)
        self._by_cell = matmul(self.rooms.reshape(-1, len(network.rooms)), network.rooms)
        self._by_doors = features.DOORS @ network.doors + network.first_bias

    def predict(self, games: GameBatch, game: Array, room: Array, cells: Array) -> tuple[Array, Array]:
        """The chance of winning and the delay after ending the turn on each board.

        Board n is `room[n]` and `cells[n]`. It has the cards, turn and escapes of row `game[n]` of `games`.
        """
        net, rules = self.network, self.tables.rules
        doors = self.tables.doors_left(cells).clip(0)
        context = matmul(features.context_features(rules, self.cards, games), net.context)
        outputs = np.empty((len(game), len(net.last_bias)))
        for start in range(0, len(game), _CACHED_ROWS):
            part = slice(start, start + _CACHED_ROWS)
            hidden = context.take(game[part], axis=0) + self._by_doors.take(doors[part], axis=0)
            for n in range(6):
                hidden += self._by_cell.take((room[part] * 6 + n) * len(CELLS) + cells[part, n], axis=0)
            hidden = matmul(np.maximum(hidden, 0, out=hidden), net.second) + net.second_bias
            outputs[part] = matmul(np.maximum(hidden, 0, out=hidden), net.last) + net.last_bias
        chance = sigmoid(outputs[:, 0]) * (games.turn < rules.turn_limit)[game]
        return np.where(doors == 0, 1.0, chance), np.where(doors == 0, 0.0, np.maximum(outputs[:, 1] * DELAY_UNIT, 1))

    def evaluate(self, games: GameBatch, game: Array, room: Array, cells: Array) -> Array:
        """The value of each board: its chance of winning, discounted by its delay."""
        chance, delay = self.predict(games, game, room, cells)
        values: Array = chance * TURN_DISCOUNT**delay
        return values


def as_chance(values: Array) -> Array:
    """Values as the strong bot's chances of winning. It wins a little more often than the network alone."""
    return curves_in(CURVES_FILE)["solo"].chances(undiscounted(values))


def undiscounted(values: Array) -> Array:
    """Values with their discounts taken out, as if the delay were the usual one. The result is always below 1."""
    chance: Array = np.interp(values, (0, TURN_DISCOUNT**_USUAL_DELAY, 1), (0, _MAX_CHANCE - 0.003, _MAX_CHANCE))
    return chance


def sigmoid(logit: Array) -> Array:
    chance: Array = 1 / (1 + np.exp(-logit.clip(-30, 30)))
    return chance


@cache
def trained_network() -> Network:
    with np.load(WEIGHTS) as layers:
        return Network(*(layers[name].astype(np.float32) for name in Network._fields))


@lru_cache(maxsize=8)
def value_model_for(rules: Rules) -> ValueModel:
    return ValueModel(rules, trained_network())
