"""The least-squares fit of the ideas' weights, which only compares turns from the same position."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

_RIDGE = 0.01

Group = Sequence[tuple[Mapping[str, float], float]]
"""Turns from one position, each as its features and its value."""


def print_fit(names: Sequence[str], groups: Iterable[Group]) -> None:
    """The weights, as lines to copy, after the share of the variance within the groups that they explain."""
    rows, targets = [], []
    for group in (group for group in groups if len(group) > 1):
        features = np.array([[found.get(name, 0.0) for name in names] for found, _ in group], dtype=float)
        values = np.array([value for _, value in group])
        rows.append(features - features.mean(axis=0))
        targets.append(values - values.mean())
    x, y = np.concatenate(rows), np.concatenate(targets)
    weights = np.linalg.solve(x.T @ x + _RIDGE * np.eye(len(names)), x.T @ y)
    print(f"{len(rows)} groups of turns; {1 - (y - x @ weights).var() / y.var():.0%} of the variance is explained")
    for name, weight in zip(names, weights, strict=True):
        print(f'    "{name}": {weight:.2f},')
