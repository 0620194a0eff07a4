"""Trains the mammoth lab's value network by self-play, and writes solvers/mammoth/data/value.npz.

    OPENBLAS_NUM_THREADS=1 python -m benchmarks.mammoth_train [--rounds N] [--workers N | --dask ADDRESS]

The method is TD(λ) on ended turns, with Adam and a replay memory. It starts from the medium bot's weights.
"""

from functools import partial
from typing import Any

import numpy as np

from benchmarks.mammoth_self_play import self_play
from benchmarks.training import Adam, Map, self_play_map, training_parser
from solvers.mammoth.evaluate import medium
from solvers.mammoth.evaluate.fast_rules.tables import Array
from solvers.mammoth.evaluate.network.value_model import OUTPUT_UNIT, TURNS, WEIGHTS, Network, network_in, sigmoid

ROUNDS, JOBS = 170, 8
BATCH, MEMORY, REPLAYS = 512, 300_000, 5  # a row is learned from that many times, on average
RATE = 1e-3
OUTPUT_WEIGHTS = np.array([1, 1, 0.5], np.float32)


def gradients(layers: list[Array], rows: Array) -> list[Array]:
    """For each layer's weights and bias: of the chance's cross-entropy, and a win's squared errors in the rest."""
    inputs, won, totals = rows[:, :-3], rows[:, -3:-2], rows[:, -2:]
    first = np.maximum(inputs @ layers[0] + layers[1], 0)
    second = np.maximum(first @ layers[2] + layers[3], 0)
    outputs = second @ layers[4] + layers[5]
    error = np.hstack([sigmoid(outputs[:, :TURNS]) - won, outputs[:, TURNS:] * won - totals / OUTPUT_UNIT])
    error *= OUTPUT_WEIGHTS / len(rows)
    at_second = error @ layers[4].T * (second > 0)
    at_first = at_second @ layers[2].T * (first > 0)
    pairs = (inputs, at_first), (first, at_second), (second, error)
    return [part for below, above in pairs for part in (below.T @ above, above.sum(axis=0))]


def train(rounds: int, play: Map, jobs: int = JOBS) -> Network:
    start, generator = network_in(medium.WEIGHTS), np.random.default_rng(0)
    layers = [np.vstack(start[:3]), *(layer.copy() for layer in start[3:])]
    # These are views of the layers, which Adam changes in place.
    network = Network(*np.split(layers[0], [len(start.rooms), len(start.rooms) + len(start.doors)]), *layers[1:])
    adam, memory, stored = Adam(layers), np.zeros((MEMORY, len(layers[0]) + 3), np.float32), 0
    for done in range(rounds):
        rows = np.vstack(list(play(partial(self_play, network), range(done * jobs, (done + 1) * jobs))))
        memory[(stored + np.arange(len(rows))) % MEMORY] = rows
        stored += len(rows)
        rate = RATE * min((done + 1) / 5, 1 - done / rounds)
        for _ in range(REPLAYS * len(rows) // BATCH):
            adam.step(gradients(layers, memory[generator.integers(min(stored, MEMORY), size=BATCH)]), rate)
        print(f"Round {done + 1} of {rounds}: {stored} turns", flush=True)
    return network


def main() -> None:
    chosen = training_parser(__doc__, ROUNDS).parse_args()
    with self_play_map(chosen) as play:
        network = train(chosen.rounds, play)
    layers: dict[str, Any] = {name: layer.astype(np.float16) for name, layer in network._asdict().items()}
    np.savez_compressed(WEIGHTS, **layers)


if __name__ == "__main__":
    main()
