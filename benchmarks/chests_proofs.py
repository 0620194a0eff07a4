"""Bots and random players try to break what is proved about thousands of close finishes of the chests."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from benchmarks.figures import Row, spread, timed
from benchmarks.run import Run
from solvers.chests.solve.race.guarantee import best_guarantee
from solvers.chests.solve.settled import settled
from solvers.core.budget import Budget
from tests.support.chests_proofs import FAULTS, attempts_on_solve, attempts_to_break, close_finish, ordinary_finish

TITLE = "Chests: proofs"
POSITIONS, GAMES, SOLVED = 5000, 100, 300


def time_proofs(seed: int) -> tuple[float, float]:
    state = close_finish(seed)
    return timed(partial(settled, state, state.seat))[1], timed(partial(best_guarantee, state, Budget()))[1]


def measure(run: Run) -> Iterator[Row]:
    for name, finish, count in (
        ("close finishes", close_finish, POSITIONS),
        ("ordinary games", ordinary_finish, GAMES),
    ):
        tally = sum(run.map(partial(attempts_to_break, finish=finish), run.seeds(count)), Counter[str]())
        found = f"{tally['proved']}; {tally['with a condition']}"
        yield Row(f"Results proved in {tally['positions']} {name}: outright; with a condition", found)
        for fault in FAULTS:
            yield Row(f"Of those, {fault}", str(tally[fault]), target="0", met=not tally[fault])
    tally = sum(run.map(attempts_on_solve, run.seeds(SOLVED)), Counter[str]())
    broken = tally["broken"]
    yield Row(f"Solve's guarantees broken, in {tally['games']} games", str(broken), target="0", met=not broken)
    verdicts, answers = zip(*run.map(time_proofs, run.seeds(SOLVED)), strict=True)
    yield spread("Whether a close finish is settled", verdicts)
    yield spread("Solve in a close finish", answers)
