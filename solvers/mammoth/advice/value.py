"""What a position is worth when its turn ends: a small network, trained by `benchmarks.mammoth_train`.

A win is worth 1, less a little for each further turn and escape, so that of two safe lines the quicker is preferred.
"""

import json
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from solvers.mammoth.advice import features
from solvers.mammoth.advice.batch import Games
from solvers.mammoth.advice.features import product
from solvers.mammoth.advice.tables import CELLS, Array, tables_of
from solvers.mammoth.options import DATA
from solvers.mammoth.state import Rules

WEIGHTS = DATA / "value.json"
PER_TURN = 0.994
PER_ESCAPE = 0.998
_WORTHS = (0, 0.6, 0.76, 0.83, 0.88, 0.92, 0.958, 0.975, 1)
_CHANCES = (0, 0.63, 0.8, 0.88, 0.935, 0.965, 0.992, 0.997, 0.9995)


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

    def worth(self, games: Games, game: Array, room: Array, cells: Array) -> Array:
        """The worth of ending the turn on each board, with the cards and tracks of its game."""
        net, rules = self.network, self.tables.rules
        doors = self.tables.doors_left(cells).clip(0)
        context = product(features.context_features(rules, self.cards, games), net.context)
        hidden = context.take(game, axis=0) + self._by_doors.take(doors, axis=0)
        for n in range(6):
            hidden += self._by_cell.take((room * 6 + n) * len(CELLS) + cells[:, n], axis=0)
        hidden = product(np.maximum(hidden, 0, out=hidden), net.second) + net.second_bias
        logit = product(np.maximum(hidden, 0, out=hidden), net.last)[:, 0] + net.last_bias
        later = PER_TURN * sigmoid(logit.astype(float)) * (games.turn < rules.turn_limit)[game]
        return np.where(doors == 0, 1.0, later)


def as_chance(worth: Array) -> Array:
    """A worth with its discounts taken out, by the share of self-play games won from it. Never certain of a win."""
    chance: Array = np.interp(worth, _WORTHS, _CHANCES)
    return chance


def sigmoid(logit: Array) -> Array:
    chance: Array = 1 / (1 + np.exp(-logit.clip(-30, 30)))
    return chance


@cache
def trained() -> Network:
    layers = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return Network(*(np.array(layers[name], np.float32) for name in Network._fields))


@lru_cache(maxsize=8)
def judge_of(rules: Rules) -> Judge:
    return Judge(rules, trained())
