"""Trains the chests' value network by self-play on the simulator, and writes solvers/chests/data/value.npz.

    OPENBLAS_NUM_THREADS=1 python -m benchmarks.chests_train [--workers N | --dask ADDRESS]

The method is TD(λ), with Adam and a replay memory. The warbands, the rules, the deployment and the detours round the
scenery are drawn at random. Some games begin in the middle, so that unusual scores are met too.
"""

from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from benchmarks.training import Adam, Map, self_play_map, training_parser
from solvers.chests.editing.battle import between_activations, empty_battle
from solvers.chests.evaluate import policy
from solvers.chests.evaluate.network.features import Features, features, seat_order
from solvers.chests.evaluate.network.value_model import DRAW, LEADS, ROWS, WEIGHTS, Network, forward, prospects, results
from solvers.chests.evaluate.simulator import rules
from solvers.chests.evaluate.simulator.battles import Battles, Stage, battles_of
from solvers.chests.evaluate.simulator.roster import Floats, Indices
from solvers.chests.rules.options import BALANCED_WARBANDS
from solvers.chests.rules.pieces import SIDE, ZONES
from solvers.chests.rules.referee import CHEST_VALUES
from solvers.chests.rules.warbands import shipped
from solvers.core.game import Document

ROUNDS, JOBS, GAMES = 130, 2, 128  # each job of a round plays so many games between the same warbands
UNITS = 64, 48, 96
STEPS, BATCH, DECAY = 300, 256, 0.02
RANDOM_SHARE = 0.01  # of the actions
MIDDLE_SHARE, MOST_TURNS = 0.2, 10


class Schedule(NamedTuple):
    rounds: range  # their numbers give the games their seeds
    rate: float
    lambda_: float
    kept_rounds: int
    noise: float  # in the choice between actions that are nearly as good


