"""Puzzles mined per minute, with one local worker and with two.

Each run lasts a fixed time, the workers' start included, and counts the distinct puzzles that it has by then.
"""

import time
from collections.abc import Iterator
from concurrent.futures import wait

from benchmarks.figures import Row
from benchmarks.run import Run
from tutor.core.registry import LISTED_GAMES
from tutor.learn import workers
from tutor.learn.puzzles.pack import MAX_PUZZLES, mine_puzzle

TITLE = "Mining"
SECONDS = 15


def distinct_puzzles(game: str, size: int, seed: int) -> int:
    deadline = time.monotonic() + SECONDS
    with workers.local(size) as pool:
        tasks = [pool.submit(mine_puzzle, game, seed, number) for number in range(MAX_PUZZLES)]
        done, left = wait(tasks, deadline - time.monotonic())
    if not left:
        raise SystemExit(f"{game}: a whole pack was mined before the time was up")
    return len({task.result().id for task in done})


def measure(run: Run) -> Iterator[Row]:
    for game in LISTED_GAMES:
        one, two = (distinct_puzzles(game, size, run.seeds(1)[0]) * 60 // SECONDS for size in (1, 2))
        yield Row(f"{game.title()}: puzzles a minute, with one worker; with two", f"{one}; {two}")
