"""The same tournament on one worker and on two, by the clock, with the workers' start included."""

import os
import random
import time
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from typing import Any

import tutor
from benchmarks.figures import Row
from benchmarks.run import Run

TITLE = "A tournament"
GAMES = 80  # for each of the three pairs
TIMES_FASTER = 1.7


def eager(position: dict[str, Any], legal_moves: list[str]) -> str:
    """A pupil's first bot: it springs any trap, and otherwise plays at random."""
    return next((move for move in legal_moves if move.startswith("trap")), None) or random.choice(legal_moves)


def measure(run: Run) -> Iterator[Row]:
    seeds, seconds, frames = run.seeds(GAMES), [], []
    with TemporaryDirectory() as folder:
        os.environ["TABLETOP_TUTOR_HOME"] = folder
        for workers in (1, 2):
            began = time.perf_counter()
            result = tutor.tournament(
                "manor", [eager, "easy", "medium"], games=len(seeds), seed=seeds[0], workers=workers
            )
            seconds.append(time.perf_counter() - began)
            frames.append(result.to_frame())
    if not frames[0].equals(frames[1]) or result.forfeits:
        raise SystemExit("The two tournaments differ, or a game was forfeited.")
    one, two = seconds
    yield Row(f"{result.games} manor games, with one worker; with two", f"{one:.1f} s; {two:.1f} s")
    yield Row("Times faster with two", f"{one / two:.2f} ×", "", f"{TIMES_FASTER} ×", one / two >= TIMES_FASTER)
