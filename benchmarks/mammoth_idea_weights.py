"""Fits the weights of the mammoth lab's ideas to the turns that the evaluator expects a win to take.

Run as `python -m benchmarks.mammoth_idea_weights`. They are copied into `solvers/mammoth/evaluate/ideas/features.py`.
"""

from collections.abc import Iterator
from random import Random

from benchmarks.idea_fit import Group, print_fit
from benchmarks.ideas import played
from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.evaluate.ideas.features import WEIGHTS, features, race
from solvers.mammoth.evaluate.ideas.scoring import IDEAS
from solvers.mammoth.evaluate.ideas.turn_ends import turn_ends
from solvers.mammoth.rules.game import GAME

TUNING_SEEDS = range(900_000, 900_040)
_TURNS = 8  # of a position, chosen at random


def groups() -> Iterator[Group]:
    """From the first decision of each of the idea bot's turns."""
    for seed in TUNING_SEEDS:
        session, seat = played("mammoth", IDEAS.bot(), seed)
        views = [GAME.view(step.before, seat) for step in reversed(session.steps) if step.actor == seat]
        for view in {view.turn: view for view in views}.values():
            ends = [(moves, end) for moves, end in turn_ends(view).items() if not end.won]
            chosen = Random(seed).sample(ends, min(_TURNS, len(ends)))
            turns = [(end, EVALUATOR.judge(view, moves).turn.outlook.amount("turns")) for moves, end in chosen]
            yield [(features(view, end) | {"race": race(end)}, -left) for end, left in turns if left]


if __name__ == "__main__":
    print_fit([name for name in WEIGHTS if name not in ("win", "draw")], groups())
