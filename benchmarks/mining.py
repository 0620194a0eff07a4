"""Puzzles mined per minute, with one local worker and with two.

python -m benchmarks.mining [--seconds N] [--only GAME]

Each run lasts a fixed time, the workers' start included, and counts the distinct puzzles that it has by then.
"""

import argparse
import time
from concurrent.futures import wait

from tutor.challenges import workers
from tutor.challenges.pack import MAX_PUZZLES, mined
from tutor.games import GAMES

SEED = 9_000_000


def distinct_puzzles(game: str, size: int, seconds: float) -> int:
    deadline = time.monotonic() + seconds
    with workers.local(size) as pool:
        tasks = [pool.submit(mined, game, SEED, number) for number in range(MAX_PUZZLES)]
        done, left = wait(tasks, deadline - time.monotonic())
    if not left:
        raise SystemExit(f"{game}: the run ended early; give fewer --seconds")
    return len({task.result().id for task in done})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=7, help="of each run")
    parser.add_argument("--only", choices=GAMES)
    arguments = parser.parse_args()
    for game in [arguments.only] if arguments.only else GAMES:
        for size in (1, 2):
            found = distinct_puzzles(game, size, arguments.seconds)
            rate = found * 60 / arguments.seconds
            print(f"{game}, workers {size}: {rate:.0f} a minute ({found} in {arguments.seconds:g} s)", flush=True)


if __name__ == "__main__":
    main()
