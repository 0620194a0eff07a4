"""How the benchmarks print times."""

from collections.abc import Sequence
from statistics import median, quantiles


def timing(seconds: Sequence[float]) -> str:
    p95 = quantiles(seconds, n=20, method="inclusive")[-1]
    return f"median {median(seconds) * 1000:.0f} ms, p95 {p95 * 1000:.0f} ms"
