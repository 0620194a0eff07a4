"""What the training commands share: their arguments, their workers, and the Adam optimizer."""

import argparse
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor.learn import workers

Floats = NDArray[np.float32]
Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]


def training_parser(description: str | None, rounds: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=rounds, help="of self-play and fitting")
    parser.add_argument("--workers", type=int, default=1, help="local processes")
    parser.add_argument("--dask", metavar="ADDRESS", help="of a scheduler, whose workers then play the games")
    return parser


@contextmanager
def self_play_map(chosen: argparse.Namespace) -> Iterator[Map]:
    """A `map` on the chosen workers. Each job has its own seed, so the result is the same on any of them."""
    if chosen.dask:
        with workers.cluster(chosen.dask, lambda: print("Waiting for workers.")) as executor:
            yield executor.map
    elif chosen.workers > 1:
        with workers.local(chosen.workers) as executor:
            yield executor.map
    else:
        yield map


class Adam:
    """It changes the weights in place."""

    def __init__(self, weights: Sequence[Floats], decay: float = 0.0) -> None:
        self._weights, self._decay, self._steps = weights, decay, 0
        self._means = [np.zeros_like(each) for each in weights]
        self._squares = [np.zeros_like(each) for each in weights]

    def step(self, gradients: Sequence[Floats], rate: float) -> None:
        self._steps += 1
        scale = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for weights, mean, square, gradient in zip(self._weights, self._means, self._squares, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            weights -= scale * mean / (np.sqrt(square) + 1e-8) + rate * self._decay * weights
