"""Time the manor's reach and trap lines on fresh positions: `python -m benchmarks.manor_traps [--positions N]`."""

import argparse
import math
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from random import Random

from solvers import cpsat
from solvers.budget import Budget
from solvers.manor import position, reach
from solvers.manor.floorplan import default_board
from solvers.manor.pieces import JOKER, PAWNS, TRAPS
from solvers.manor.question import Question, Roll
from solvers.manor.state import Phase, View
from solvers.manor.traps import Solution, door_chance, solve, trap_chances

Clock = Callable[[], float]


def roll(rng: Random) -> Roll:
    return rng.randint(1, 6), rng.randint(1, 6)


def scattered(rng: Random) -> View:
    """Twelve pawns at random, six of them mine, and a joker or one single-trap card."""
    board = default_board()
    indoors = [name for name in board.graph if name != board.names[board.door]]
    squares = rng.sample(indoors, len(PAWNS))
    document = {
        "pawns": dict(zip(PAWNS, squares, strict=True)),
        "mine": rng.sample(PAWNS, 6),
        "portrait": rng.choice(PAWNS),
        "hand": [rng.choice([JOKER, rng.choice(TRAPS)])],
        "roll": list(roll(rng)),
    }
    return position.read(document).view


def others(view: View) -> frozenset[int]:
    return frozenset(view.public.floor.living) - view.mine


def positions(seed: int) -> Iterator[View]:
    return (scattered(Random(f"{seed} {n}")) for n in count())


def without_a_line(seed: int) -> Iterator[View]:
    return (view for view in positions(seed) if solve(view, Question(others(view)), Budget(0)).status == "none")


def all_reach(view: View) -> None:
    for steps in view.public.counts:
        for pawn in view.public.floor.living:
            reach.reach(view.public.floor, pawn, steps)


def table(view: View) -> None:
    public = view.public._replace(phase=Phase.ROLL, roll=(), dice=())
    solve(view._replace(public=public), Question(others(view)), Budget())


def every_line(view: View) -> None:
    solve(view, Question(others(view)), Budget())


def overlays(view: View) -> None:
    trap_chances(view.public, view.mine)
    door_chance(view.public)


def cold(work: Callable[[], object], clock: Clock) -> float:
    reach._paths.cache_clear()
    began = clock()
    work()
    return clock() - began


def two_turns(view: View, question: Question, seconds: float, clock: Clock) -> tuple[str, float, float]:
    """The status, the time to the verdict, and the time to the whole answer with its estimate."""
    verdicts = []

    def note(progress: Solution) -> None:
        if progress.status != "unknown":
            verdicts.append(clock())

    began = clock()
    status = solve(view, question, Budget(seconds), note).status
    ended = clock()
    return status, min(verdicts, default=ended) - began, ended - began


def show(name: str, seconds: list[float]) -> None:
    ordered = sorted(seconds)
    figures = statistics.median(ordered), ordered[math.ceil(0.95 * len(ordered)) - 1], ordered[-1]
    print(f"{name:44}{len(ordered):6}", *(f"{1000 * figure:9.1f}" for figure in figures), flush=True)


def show_two_turns(name: str, asked: list[tuple[View, Question]], seconds: float, clock: Clock) -> None:
    answers = [two_turns(view, question, seconds, clock) for view, question in asked]
    by_status = defaultdict(list)
    for status, verdict, _ in answers:
        by_status[status].append(verdict)
    for status, verdicts in sorted(by_status.items()):
        show(f"{name}: {status}", verdicts)
    show(f"{name}: all, with the estimate", [whole for _, _, whole in answers])
    decided = sum(status != "unknown" and verdict <= 5 for status, verdict, _ in answers)
    print(f"{name}: {decided} of {len(answers)} decided within 5 s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=80, help="a quarter as many are asked with any rolls")
    parser.add_argument("--seed", type=int, default=90_000)
    parser.add_argument("--seconds", type=float, default=10, help="the budget of each two-turn question")
    parser.add_argument("--cpu", action="store_true", help="measure processor time, for a busy machine")
    args = parser.parse_args()
    clock, rng = time.process_time if args.cpu else time.perf_counter, Random(args.seed)
    cpsat.load(Budget())

    print(f"{'milliseconds':44}{'runs':>6}{'median':>10}{'95th':>10}{'most':>10}")
    views = list(islice(positions(args.seed), args.positions))
    quick = {"reach, all pawns": all_reach, "36-roll table": table, "every line": every_line, "overlays": overlays}
    for name, work in quick.items():
        show(f"{name}, cold", [cold(partial(work, view), clock) for view in views])

    views = list(islice(without_a_line(args.seed), args.positions))
    few = views[: math.ceil(len(views) / 4)]
    questions = {
        "given rolls": [(view, Question(others(view), True, roll(rng), roll(rng))) for view in views],
        "any defender's roll": [(view, Question(others(view), True, None, roll(rng))) for view in few],
        "any rolls": [(view, Question(others(view), True)) for view in few],
    }
    for name, asked in questions.items():
        show_two_turns(name, asked, args.seconds, clock)


if __name__ == "__main__":
    main()
