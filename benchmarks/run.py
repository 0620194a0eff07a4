"""What every section of the benchmark is given: its seeds, and one worker for each core."""

import math
import multiprocessing
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing.queues import SimpleQueue
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_REPORTED = 20_000_000  # nothing is trained, fitted or tuned on the seeds from here on
_TUNING = 10_000_000


@dataclass(frozen=True)
class Run:
    share: float = 1.0  # of each full sample
    tuning: bool = False
    workers: int = 1
    game: str = ""  # the only one to measure, in a section that covers them all
    parts: tuple[str, ...] = ()  # the only ones to measure, in a section that has parts

    def has_part(self, part: str) -> bool:
        return not self.parts or part in self.parts

    def includes(self, game: str) -> bool:
        return self.game in ("", game)

    def seeds(self, count: int) -> range:
        first = _TUNING if self.tuning else _REPORTED
        return range(first, first + max(2, math.ceil(count * self.share)))

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> list[R]:
        """In fresh processes, each kept to a core of its own, so that we and a peer get exactly one."""
        context = multiprocessing.get_context("spawn")
        cores: SimpleQueue[int] = context.SimpleQueue()
        for number in range(self.workers):
            cores.put(number)
        with ProcessPoolExecutor(self.workers, context, _pin, (cores,)) as pool:
            return list(pool.map(work, items))


def _pin(cores: "SimpleQueue[int]") -> None:
    if hasattr(os, "sched_setaffinity"):
        allowed = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, {allowed[cores.get() % len(allowed)]})
