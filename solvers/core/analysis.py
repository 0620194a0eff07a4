"""The one analysis of a position, which the hint, what-if, the coach, the review, the gauge and the strong bot read.

A game's `Evaluator` values whole turns. Everything that compares them is here, so that it is the same in every game.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import Generic, NamedTuple

from solvers.core import evaluator as old
from solvers.core.game import Game, State, View

QUICK, USUAL = 0.25, 1.0
"""Amounts of search. They count work and not time, so that an analysis is the same on every machine."""

MOST_ESTIMATED = 0.999  # only a proof gives certainty
_KEPT = 64  # analyses


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LEAST_LOSS = {Grade.GOOD: 0.005, Grade.INACCURACY: 0.02, Grade.MISTAKE: 0.04, Grade.BLUNDER: 0.12}
"""The loss from which each grade is given."""


class Measure(NamedTuple):
    """Something that still tells two turns apart when the chance of winning does not, such as victory points."""

    name: str  # its unit has the message `measure-<game>-<name>`
    amount: float
    worth: float  # of one unit, where a win is 1; negative if less is better. It is the same throughout an analysis.


@dataclass(frozen=True)
class Outlook:
    """One seat's prospects. With `proved`, the result is certain; otherwise the chances are estimates."""

    win: float
    draw: float = 0.0
    error: float = 0.0  # of `win`
    proved: bool = False
    measures: tuple[Measure, ...] = ()
    draw_worth: float = 0.0  # where a win is 1 and a loss 0

    @property
    def value(self) -> float:
        """The blend by which turns are ranked."""
        return self.win + self.draw_worth * self.draw + sum(each.amount * each.worth for each in self.measures)

    @property
    def is_proved_win(self) -> bool:
        return self.proved and self.win == 1

    def amount(self, name: str) -> float | None:
        return next((each.amount for each in self.measures if each.name == name), None)


@dataclass(frozen=True)
class Turn:
    """The rest of a turn, as far as it depends on no die, card or rival. A game may subclass it to add facts."""

    moves: tuple[str, ...]  # in their standard spelling
    outlook: Outlook  # of the mover, before any die that follows


class Comparison(NamedTuple):
    """A turn beside the best one."""

    turn: Turn
    best: Turn
    loss: float  # the blended gap, where 0.01 is a point
    error: float  # of the loss

    @property
    def grade(self) -> Grade:
        return next((grade for grade, least in reversed(LEAST_LOSS.items()) if self.loss >= least), Grade.BEST)

    @property
    def is_mistake(self) -> bool:
        return self.loss >= LEAST_LOSS[Grade.MISTAKE]


@dataclass(frozen=True)
class Analysis:
    """Some whole turns with different results, the best first. Make one with `ranked`."""

    turns: tuple[Turn, ...]
    error: float  # of the gap between two of them
    is_settled: bool  # it is proved that no turn does better than the best one

    @property
    def best(self) -> Turn:
        return self.turns[0]

    @property
    def verdict(self) -> Outlook:
        outlook = self.best.outlook
        return replace(outlook, proved=outlook.proved and (outlook.is_proved_win or self.is_settled))

    def compared(self, turn: Turn) -> Comparison:
        """Any turn from this position beside the best one."""
        best, outlook = self.best.outlook, turn.outlook
        # Where the difference is only noise, a turn that ranks lower is not shown with the higher chance.
        if not outlook.proved and best.win < outlook.win <= best.win + max(self.error, best.error, outlook.error):
            turn = replace(turn, outlook=replace(outlook, win=best.win))
        loss = max(0.0, best.value - outlook.value)
        return Comparison(turn, self.best, loss, 0.0 if best.proved and outlook.proved else self.error)


def ranked(turns: Iterable[Turn], error: float, is_settled: bool = False) -> Analysis:
    """The analysis of these turns. A proved win comes before any estimate, and of equals the first comes first."""
    ordered = sorted(turns, key=lambda turn: (turn.outlook.is_proved_win, turn.outlook.value), reverse=True)
    return Analysis(tuple(ordered), error, is_settled)


def estimated(chance: float) -> float:
    """A chance that is not proved, kept short of certainty."""
    return min(max(chance, 1 - MOST_ESTIMATED), MOST_ESTIMATED)


class Evaluator(ABC, Generic[State, View]):
    """A game's judgement. Every method is deterministic, and uses no more than one seat's view."""

    def __init__(self, game: Game[State, View]) -> None:
        self.game = game
        self._searched = lru_cache(_KEPT)(self.search)

    @abstractmethod
    def search(self, view: View, effort: float, /) -> Analysis:
        """The best turns of the player to move: at least three, if there are as many different results."""

    @abstractmethod
    def best_turn_from(self, view: View, moves: tuple[str, ...], effort: float, /) -> Turn:
        """The best turn that begins with these legal moves, valued just as `search` values its own."""

    @abstractmethod
    def outlook(self, view: View, seat: int, /) -> Outlook:
        """The prospects of a seat that is not to move, in a game that is not over."""

    @abstractmethod
    def final_outlook(self, view: View, seat: int, /) -> Outlook:
        """The result of a game that is over."""

    @abstractmethod
    def luck(self, before: State, after: State, seat: int, /) -> float:
        """Of a run of chance steps: the seat's chance after it, less the mean over all the ways it could have gone."""

    def analysis(self, view: View, effort: float = USUAL) -> Analysis:
        """The search's result. The latest ones are kept, since several readers ask about one position."""
        return self._searched(view, effort)  # type: ignore[arg-type]  # every view is hashable

    def verdict(self, state: State, seat: int) -> Outlook:
        """A seat's prospects at any point of a game."""
        actor, view = self.game.actor(state), self.game.view(state, seat)
        if actor is None:
            return self.final_outlook(view, seat)
        return self.analysis(view).verdict if actor == seat else self.outlook(view, seat)

    def judge(self, view: View, moves: Sequence[str], effort: float = USUAL) -> Comparison:
        """The first moves of a turn, legal and in their standard spelling, finished as well as they can be."""
        analysis, begun = self.analysis(view, effort), tuple(moves)
        known = next((turn for turn in analysis.turns if turn.moves[: len(begun)] == begun), None)
        return analysis.compared(known or self.best_turn_from(view, begun, effort))

    # Until every reader uses `verdict` and `judge`.
    def chance(self, state: State, seat: int, /) -> old.Estimate:
        outlook = self.verdict(state, seat)
        return old.Estimate(outlook.win, outlook.error)

    def compare(self, view: View, move: str, /) -> old.Comparison:
        found = self.judge(view, [move])
        best = found.best.outlook.win
        better = found.best.moves[0] if found.grade is not Grade.BEST else None
        return old.Comparison(min(found.turn.outlook.win, best), best, better, found.error)
