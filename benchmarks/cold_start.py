"""From no kernel to a board, on one CPU. The peer is the first release.

A board counts as there once the kernel has sent it, so the browser's drawing is not in the times.
"""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import first_release
from benchmarks.figures import Row, median, speed_up
from benchmarks.kernels import cold_kernel
from benchmarks.run import Run
from tutor.core.registry import LISTED_GAMES

TITLE = "A cold kernel to a board, on one CPU"
STARTS = 5  # of each game, in each version
TIMES_FASTER = 1.5


class Start(NamedTuple):
    whole: float  # seconds, with the kernel's own start
    ours: float  # from the first cell on


def time_start(version: Path, game: str) -> Start:
    """The home screen comes first, as it does for a visitor."""
    with TemporaryDirectory() as folder:
        began = time.perf_counter()
        with cold_kernel(first_release.environment(version, Path(folder)), folder) as run:
            ready = time.perf_counter()
            run("import tutor\ntutor.home()")
            run(f"tutor.play({game!r}, seed=7)")
            return Start(time.perf_counter() - began, time.perf_counter() - ready)


def rows(count: int) -> list[Row]:
    with first_release.both_versions() as versions:
        pairs = [[time_start(version, game) for version in versions] for game in LISTED_GAMES * count]
    (first_whole, first_ours), (whole, ours) = (zip(*starts, strict=True) for starts in zip(*pairs, strict=True))
    ratio = speed_up(first_whole, whole)
    return [
        Row(f"Through the home screen to a board ({len(pairs)}): median", median(whole).time, median(first_whole).time),
        Row("The same: times faster", ratio.times, "", f"{TIMES_FASTER} ×", ratio.value >= TIMES_FASTER),
        Row("The same, less the kernel's own start: median", median(ours).time, median(first_ours).time),
        Row("The same: times faster", speed_up(first_ours, ours).times),
    ]


def measure(run: Run) -> Iterator[Row]:
    """One worker does it all. Its kernels inherit its core."""
    yield from run.map(rows, [len(run.seeds(STARTS))])[0]
