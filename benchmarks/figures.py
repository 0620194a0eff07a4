"""Figures with their 95 % intervals, and the rows that show them."""

import math
import time
import tracemalloc
from collections.abc import Callable, Sequence
from statistics import fmean, stdev
from typing import NamedTuple, TypeVar

import numpy as np

from solvers.core.intervals import Z, wilson

T = TypeVar("T")

_RESAMPLES = 2000


class Row(NamedTuple):
    measure: str
    ours: str
    peer: str = ""
    target: str = ""
    met: bool | None = None  # by the figure itself; its interval tells how safely


class Figure(NamedTuple):
    value: float
    low: float
    high: float

    def _shown(self, number: Callable[[float], str], unit: str) -> str:
        return f"{number(self.value)}{unit} ({number(self.low)} to {number(self.high)})"

    @property
    def time(self) -> str:
        scale, unit = (1, " s") if self.value >= 1 else (1000, " ms")
        return self._shown(lambda seconds: rounded(seconds * scale), unit)

    @property
    def percent(self) -> str:
        return self._shown(lambda part: f"{100 * part:.1f}", " %")

    @property
    def times(self) -> str:
        return self._shown(rounded, " ×")

    @property
    def plain(self) -> str:
        return self._shown(lambda number: f"{number:.2f}", "")


def rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 10 else f"{number:.1f}"


def share(hits: int, tries: int) -> Figure:
    centre, half = wilson(hits, tries)
    return Figure(hits / tries, max(0.0, centre - half), min(1.0, centre + half))


def mean(sample: Sequence[float]) -> Figure:
    value, half = fmean(sample), Z * stdev(sample) / math.sqrt(len(sample)) if len(sample) > 1 else math.inf
    return Figure(value, value - half, value + half)


def median(sample: Sequence[float]) -> Figure:
    return _bootstrap(lambda rows: np.median(np.take(sample, rows), axis=-1), len(sample))


def p95(sample: Sequence[float]) -> Figure:
    return _bootstrap(lambda rows: np.quantile(np.take(sample, rows), 0.95, axis=-1), len(sample))


def speed_up(peer: Sequence[float], ours: Sequence[float]) -> Figure:
    """The ratio of the medians, of two sets of times for the same positions."""
    return _bootstrap(
        lambda rows: np.median(np.take(peer, rows), axis=-1) / np.median(np.take(ours, rows), axis=-1), len(ours)
    )


def tail_speed_up(peer: Sequence[float], ours: Sequence[float]) -> Figure:
    """The ratio of the 95th percentiles, of two samples of one size."""

    def tail(sample: Sequence[float], rows: np.ndarray) -> np.ndarray:
        return np.asarray(np.quantile(np.take(sample, rows), 0.95, axis=-1))

    return _bootstrap(lambda rows: tail(peer, rows) / tail(ours, rows), len(ours))


def _bootstrap(statistic: Callable[[np.ndarray], np.ndarray], size: int) -> Figure:
    rng = np.random.default_rng(0)
    low, high = np.quantile([statistic(rng.integers(size, size=size)) for _ in range(_RESAMPLES)], (0.025, 0.975))
    return Figure(float(statistic(np.arange(size))), float(low), float(high))


def at_most(measure: str, figure: Figure, seconds: float, peer: str = "") -> Row:
    target = f"{seconds:g} s" if seconds >= 1 else f"{seconds * 1000:g} ms"
    return Row(measure, figure.time, peer, target, figure.value <= seconds)


def spread(measure: str, seconds: Sequence[float], most: float | None = None) -> Row:
    """The median and the 95th percentile. The target is for the latter."""
    name, slow = f"{measure} ({len(seconds)}): median; 95th percentile", p95(seconds)
    row = Row(name, "") if most is None else at_most(name, slow, most)
    return row._replace(ours=f"{median(seconds).time}; {slow.time}")


def at_least(measure: str, figure: Figure, part: float, peer: str = "") -> Row:
    return Row(measure, figure.percent, peer, f"{part * 100:g} %", figure.value >= part)


def timed(work: Callable[[], T]) -> tuple[T, float]:
    began = time.perf_counter()
    return work(), time.perf_counter() - began


def allocated(work: Callable[[], object]) -> float:
    """The most megabytes that Python held for the work. Tracing is slow, so never time the same call."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 2**20
    finally:
        tracemalloc.stop()
