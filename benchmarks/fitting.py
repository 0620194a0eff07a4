"""Fitting a logistic chance of winning to games, and measuring its error on games that the fit has not seen."""

import argparse
import json
import pickle
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from benchmarks.calibration import Calibration
from benchmarks.run import Run
from solvers.core.cpsat import usable_cores
from solvers.core.curves import Curve, Floats, features

T = TypeVar("T")

FIRST_SEED = 100_000  # far below the benchmark's seeds
_FOLDS = 5
_RIDGE = 1.0
_STEPS = 25


class Trajectory(NamedTuple):
    """One seat's positions over one game, and its outcome."""

    features: Floats  # by position
    won: bool

    def chances(self, weights: Floats) -> Floats:
        chances: Floats = 1 / (1 + np.exp(-self.features @ weights))
        return chances


Game = Sequence[Trajectory]


class Values(NamedTuple):
    """The value model's figures for one seat, over one game."""

    judged: list[tuple[float, int]]  # by position: the value, and the number of rivals
    won: bool


def played(description: str | None, play: Callable[[int], T], games: int) -> list[T]:
    """The games that the command line asks for."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--workers", type=int, default=usable_cores())
    parser.add_argument("--keep", type=Path, help="a pickle that keeps the games, so that a refit need not play them")
    chosen = parser.parse_args()
    if chosen.games < _FOLDS or chosen.workers < 1:
        parser.error(f"--games must be at least {_FOLDS}, and --workers at least 1")
    kept: list[T] = pickle.loads(chosen.keep.read_bytes()) if chosen.keep and chosen.keep.exists() else []
    kept += Run(workers=chosen.workers).map(play, range(FIRST_SEED + len(kept), FIRST_SEED + chosen.games))
    if chosen.keep:
        chosen.keep.write_bytes(pickle.dumps(kept))
    return kept[: chosen.games]


def fitted(games: Sequence[Game], memory: float) -> Floats:
    """By TD(λ), with λ = `memory`: the chances that follow a position are a far less noisy target than one outcome."""
    trajectories = [trajectory for game in games for trajectory in game]
    rows = np.vstack([trajectory.features for trajectory in trajectories])
    weights = np.zeros(rows.shape[1])
    for _ in range(_STEPS):
        each = [trajectory.chances(weights) for trajectory in trajectories]
        targets = np.concatenate(
            [_returns(c, trajectory.won, memory) for c, trajectory in zip(each, trajectories, strict=True)]
        )
        chances = np.concatenate(each)
        curvature = rows.T * (chances * (1 - chances)) @ rows + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ (targets - chances) - _RIDGE * weights)
    return weights


def _returns(chances: Floats, won: bool, memory: float) -> list[float]:
    targets = [float(won)]
    for following in chances[:0:-1].tolist():
        targets.append(memory * targets[-1] + (1 - memory) * following)
    return targets[::-1]


def held_out(games: Sequence[Game], memory: float) -> list[list[Floats]]:
    """By game and trajectory, the chances by weights that were fitted to other games."""
    weights = [fitted([game for n, game in enumerate(games) if n % _FOLDS != fold], memory) for fold in range(_FOLDS)]
    return [[trajectory.chances(weights[n % _FOLDS]) for trajectory in game] for n, game in enumerate(games)]


def checked(name: str, games: Sequence[Game], chances: Sequence[Sequence[Floats]]) -> float:
    """The error at even odds, from the bands' gaps and the noise in measuring them. It prints the bands."""
    samples = [
        [(chance, trajectory.won) for trajectory, stated in zip(game, each, strict=True) for chance in stated.tolist()]
        for game, each in zip(games, chances, strict=True)
    ]
    calibration = Calibration(samples)
    for row in calibration.rows(name):
        print(f"{row.measure}\n  {row.ours}")
    print(f"  Brier score {np.mean([(chance - won) ** 2 for game in samples for chance, won in game]):.4f}")
    squares = sum(band.samples * (band.gap**2 + band.noise**2) for band in calibration.bands)
    spreads = sum(band.samples * 4 * band.stated * (1 - band.stated) for band in calibration.bands)
    return round(float(np.sqrt(squares / spreads)), 3)


def fitted_curve(title: str, judged: Sequence[Sequence[Values]], names: Sequence[str], memory: float) -> Curve:
    """On the features that are named."""

    def trajectory(values: Values) -> Trajectory:
        rows = (features(*position) for position in values.judged)
        return Trajectory(np.array([[row[name] for name in names] for row in rows]), values.won)

    games = [
        trajectories for game in judged if (trajectories := [trajectory(values) for values in game if values.judged])
    ]
    weights = dict(zip(names, fitted(games, memory).round(3).tolist(), strict=True))
    if any(weight < 0 for name, weight in weights.items() if name.endswith("edge")):
        raise SystemExit(f"{weights} would show a better move as a worse one: fit to more games")
    return Curve(weights, checked(title, games, held_out(games, memory)))


def write_curves(file: Path, **curves: Curve) -> None:
    text = json.dumps({name: curve._asdict() for name, curve in curves.items()}, indent=2)
    file.write_text(text + "\n", encoding="utf-8")
