"""How time and memory grow with a mammoth plan's length, and with the moves in a saved game."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median as middle
from tempfile import TemporaryDirectory
from typing import NamedTuple

import tutor
from benchmarks.figures import Row, allocated, median, rounded, timed
from benchmarks.mammoth_proof import deal
from benchmarks.run import Run
from solvers.core import cpsat
from solvers.core.budget import Budget
from solvers.mammoth.solve.solver import solve

TITLE = "Growth"
DEALS = 16  # for each number of doors
LEAST_DEALS = 3  # of one length, for a row
MOVES = 300, 3000


class Proof(NamedTuple):
    turns: int
    seconds: float
    megabytes: float


def prove(doors_and_seed: tuple[int, int]) -> Proof:
    cpsat.load(Budget())
    solution, seconds = timed(partial(solve, *deal(*doors_and_seed), Budget()))
    return Proof(solution.turns or 0, seconds, allocated(partial(solve, *deal(*doors_and_seed), Budget())))


def long_game(seed: int, moves: int) -> Row:
    """A manor game in which nobody draws or leaves, so that it lasts."""
    game, rng = tutor.play("manor", players=["human", "human"], seed=seed), Random(seed)
    door = next(square for square, kind in game.graph.nodes(data="kind") if kind == "door")
    playing = []
    for _ in range(moves):
        move = rng.choice([move for move in game.legal_moves() if move != "draw" and not move.endswith(f" {door}")])
        playing.append(timed(partial(game.play, move))[1])
    with TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        saving, loading = timed(partial(game.save, path))[1], timed(partial(tutor.load, path))[1]
        size, held = path.stat().st_size, allocated(partial(tutor.load, path))
    times = (rounded(1000 * seconds) for seconds in (middle(playing[-100:]), saving, loading))
    figures = "{} ms; {} ms; {} ms".format(*times) + f"; {size / 1000:.0f} kB; {held:.1f} MB"
    return Row(f"A manor game of {moves} moves: a late move; saving; loading; the file; memory", figures)


def measure(run: Run) -> Iterator[Row]:
    by_turns = defaultdict(list)
    for proof in run.map(prove, product(range(2, 7), run.seeds(DEALS))):
        by_turns[proof.turns].append(proof)
    for turns, proofs in sorted(by_turns.items()):
        if turns and len(proofs) >= LEAST_DEALS:
            _, seconds, megabytes = zip(*proofs, strict=True)
            name = f"A mammoth plan of {turns} turns ({len(proofs)}): proof; Python's memory, medians"
            yield Row(name, f"{median(seconds).time}; {middle(megabytes):.1f} MB")
    yield from run.map(partial(long_game, run.seeds(1)[0]), MOVES)
