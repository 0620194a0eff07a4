"""What a visitor on Binder waits for, on one CPU: the first board, the kernel's memory, and a puzzle's verdicts.

python -m benchmarks.binder [--puzzles N] [--only start|memory|judging]

It needs Linux. A board counts as there once the kernel has sent it, so the browser's drawing is not in the times.
"""

import argparse
import os
import random
import re
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_client.manager import start_new_kernel

from benchmarks.review import spread
from solvers.errors import TutorError
from tutor.challenges.pack import Puzzle, shipped
from tutor.course.task import Task
from tutor.games import GAMES
from tutor.locale import language

SEED = 7
STARTS = 2
SOLVE_SECONDS = 5
STRAY_MOVES = 30
MENU = "import tutor\ntutor.home()"

Run = Callable[[str], list[str]]
Timings = dict[str, list[float]]


@contextmanager
def cold_kernel() -> Iterator[Run]:
    """Gives a function that runs a cell and returns its outputs as text."""
    manager, client = start_new_kernel(stderr=subprocess.DEVNULL)

    def run(code: str) -> list[str]:
        sent: list[dict[str, Any]] = []
        reply = client.execute_interactive(code, output_hook=sent.append, timeout=120)["content"]
        if reply["status"] != "ok":
            raise RuntimeError("\n".join(reply["traceback"]))
        return [each["content"]["data"]["text/plain"] for each in sent if each["msg_type"] == "execute_result"]

    try:
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def opening(game: str) -> str:
    return f"{game} = tutor.play({game!r}, seed={SEED})\n{game}"


def report_start() -> None:
    """Each game is reached as a visitor reaches it, by way of the menu."""
    seconds: Timings = defaultdict(list)
    for game in [*GAMES] * STARTS:
        began = time.perf_counter()
        with cold_kernel() as run:
            for stage, code in (("an idle kernel", ""), ("the menu", MENU), (f"the menu, then {game}", opening(game))):
                run(code)
                seconds[stage].append(time.perf_counter() - began)
    print("From a cold kernel (target 3 s to a board)")
    for stage, times in seconds.items():
        print(f"  {stage}: {min(times):.2f} to {max(times):.2f} s, of {len(times)}", flush=True)


def report_memory() -> None:
    with cold_kernel() as run:
        run(MENU)
        for game in GAMES:
            run(opening(game))
            run(f"{game}.hint()\n{game}.solve({SOLVE_SECONDS})")
        (process,) = run("import os\nos.getpid()")
        (peak,) = re.findall(r"VmHWM:\s+(\d+) kB", Path("/proc", process, "status").read_text())
    megabytes = int(peak) * 1024 / 1e6
    print(f"The menu and three games, each hinted and solved (target 500 MB): {megabytes:.0f} MB at peak", flush=True)


def solution(puzzle: Puzzle) -> list[str]:
    task, moves = puzzle.task(language("en")), []
    while not task.done:
        moves.append(task.way()[0])
        if task.attempt(moves[-1]).kind == "wrong":
            raise RuntimeError(f"{puzzle.id} refuses its own way: {moves}")
    return moves


def judged_right(task: Task, move: str, seconds: Timings) -> bool:
    began = time.perf_counter()
    right = task.attempt(move).kind != "wrong"
    seconds["right" if right else "wrong"].append(time.perf_counter() - began)
    return right


def stray(task: Task, rng: random.Random, seconds: Timings) -> None:
    """Play at random until a move is judged wrong."""
    for _ in range(STRAY_MOVES):
        if task.done or not (moves := task.session.game.legal_moves(task.session.state)):
            return
        with suppress(TutorError):  # a puzzle's terms may refuse a legal move, which then gets no verdict
            if not judged_right(task, rng.choice(moves), seconds):
                return


def time_verdicts(puzzles: list[Puzzle], ways: list[list[str]], rng: random.Random) -> Timings:
    """Every other puzzle is solved. None is opened twice, since a second search would find the first one's cache."""
    seconds: Timings = defaultdict(list)
    for number, (puzzle, way) in enumerate(zip(puzzles, ways, strict=True)):
        began = time.perf_counter()
        task = puzzle.task(language("en"))
        seconds["opening"].append(time.perf_counter() - began)
        followed = rng.randrange(len(way)) if number % 2 else len(way)
        for move in way[:followed]:
            judged_right(task, move, seconds)
        stray(task, rng, seconds)
    return seconds


def report_judging(count: int) -> None:
    rng, verdicts = random.Random(SEED), []
    print("Judging a puzzle move (target 0.3 s at p95)")
    for game in GAMES:
        puzzles = [puzzle for puzzle in shipped().values() if puzzle.game == game]
        sample = rng.sample(puzzles, min(count, len(puzzles)))
        # Another process finds the ways, so that no search of the timed one is warm.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            ways = list(pool.map(solution, sample))
        seconds = time_verdicts(sample, ways, rng)
        for kind, times in sorted(seconds.items()):
            print(f"  {game}, {kind}: {spread(times)}", flush=True)
        verdicts += seconds["right"] + seconds["wrong"]
    print(f"  all moves: {spread(verdicts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--puzzles", type=int, default=40, help="of each game")
    parser.add_argument("--only", choices=["start", "memory", "judging"])
    arguments = parser.parse_args()
    reports: dict[str, Callable[[], None]] = {
        "start": report_start,
        "memory": report_memory,
        "judging": lambda: report_judging(arguments.puzzles),
    }
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # kernels and other children inherit it
    with TemporaryDirectory() as folder:
        os.environ["TABLETOP_TUTOR_HOME"] = folder
        for name in [arguments.only] if arguments.only else reports:
            reports[name]()


if __name__ == "__main__":
    main()