def schedules(rounds: int) -> tuple[Schedule, Schedule]:
    """The last rounds look further ahead, and without noise, so that early chances agree with how the games end."""
    return Schedule(range(rounds), 2e-3, 0.9, 30, 0.004), Schedule(
        range(rounds, rounds + rounds // 5), 5e-4, 0.97, 12, 0
    )


class Samples(NamedTuple):
    """By position first. The targets have the seats in the order of the features."""

    chests: NDArray[Any]
    whole: NDArray[Any]
    targets: NDArray[Any]


def random_options(rng: Generator) -> tuple[int, dict[str, object]]:
    players, points = rng.choice((3, 4), p=(0.8, 0.2)), rng.choice((125, 155, 180), p=(0.8, 0.12, 0.08))
    is_armed = rng.random() < 0.5
    names = [name for name in shipped() if name.endswith(str(points))]
    names = [name for name in names if name.startswith(BALANCED_WARBANDS) == is_armed]
    return int(players), {
        "points": int(points),
        "warbands": [str(name) for name in rng.permutation(names)[:players]],
        "core": "light" if not is_armed and rng.random() < 0.15 else "book",
        "round_limit": int(rng.integers(3, 7)) if rng.random() < 0.05 else MOST_TURNS,
    }


def new_battles(rng: Generator, count: int, players: int, options: Document) -> Battles:
    """Battles that are about to begin, with random deployments and detours."""
    battles = battles_of([between_activations(empty_battle(players, options))]).take(np.zeros(count, np.intp))
    roster, shape = battles.roster, battles.x.shape
    west, south, east, north = np.array([ZONES[seat] for seat in roster.seat]).T[..., None]
    back = roster.radius + rng.random(shape) * (rng.random(shape) < 0.15) * 1.5
    x, y = (
        rng.uniform(west + roster.radius, east - roster.radius, shape),
        np.where(north < SIDE / 2, north - back, south + back),
    )
    models, columns = np.indices(shape).reshape(2, -1)
    rules.place(battles, columns, models, x.ravel().astype(np.float32), y.ravel().astype(np.float32))
    by_seat = (len(CHEST_VALUES), roster.players, count)
    detours = rng.uniform(0, 2.2, by_seat) * (rng.random(by_seat) < 0.4)
    battles.inches += detours[:, roster.seat] * rng.uniform(-0.3, 1.2, battles.inches.shape).clip(0)
    battles.locks[:] = battles.dealt[:] = rng.permuted(battles.locks, axis=0)
    battles.stage[:] = Stage.INITIATIVE
    return battles


def training_battles(rng: Generator, count: int) -> Battles:
    battles = new_battles(rng, count, *random_options(rng))
    roster = battles.roster
    middle = np.flatnonzero(rng.random(count) < MIDDLE_SHARE)
    battles.score[:, middle] = rng.integers(0, 7, (roster.players, len(middle)))
    battles.locks[:, middle] = rng.integers(0, battles.dealt[:, middle].astype(np.intp) + 1).clip([[0], [1], [0]])
    owners = rng.integers(0, roster.players, battles.owners.shape)
    battles.owners[:] = np.where(battles.locks < battles.dealt, owners, battles.owners)
    return battles


def self_play(network: Network, schedule: Schedule, seed: int) -> Samples:
    """The positions after the actions that were chosen, each with its target."""
    rng = np.random.default_rng(seed)
    battles = training_battles(rng, GAMES)
    met: list[tuple[Indices, Battles, Floats, Floats]] = []  # with its prospects, and those of the best action
    while len(going := np.flatnonzero(~battles.is_decided)):
        now = battles.take(going)
        if len(waiting := np.flatnonzero(now.stage == Stage.INITIATIVE)) and not met:
            first = prospects(network, now)
            met.append((going, now.take(waiting), first, first))
        rules.roll_initiative(now, rng)
        found = policy.options(network, now)
        best, chosen = found.best(), found.best(rng, schedule.noise)
        chosen = np.where(rng.random(len(going)) < RANDOM_SHARE, found.best(rng, 1.0), chosen)
        met.append((going, found.after.take(chosen), found.prospects[:, chosen], found.prospects[:, best]))
        rules.play(now, found.action[chosen], rng)
        battles.put(going, now)
    parts = zip(*_with_targets(met, results(battles), schedule.lambda_), strict=True)
    return Samples(*(np.concatenate(part).astype(np.float16) for part in parts))


def _with_targets(
    met: list[tuple[Indices, Battles, Floats, Floats]], targets: Floats, lambda_: float
) -> Iterator[Samples]:
    """Going backwards. What an exploring action gave up is not held against the position before it."""
    for going, after, own, best in reversed(met):
        if len(undecided := np.flatnonzero(~after.is_decided)):
            battles, absolute = after.take(undecided), targets[:, going[undecided]]
            inputs, order, columns = features(battles), seat_order(battles), np.arange(len(undecided))
            relative = np.zeros_like(absolute)
            relative[: len(order)], relative[DRAW] = absolute[order, columns], absolute[DRAW]
            relative[LEADS : LEADS + len(order)] = absolute[LEADS + order, columns]
            yield Samples(inputs.chests.T, inputs.whole.T, relative.T)
        targets[:, going] = best + lambda_ * (targets[:, going] - own)


def gradients(network: Network, samples: Samples) -> tuple[Network, float]:
    """Of the cross-entropy of the chances and the squared error of the leads, with the mean squared error."""
    chests, whole, targets = (np.ascontiguousarray(part.T, np.float32) for part in samples)
    layers = forward(network, Features(chests, whole))
    errors = (layers.prospects - targets) / len(samples.targets)
    errors[LEADS:] *= 0.2
    third = network.last.T @ errors * (layers.third > 0)
    second = ((network.pooled.T @ third)[:, None] * (layers.second > 0)).reshape(len(layers.second), -1)
    first = (network.second.T @ second).reshape(layers.first.shape) * (layers.first > 0)
    found = Network(
        first.reshape(len(first), -1) @ chests.reshape(len(chests), -1).T,
        first.sum(axis=1) @ whole.T,
        second @ layers.first.reshape(len(first), -1).T,
        third @ layers.second.sum(axis=1).T,
        third @ whole.T,
        errors @ layers.third.T,
    )
    return found, float(np.square(layers.prospects - targets)[:LEADS].sum(axis=0).mean())


def untrained_network(rng: Generator) -> Network:
    chests, whole = (len(part) for part in features(training_battles(rng, 1)))
    first, second, third = UNITS
    shapes = ((first, chests), (first, whole), (second, first), (third, second), (third, whole), (ROWS, third))
    return Network(*(rng.normal(0, 0.7 / shape[1] ** 0.5, shape).astype(np.float32) for shape in shapes))


def train(network: Network, schedule: Schedule, play: Map) -> None:
    rng, adam = np.random.default_rng(0), Adam(network, DECAY)
    memory: deque[Samples] = deque(maxlen=schedule.kept_rounds * JOBS)
    for done, number in enumerate(schedule.rounds):
        memory.extend(play(partial(self_play, network, schedule), range(number * JOBS, (number + 1) * JOBS)))
        rate, errors = schedule.rate * min(1.0, 0.03 + 1.5 * (1 - done / len(schedule.rounds))), []
        for _ in range(STEPS):
            sources = [memory[n] for n in rng.integers(len(memory), size=16)]
            rows = [rng.integers(len(source.targets), size=BATCH // 16) for source in sources]
            parts = zip(
                *([part[some] for part in source] for source, some in zip(sources, rows, strict=True)), strict=True
            )
            found, error = gradients(network, Samples(*map(np.concatenate, parts)))
            adam.step(found, rate)
            errors.append(error)
        if number % 10 == 0:
            print(
                f"Round {number}: {len(memory[-1].targets) / GAMES:.0f} actions a game, error {np.mean(errors):.4f}",
                flush=True,
            )


def main() -> None:
    chosen = training_parser(__doc__, ROUNDS).parse_args()
    network = untrained_network(np.random.default_rng(0))
    with self_play_map(chosen) as play:
        for schedule in schedules(chosen.rounds):
            train(network, schedule, play)
    np.savez_compressed(WEIGHTS, **{name: each.astype(np.float16) for name, each in network._asdict().items()})


if __name__ == "__main__":
    main()
