"""Fits the weights of the manor's ideas to the evaluator, and measures what a turn loses by neglecting each idea.

Run as `python -m benchmarks.manor_idea_weights`. The weights are copied into `solvers/manor/evaluate/ideas/scores.py`.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random

import numpy as np

from benchmarks.idea_fit import Group, print_fit
from solvers.core.analysis import Turn
from solvers.core.game import CHANCE
from solvers.manor.evaluate.bots import easy, strong
from solvers.manor.evaluate.evaluator import EVALUATOR
from solvers.manor.evaluate.ideas.named import IDEAS
from solvers.manor.evaluate.ideas.result import TurnResult
from solvers.manor.evaluate.ideas.scores import WEIGHTS, Scorer, Term, scored
from solvers.manor.rules import referee
from solvers.manor.rules.game import GAME
from solvers.manor.rules.notation import format_move
from solvers.manor.rules.state import Phase, View

TUNING_SEEDS, FRESH_SEEDS = range(900_000, 900_040), range(60)
_PLAYERS = (2, 2, 3, 2, 4)


def decisions(seeds: range) -> Iterator[View]:
    """Where `strong` has a choice of pawn moves. In every other game, one of its rivals is `easy`."""
    for seed in seeds:
        rng, state = Random(seed), GAME.start(_PLAYERS[seed % len(_PLAYERS)], {}, seed).state
        while (seat := GAME.actor(state)) is not None:
            if seat == CHANCE:
                steps, weights = zip(*referee.outcomes(state), strict=True)
                state = referee.apply(state, rng.choices(steps, weights)[0])
                continue
            view, bot = GAME.view(state, seat), easy if seat == 2 and seed % 2 else strong
            if bot is strong and view.public.phase is Phase.MOVE:
                yield view
            state = GAME.apply(state, bot(view, [], rng))


def _turns(view: View, rng: Random) -> list[Turn]:
    """Some of the analysis's, and two that begin at random. None ends the game or has yet to use its dice."""
    turns = EVALUATOR.analysis(view).turns
    firsts = [format_move(view.public.board, move) for move in rng.choices(referee.legal_moves(view), k=2)]
    chosen = [turns[0], *rng.choices(turns, k=3), *(EVALUATOR.judge(view, [move]).turn for move in firsts)]
    results = {turn: scored(view, turn).result for turn in chosen}
    return [turn for turn, result in results.items() if not result.is_over and not result.dice]


def _groups(view: View, rng: Random) -> Iterator[list[tuple[Iterable[Term], Turn]]]:
    """Turns to compare, each with its terms. A change of portrait is set against the best turn that leaves it up."""
    yield [(scored(view, turn).terms, turn) for turn in _turns(view, rng)]
    analysis = EVALUATOR.analysis(view)
    swap, other = analysis.beginning_with(("portrait",)), [t for t in analysis.turns if t.moves[0] != "portrait"]
    if swap and other and not other[0].outlook.proved:
        yield [(scored(view, swap).terms, swap), (Scorer(view).terms(TurnResult.before(view)), other[0])]


def fitting_groups(views: Iterable[View]) -> Iterator[Group]:
    """A turn's value is its log-odds of winning."""
    rng = Random(0)
    for group in (group for view in views for group in _groups(view, rng)):
        yield [(_features(terms), _log_odds(turn.outlook.win)) for terms, turn in group]


def _features(terms: Iterable[Term]) -> dict[str, float]:
    found = defaultdict[str, float](float)
    for term in terms:
        found[term.feature] += term.amount
    return found


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 0.01), 0.99)
    return math.log(chance / (1 - chance))


def losses(views: Iterable[View]) -> dict[str, list[float]]:
    """By idea, what the tempting turn loses in each hint that the idea leads."""
    found = defaultdict(list)
    for view in views:
        analysis = EVALUATOR.analysis(view)
        if tempting := IDEAS.tempting(view, analysis):
            idea = next(iter(IDEAS.telling(view, analysis.best, tempting)), "none")
            found[idea].append(analysis.compared(tempting).loss)
    return found


def main() -> None:
    print_fit(list(WEIGHTS), fitting_groups(decisions(TUNING_SEEDS)))
    found = losses(decisions(FRESH_SEEDS))
    hints = sum(map(len, found.values()))
    print(f"{hints} hints: the idea, its share, and the tempting turn's mean loss in points (95 % interval)")
    for idea in (*IDEAS.names, "none"):
        if points := [100 * loss for loss in found[idea]]:
            margin = 1.96 * np.std(points) / len(points) ** 0.5
            print(f"| `{idea}` | {100 * len(points) / hints:.1f} % | {np.mean(points):.1f} ± {margin:.1f} |")


if __name__ == "__main__":
    main()
