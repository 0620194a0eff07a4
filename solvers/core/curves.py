"""The chance that is shown for a judge's value: a rising curve, fitted to how the strong bot's games end."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]


def features(values: ArrayLike, rivals: int = 1) -> dict[str, Floats]:
    """Of values between 0 and 1. The edge is their log odds, beyond those of an equal share."""
    edge = np.log(values) - np.log1p(np.negative(values)) + np.log(rivals)
    return {
        "base": np.ones_like(edge),
        "rivals": np.full_like(edge, np.log(rivals)),
        "edge": edge,
        "slight_edge": np.tanh(edge / 2),  # it levels off, for a judge that makes too much of a large edge
        "clear_edge": np.maximum(edge, 0) ** 3 / 10,  # for one of which only a large lead tells much
    }


class Curve(NamedTuple):
    weights: dict[str, float]  # of some of the features
    error: float  # the typical gap between stated and won, at even odds

    def chances(self, values: ArrayLike, rivals: int = 1) -> Floats:
        """A sure win or loss stays one."""
        is_open = np.greater(values, 0) & np.less(values, 1)
        found = features(np.where(is_open, values, 0.5), rivals)
        odds = sum(weight * found[name] for name, weight in self.weights.items())
        return np.where(is_open, 1 / (1 + np.exp(-odds)), values)


@cache
def curves_in(file: Path) -> dict[str, Curve]:
    return {name: Curve(**curve) for name, curve in json.loads(file.read_text(encoding="utf-8")).items()}
