"""What a hint claims about the result of the game, as typed facts."""

from dataclasses import dataclass

from solvers.core.analysis import Analysis
from solvers.mammoth.evaluate.ideas.features import next_turn_chance
from solvers.mammoth.evaluate.ideas.turn_ends import end_of
from solvers.mammoth.rules.state import State

_LEAST_NEXT_TURN_CHANCE = 0.1  # that is worth a sentence


@dataclass(frozen=True)
class Prospect:
    """Each kind has a sentence in the game's coach.ftl, and a check in tests/games/mammoth/test_facts.py."""


@dataclass(frozen=True)
class CertainWin(Prospect):
    pass


@dataclass(frozen=True)
class NoWinInLastTurn(Prospect):
    pass


@dataclass(frozen=True)
class CertainWinNextTurn(Prospect):
    pass


@dataclass(frozen=True)
class NoWinInTime(Prospect):
    pass


@dataclass(frozen=True)
class NextTurnChance(Prospect):
    chance: float  # exact


@dataclass(frozen=True)
class NextTurnChanceUnknown(Prospect):
    pass


@dataclass(frozen=True)
class EstimatedChance(Prospect):
    chance: float
    error: float
    turns: int  # that a win should take, counting this one


def chance_fact(view: State, analysis: Analysis) -> Prospect:
    end, verdict = end_of(view, analysis.best.moves), analysis.verdict
    if end.won:
        return CertainWin()
    if view.turn == view.rules.turn_limit and not end.draws_left:
        return NoWinInLastTurn()
    if verdict.proved:
        return CertainWinNextTurn() if verdict.win else NoWinInTime()
    return EstimatedChance(verdict.win, verdict.error, round(verdict.amount("turns") or 2))


def next_turn_fact(view: State, analysis: Analysis) -> Prospect | None:
    """The exact chance of being able to win in the turn after the best one, where a win is near and not certain.

    A view does not say whether the shuffles are fair or come from a seed. So the chance is given only if both agree.
    """
    end = end_of(view, analysis.best.moves)
    if analysis.verdict.proved or end.draws_left:
        return None
    fair, seeded = (next_turn_chance(end, is_seeded=each) for each in (False, True))
    if fair is None or seeded is None:
        return NextTurnChanceUnknown() if end.doors_closed + 1 == view.rules.doors else None
    is_told = fair >= _LEAST_NEXT_TURN_CHANCE and round(fair, 2) == round(seeded, 2)
    return NextTurnChance(float(fair)) if is_told else None
