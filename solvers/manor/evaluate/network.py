"""The learned networks, which turn a position's features into the log odds of winning."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solvers.manor.evaluate.square_tables import Singles

WEIGHTS_FILE = Path(__file__).parents[1] / "data" / "networks.npz"
NETWORKS = 4


class Network(NamedTuple):
    """Two hidden layers, and a direct path from the features to the output."""

    first: Singles
    first_bias: Singles
    second: Singles
    second_bias: Singles
    output: Singles
    output_bias: Singles
    direct: Singles

    def layers(self, features: Singles) -> tuple[Singles, Singles, Singles]:
        """The two hidden layers and the log odds, with a row for each position."""
        first = np.maximum(features @ self.first + self.first_bias, 0)
        second = np.maximum(first @ self.second + self.second_bias, 0)
        return first, second, second @ self.output + features @ self.direct + self.output_bias

    def chances(self, features: Singles) -> Singles:
        return np.asarray(0.5 + 0.5 * np.tanh(self.layers(features)[-1] / 2))


def network_number(rivals: int, is_my_roll: bool) -> int:
    """There is a network for one rival and one for more, each before the player's own roll and before a rival's."""
    return 2 * (rivals > 1) + is_my_roll


@cache
def shipped_networks() -> tuple[Network, ...]:
    with np.load(WEIGHTS_FILE) as file:
        return tuple(map(Network._make, zip(*(file[name].astype(np.float32) for name in Network._fields), strict=True)))
