"""The time that it takes to solve a fresh deal and to prove the facts behind its plan."""

import time
from collections.abc import Iterator
from functools import partial

import tutor
from benchmarks.figures import Row, share, spread
from benchmarks.run import Run
from solvers.core import cpsat
from solvers.core.budget import Budget

TITLE = "Mammoth lab: why a plan is best"
DEALS = {4: 100, 6: 20}


def time_deal(doors: int, seed: int) -> tuple[float, bool]:
    """The processor time of `solve().why`, and whether a bound or a core says why no plan is faster."""
    cpsat.load(Budget())
    game, began = tutor.play("mammoth", seed=seed, doors=doors), time.process_time()
    kinds = {fact.kind for fact in game.solve().why}
    return time.process_time() - began, bool(kinds & {"bound", "core"})


def measure(run: Run) -> Iterator[Row]:
    for doors, deals in DEALS.items():
        seconds, explained = zip(*run.map(partial(time_deal, doors), run.seeds(deals)), strict=True)
        name = f"{doors} doors, {len(seconds)} deals"
        yield spread(f"{name}: `solve().why` in processor time", seconds, 2 if doors == 4 else None)
        yield Row(f"{name}: with a bound or a core", share(sum(explained), len(explained)).percent)
