"""The prospects of a position when its turn ends, from a small network trained by `benchmarks.mammoth_train`.

*Prospects* are rows of three numbers: the chance of winning, and how many more turns and escapes a win will take.
A *value* sums them up for the simulated player: a win is 1, less a little for each further turn and escape.
"""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solvers.mammoth.evaluate.fast_rules.batch import GameBatch
from solvers.mammoth.evaluate.fast_rules.tables import CELLS, Array, tables_for
from solvers.mammoth.evaluate.network import features
from solvers.mammoth.evaluate.network.features import matmul
from solvers.mammoth.rules.options import DATA
from solvers.mammoth.rules.state import Rules

WEIGHTS = DATA / "value.npz"
WIN, TURNS, ESCAPES = range(3)  # the columns of prospects
TURNS_PER_ESCAPE = 0.2  # how much an escape counts, beside a turn
OUTPUT_UNIT = 8  # turns or escapes, in the network's outputs
_TURN_DISCOUNT = 0.99
_WIDTH, _OWNERS_WIDTH = 160, 24  # with simple cards, to keep nearly every line is quicker than to choose
_CACHED_ROWS = 512  # so many rows of the first layer stay in the processor's cache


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
    """The network, with the first layer's sums worked out in advance for one set of rules.

    `width` is how many lines of each length a simulated turn keeps.
    """

    def __init__(self, rules: Rules, network: Network, turn_discount: float = _TURN_DISCOUNT, width: int = 0) -> None:
        self.width = width or (_WIDTH if rules.has_simple_cards else _OWNERS_WIDTH)
        self.tables = tables_for(rules)
        self.network = network
        self.turn_discount = turn_discount
        self.rooms = features.room_features(rules)
        self.cards = features.card_features(rules)
        self._by_cell = matmul(self.rooms.reshape(-1, len(network.rooms)), network.rooms)
        self._by_doors = features.DOORS @ network.doors + network.first_bias

    def predict(self, games: GameBatch, game: Array, room: Array, cells: Array) -> Array:
        """The prospects after ending the turn on each board.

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
        outputs[:, WIN] = sigmoid(outputs[:, WIN]) * (games.turn < rules.turn_limit)[game]
        outputs[:, TURNS:] = np.maximum(outputs[:, TURNS:] * OUTPUT_UNIT, (1, 0))
        outputs[doors == 0] = 1, 0, 0
        return outputs

    def prospects(self, ends: GameBatch) -> Array:
        """Of games whose turn is over."""
        return self.predict(ends, np.arange(len(ends.turn)), ends.room, ends.cells)

    def evaluate(self, games: GameBatch, game: Array, room: Array, cells: Array) -> Array:
        """The value of each board."""
        chance, turns, escapes = self.predict(games, game, room, cells).T
        values: Array = chance * self.turn_discount ** (turns + TURNS_PER_ESCAPE * escapes)
        return values


def mean_prospects(prospects: Array, weights: Array | None = None) -> Array:
    """The mean along the last axis but one. The turns and escapes of a win are weighted by its chance."""
    chances = prospects[..., :TURNS]
    shares = np.full(prospects.shape[-2], 1 / prospects.shape[-2]) if weights is None else weights / weights.sum()
    wins = (chances + 1e-12) * shares[:, None]
    lengths = (wins * prospects[..., TURNS:]).sum(axis=-2) / wins.sum(axis=-2)
    return np.concatenate([(chances * shares[:, None]).sum(axis=-2), lengths], axis=-1)


def sigmoid(logit: Array) -> Array:
    chance: Array = 1 / (1 + np.exp(-logit.clip(-30, 30)))
    return chance


@cache
def network_in(file: Path) -> Network:
    with np.load(file) as layers:
        return Network(*(layers[name].astype(np.float32) for name in Network._fields))


@lru_cache(maxsize=8)
def value_model_for(rules: Rules) -> ValueModel:
    return ValueModel(rules, network_in(WEIGHTS))
