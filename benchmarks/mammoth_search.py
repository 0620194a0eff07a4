"""What the mammoth lab's hint loses on `expert`, against itself with 100 times the search.

One turn is drawn from each of the strong bot's games. The deep search values its own choice and the hint's, and the gap
times the game's turns estimates what the game lost. The deep search's own noise counts against the hint.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from benchmarks.figures import Row, mean, share
from benchmarks.mammoth_difficulty import turn_starts
from benchmarks.run import Run
from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.rules.state import State

TITLE = "Mammoth lab: the hint against a deep search"
GAMES, DEEP = 1000, 100
TARGET = 1.5  # points


class Losses(NamedTuple):
    """In points of the chance of winning, for a whole game."""

    to_search: float
    to_blend: float  # of the deep search's choice, against its turn with the highest chance


def losses(seed: int) -> Losses:
    return losses_in(turn_starts("expert", seed)[1], seed)


def losses_in(views: list[State], seed: int) -> Losses:
    view = Random(seed).choice(views)
    deep = EVALUATOR.analysis(view, DEEP)
    hinted = EVALUATOR.best_turn_from(view, EVALUATOR.analysis(view).best.moves, DEEP)
    best, safest = deep.best.outlook.win, max(turn.outlook.win for turn in deep.turns)
    return Losses(100 * len(views) * (best - hinted.outlook.win), 100 * len(views) * (safest - best))


def measure(run: Run) -> Iterator[Row]:
    to_search, to_blend = zip(*run.map(losses, run.seeds(GAMES)), strict=True)
    lost, count = mean(to_search), len(to_search)
    yield Row(f"Points lost in a game, from {count} turns", lost.plain, "", f"{TARGET}", lost.value <= TARGET)
    yield Row(
        "Turns in which the two chances differ", share(sum(abs(each) > 0.01 for each in to_search), count).percent
    )
    yield Row("Points given up for speed in a game", mean(to_blend).plain)
