"""Puzzles about one turn, with the coming dice hidden as they are in a game.

`survive` has an exact answer. `best-turn` and `research` rest on the evaluator, and are asked only where every turn is
either as good as the best or far worse.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from solvers.core.errors import BadInput
from solvers.mammoth.evaluate.evaluator import EVALUATOR
from solvers.mammoth.evaluate.ideas.turn_ends import Moves, turn_ends
from solvers.mammoth.evaluate.risk import space_left
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.state import ROOMS, State

BEST_TURN, RESEARCH, SURVIVE = KINDS = ("best-turn", "research", "survive")
MOST_ANSWERS = 40

_AS_GOOD = 0.015  # of a turn's loss
_FAR_WORSE = 0.045  # or three times the error of a loss, if that is more
_LEAST_RISK = 0.05  # that the worst turn runs, beside the best
_MOST_ENDS = 150


class Answers(NamedTuple):
    """Whole turns, each with its loss or its risk."""

    right: Mapping[Moves, float]
    wrong: Mapping[Moves, float]


def answers_for(view: State, kind: str) -> Answers:
    """Raises BadInput unless the position makes a fair puzzle of this kind."""
    ends = dict(_ends(view, kind))
    if any(end.won for end in ends.values()) or view.turn >= view.rules.turn_limit:
        raise BadInput("mammoth-puzzle-decided")
    if len(ends) > _MOST_ENDS:
        raise BadInput("mammoth-puzzle-too-big", limit=_MOST_ENDS)
    found = _by_risk(ends) if kind == SURVIVE else _by_loss(view, ends)
    if not found.wrong or len(found.right) > MOST_ANSWERS:
        raise BadInput("puzzle-no-clear-answer")
    return found


def losing_chance(end: State) -> Fraction:
    """The exact chance that the next mammoths lose the game, if the turn ends here."""
    spaces = tuple(space_left(end, room) for room in ROOMS if room not in end.closed)
    to_spare = end.rules.escape_limit - end.escaped - 1
    herds = (mammoths + referee.HERD_BONUS for mammoths in end.mammoths)
    return sum((_overflow_chance(tuple(sorted(spaces)), herd, to_spare) for herd in herds), Fraction()) / len(ROOMS)


@cache
def _overflow_chance(spaces: tuple[int, ...], herd: int, to_spare: int) -> Fraction:
    """That more than `to_spare` of a herd escape. `spaces` are those of the open rooms, which are counted first."""
    ways = 0
    for dice in combinations_with_replacement(range(len(ROOMS)), herd):
        if sum(max(0, dice.count(room) - space) for room, space in enumerate(spaces)) > to_spare:
            ways += factorial(herd) // prod(factorial(dice.count(room)) for room in set(dice))
    return Fraction(ways, len(ROOMS) ** herd)


def _ends(view: State, kind: str) -> Iterator[tuple[Moves, State]]:
    if kind != RESEARCH:
        yield from turn_ends(view).items()
        return
    moves = [move for move in referee.legal_moves(view) if move.card]
    if not moves:
        raise BadInput("mammoth-puzzle-no-research")
    yield from (((str(move),), referee.apply(view, move)) for move in moves)


def _by_risk(ends: Mapping[Moves, State]) -> Answers:
    risks = {moves: losing_chance(end) for moves, end in ends.items()}
    least = min(risks.values())
    if max(risks.values()) - least < _LEAST_RISK:
        raise BadInput("mammoth-puzzle-no-risk")
    right, wrong = (
        {moves: float(risk) for moves, risk in risks.items() if (risk == least) == is_right}
        for is_right in (True, False)
    )
    return Answers(right, wrong)


def _by_loss(view: State, ends: Mapping[Moves, State]) -> Answers:
    """The search's own turns come first, since they show soonest that a position has no clear answer."""
    analysis, right, wrong = EVALUATOR.analysis(view), dict[Moves, float](), dict[Moves, float]()
    far_worse = max(_FAR_WORSE, 3 * analysis.error)
    for moves in sorted(ends, key=lambda moves: analysis.beginning_with(moves) is None):
        loss = EVALUATOR.judge(view, moves).loss
        if _AS_GOOD < loss < far_worse:
            raise BadInput("puzzle-no-clear-answer")
        (right if loss <= _AS_GOOD else wrong)[moves] = loss
    if not right:
        raise BadInput("puzzle-no-clear-answer")
    return Answers(right, wrong)
