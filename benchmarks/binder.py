"""What a visitor on Binder waits for, on one CPU: the first hint, the kernel's memory, and a puzzle's verdicts.

It needs Linux.
"""

import os
import random
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Row, spread
from benchmarks.kernels import cold_kernel
from benchmarks.run import Run
from solvers.core.errors import TutorError
from tutor.core.registry import LISTED_GAMES
from tutor.core.task import PuzzleTask, Task
from tutor.core.translation import translator_for
from tutor.learn.puzzles.pack import Puzzle, in_rotation

TITLE = "Puzzles and Binder, on one CPU"
SEED = 7
STARTS, PUZZLES = 2, 40
SOLVE_SECONDS = 5
RANDOM_MOVES = 30
MENU = "import tutor\ntutor.home()"

Timings = dict[str, list[float]]


def opening(game: str) -> str:
    return f"{game} = tutor.play({game!r}, seed={SEED})\n{game}"


def time_first_hint(game: str) -> float:
    """With nothing warm, as the Hint button asks for it."""
    with cold_kernel(os.environ, os.environ["TABLETOP_TUTOR_HOME"]) as run:
        imports = "from solvers.core.budget import Budget\nfrom tutor.learn.coaching.advisor import Advisor"
        run(f"import tutor\n{imports}\n{opening(game)}")
        began = time.perf_counter()
        run(f"Advisor({game}._spec, {game}._session.view).advise(Budget(0.1))")
        return time.perf_counter() - began


def peak_megabytes() -> float:
    with cold_kernel(os.environ, os.environ["TABLETOP_TUTOR_HOME"]) as run:
        run(MENU)
        for game in LISTED_GAMES:
            run(opening(game))
            run(f"{game}.hint()\n{game}.solve({SOLVE_SECONDS})")
        (process,) = run("import os\nos.getpid()")
        (peak,) = re.findall(r"VmHWM:\s+(\d+) kB", Path("/proc", process, "status").read_text())
    return int(peak) * 1024 / 1e6


def solution(puzzle: Puzzle) -> list[str]:
    task, moves = puzzle.task(translator_for("en")), []
    while not task.done:
        moves.append(task.solution()[0])
        if task.attempt(moves[-1]).kind == "wrong":
            raise RuntimeError(f"{puzzle.id} refuses its own solution: {moves}")
    return moves


def judged_right(task: Task, move: str, seconds: Timings) -> bool:
    began = time.perf_counter()
    right = task.attempt(move).kind != "wrong"
    seconds["right" if right else "wrong"].append(time.perf_counter() - began)
    return right


def play_until_wrong(task: PuzzleTask, rng: random.Random, seconds: Timings) -> None:
    """Play at random until a move is judged wrong."""
    for _ in range(RANDOM_MOVES):
        if task.done or not (moves := task.tries()):
            return
        with suppress(TutorError):  # a puzzle's terms may refuse a legal move, which then gets no verdict
            if not judged_right(task, rng.choice(moves), seconds):
                return


def time_verdicts(puzzles: list[Puzzle], solutions: list[list[str]], rng: random.Random) -> Timings:
    """Every other puzzle is solved. None is opened twice, since a second search would find the first one's cache."""
    seconds: Timings = defaultdict(list)
    for number, (puzzle, moves) in enumerate(zip(puzzles, solutions, strict=True)):
        began = time.perf_counter()
        task = puzzle.task(translator_for("en"))
        seconds["opening"].append(time.perf_counter() - began)
        followed = rng.randrange(len(moves)) if number % 2 else len(moves)
        for move in moves[:followed]:
            judged_right(task, move, seconds)
        play_until_wrong(task, rng, seconds)
    return seconds


def time_judging(count: int) -> Timings:
    rng = random.Random(SEED)
    by_game = [[puzzle for puzzle in in_rotation().values() if puzzle.game == game] for game in LISTED_GAMES]
    sample = [puzzle for puzzles in by_game for puzzle in rng.sample(puzzles, min(count, len(puzzles)))]
    # Another process finds the solutions, so that no search of the timed one is warm.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        solutions = list(pool.map(solution, sample))
    return time_verdicts(sample, solutions, rng)


def rows(puzzles: int) -> list[Row]:
    with TemporaryDirectory() as folder:
        os.environ["TABLETOP_TUTOR_HOME"] = folder
        hints = [time_first_hint(game) for game in LISTED_GAMES * STARTS]
        peak, judging = peak_megabytes(), time_judging(puzzles)
    return [
        spread("The first hint on a cold kernel", hints),
        Row("The menu and three games, each hinted and solved: peak", f"{peak:.0f} MB", "", "500 MB", peak <= 500),
        spread("Judging a puzzle move", judging["right"] + judging["wrong"], 0.1),
        spread("Opening a puzzle", judging["opening"]),
    ]


def measure(run: Run) -> Iterator[Row]:
    """One worker does it all. Its kernels inherit its core."""
    yield from run.map(rows, [len(run.seeds(PUZZLES))])[0]
