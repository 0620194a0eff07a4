"""Mining a pack. A puzzle depends only on its game, seed and number, so it does not matter who finds it, or when."""

from collections.abc import Callable, Mapping
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import AbstractContextManager

from solvers.core.errors import TutorError
from solvers.core.files import error_location
from tutor.core.formats import PACK_VERSION
from tutor.learn.puzzles.mining_log import MiningLog
from tutor.learn.puzzles.pack import Pack, Puzzle, mine_puzzle

MAX_STARTS_WITHOUT_RESULT = 3
MAX_REPEATS_IN_A_ROW = 200

StartWorkers = Callable[[], AbstractContextManager[Executor]]


def mine(
    game: str, seed: int, count: int, log: MiningLog, start_workers: StartWorkers, on_progress: Callable[[int], object]
) -> Pack:
    """The first `count` distinct puzzles of the run. `on_progress` is told how many are found so far."""

    def mine_missing(workers: Executor) -> None:
        running: dict[int, Future[Puzzle]] = {}
        while missing := found_and_missing(log.found, count)[1]:
            on_progress(count - len(missing))
            running |= {n: workers.submit(mine_puzzle, game, seed, n) for n in missing if n not in running}
            wait(running.values(), return_when=FIRST_COMPLETED)
            done = [n for n, future in running.items() if future.done()]
            # What was found is noted before a failure is raised.
            for number in sorted(done, key=lambda n: running[n].exception() is not None):
                with error_location(f"{game} #{number}"):
                    puzzle = running.pop(number).result()
                log.record(number, puzzle)

    failed_starts = 0
    while found_and_missing(log.found, count)[1]:
        before = len(log.found)
        try:
            with start_workers() as workers:
                mine_missing(workers)
        except BrokenExecutor:
            failed_starts = failed_starts + 1 if len(log.found) == before else 0
            if failed_starts == MAX_STARTS_WITHOUT_RESULT:
                raise TutorError("mine-workers-die") from None
    on_progress(count)
    return Pack(version=PACK_VERSION, puzzles=found_and_missing(log.found, count)[0])


def found_and_missing(found: Mapping[int, Puzzle], count: int) -> tuple[list[Puzzle], list[int]]:
    """The distinct puzzles so far, in order, and the numbers that complete the pack if none of them is a repeat."""
    kept: dict[str, Puzzle] = {}
    missing: list[int] = []
    number = repeats = 0
    while len(kept) + len(missing) < count:
        puzzle = found.get(number)
        repeats = repeats + 1 if puzzle and puzzle.id in kept else 0
        if repeats == MAX_REPEATS_IN_A_ROW:
            raise TutorError("mine-exhausted", count=len(kept))
        if puzzle:
            kept.setdefault(puzzle.id, puzzle)
        else:
            missing.append(number)
        number += 1
    return list(kept.values()), missing
