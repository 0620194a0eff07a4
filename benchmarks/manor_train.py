"""Train the manor's networks by self-play, from nothing, and rewrite solvers/manor/data/networks.npz.

It needs Numba: pip install ".[train]". Each round plays games with the latest networks, and fits them to the recent
games by temporal differences. The method is in docs/internals/manor-hints.md.
"""

import time
from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.manor_self_play.features import ENDING, MY_DOOR_NEARNESS, PAWN_RATIO, RIVAL_DOOR_NEARNESS
from benchmarks.manor_self_play.games import Episodes, self_play
from benchmarks.manor_self_play.records import FIRST_LAYER, SECOND_LAYER, Array, compiled
from benchmarks.training import Adam, Floats, Map, self_play_map, training_parser
from solvers.manor.evaluate.features import FEATURES
from solvers.manor.evaluate.network import NETWORKS, WEIGHTS_FILE, Network, network_number

_JOBS, _GAMES_A_JOB = 4, 100  # in a round
_WINDOW = 12  # rounds whose games are kept
_BATCH = 256
_FIRST_RATE, _LAST_RATE, _DECAY = 2e-3, 1e-4, 0.02
_MEMORY = np.array([0.6, 0.6, 0.75, 0.75])  # by network: the λ of TD(λ), for each turn


def first_networks(rng: np.random.Generator) -> list[Network]:
    """Random, but for a liking for pawns and for the door, without which the first games would hardly ever end."""

    def weights(*shape: int, scale: float = 1.0) -> Floats:
        return np.asarray(rng.standard_normal(shape) * scale / np.sqrt(shape[0]), np.float32)

    networks = []
    for number in range(NETWORKS):
        direct = weights(FEATURES, scale=0)
        direct[[PAWN_RATIO, MY_DOOR_NEARNESS, RIVAL_DOOR_NEARNESS]] = 1, 1, -1
        direct[[ENDING, ENDING + 1]] = 1 if number in (network_number(1, True), network_number(2, True)) else -1
        first = weights(FEATURES, FIRST_LAYER), weights(FIRST_LAYER, scale=0)
        second = weights(FIRST_LAYER, SECOND_LAYER), weights(SECOND_LAYER, scale=0)
        networks.append(Network(*first, *second, weights(SECOND_LAYER, scale=0.05), weights(1, scale=0), direct))
    return networks


@compiled
def _returns(values: Array, memory: Array, following: Array, results: Array) -> Array:
    """Each sample's target: a blend of the next one's value and its target, and so in the end of the result."""
    targets = values.copy()
    for place in range(len(values) - 1, -1, -1):
        later = following[place]
        if later >= 0:
            targets[place] = values[later] + memory[place] * (targets[later] - values[later])
        elif results[place] >= 0:
            targets[place] = results[place]
    return targets


def targets_of(networks: Sequence[Network], episodes: Episodes) -> Floats:
    values = np.zeros(len(episodes.networks), np.float32)
    for number, network in enumerate(networks):
        values[episodes.networks == number] = network.chances(episodes.features[number])
    return np.asarray(_returns(values, _MEMORY[episodes.networks], episodes.following, episodes.results))


def gradients(network: Network, features: Floats, targets: Floats) -> list[Floats]:
    """Of the mean cross-entropy."""
    first, second, odds = network.layers(features)
    at_output: Array = (0.5 + 0.5 * np.tanh(odds / 2) - targets) / len(targets)
    at_second: Array = np.outer(at_output, network.output) * (second > 0)
    at_first = at_second @ network.second.T * (first > 0)
    hidden = features.T @ at_first, at_first.sum(axis=0), first.T @ at_second, at_second.sum(axis=0)
    return [*hidden, at_output @ second, at_output.sum(keepdims=True), at_output @ features]


class Learner:
    """One network in training. It learns on standardized features, which is much faster."""

    def __init__(self, network: Network, features: Floats) -> None:
        self._mean, self._scale = features.mean(axis=0), 1 / np.maximum(features.std(axis=0), 0.15)
        self._network = network._replace(
            direct=network.direct / self._scale, output_bias=network.output_bias + self._mean @ network.direct
        )
        self._adam = Adam(self._network, _DECAY)

    def fit(self, features: Floats, targets: Floats, rate: float, rng: np.random.Generator) -> None:
        for rows in np.array_split(rng.permutation(len(targets)), 1 + len(targets) // _BATCH):
            self._adam.step(gradients(self._network, (features[rows] - self._mean) * self._scale, targets[rows]), rate)

    @property
    def network(self) -> Network:
        """For the features as they come."""
        inner = self._network
        first, direct = inner.first * self._scale[:, None], inner.direct * self._scale
        return inner._replace(
            first=first,
            first_bias=inner.first_bias - self._mean @ first,
            direct=direct,
            output_bias=inner.output_bias - self._mean @ direct,
        )


def train(rounds: int, play: Map, file: Path, games: int = _GAMES_A_JOB) -> None:
    """The file is rewritten after every round."""
    rng, window = np.random.default_rng(0), deque[Episodes](maxlen=_WINDOW * _JOBS)
    networks, learners = first_networks(rng), list[Learner]()
    for done in range(rounds):
        jobs = [range(job * games, (job + 1) * games) for job in range(done * _JOBS, (done + 1) * _JOBS)]
        played = list(play(partial(self_play, networks), jobs))
        window.extend(played)
        rate = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** (done / max(1, rounds - 1))
        targets = [targets_of(networks, episodes) for episodes in window]
        for number in range(NETWORKS):
            features = np.concatenate([episodes.features[number] for episodes in window])
            wanted = [each[episodes.networks == number] for each, episodes in zip(targets, window, strict=True)]
            if not done:
                learners.append(Learner(networks[number], features))
            learners[number].fit(features, np.concatenate(wanted), rate, rng)
        networks = [learner.network for learner in learners]
        arrays: dict[str, Array] = {name: [getattr(each, name) for each in networks] for name in Network._fields}
        np.savez_compressed(file, **arrays)
        samples = sum(len(episodes.networks) for episodes in played)
        print(f"Round {done + 1} of {rounds}: {samples:,} positions, {time.process_time():.0f} s", flush=True)


def main() -> None:
    parser = training_parser(__doc__, rounds=50)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE, help="the file to write")
    chosen = parser.parse_args()
    with self_play_map(chosen) as play:
        train(chosen.rounds, play, chosen.output)


if __name__ == "__main__":
    main()
