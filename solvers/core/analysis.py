"""The one analysis of a position, which the hint, what-if, the coach, the review, the gauge and the strong bot read.

A game's `Evaluator` values whole turns. Everything that compares them is here, so that it is the same in every game.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import Generic, NamedTuple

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


def grade_of(loss: float) -> Grade:
    return next((grade for grade, least in reversed(LEAST_LOSS.items()) if loss >= least), Grade.BEST)


class Measure(NamedTuple):
    """Something that still tells two turns apart when the chance of winning does not, such as victory points.

    The message `measure-<game>-<name>` words a difference in it, such as "about a turn slower". It is given the size
    as the number `count` and the text `amount`, and `more`, which is 1 or 0.
    """

    name: str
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

    @property
    def is_proved_loss(self) -> bool:
        return self.proved and self.win == self.draw == 0

    def amount(self, name: str) -> float | None:
        return next((each.amount for each in self.measures if each.name == name), None)

    def measures_less(self, other: "Outlook") -> list[Measure]:
        """The differences in the measures that both have. A proved result may have none."""
        theirs = {each.name: each.amount for each in other.measures}
        return [each._replace(amount=each.amount - theirs[each.name]) for each in self.measures if each.name in theirs]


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
        return grade_of(self.loss)

    @property
    def is_mistake(self) -> bool:
        return self.loss >= LEAST_LOSS[Grade.MISTAKE]

    @property
    def misses_a_win(self) -> bool:
        """A win is proved after the best turn, and not after this one."""
        return self.best.outlook.is_proved_win and not self.turn.outlook.is_proved_win

    @property
    def better(self) -> str | None:
        """The first move of the best turn, unless this turn is as good."""
        return None if self.grade is Grade.BEST else self.best.moves[0]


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

    def beginning_with(self, moves: tuple[str, ...]) -> Turn | None:
        return next((turn for turn in self.turns if turn.moves[: len(moves)] == moves), None)

    def compared(self, turn: Turn) -> Comparison:
        """Any turn from this position beside the best one."""
        best, outlook = self.best.outlook, turn.outlook
        if outlook.is_proved_win and not best.is_proved_win:  # a proof that the search had missed
            return Comparison(turn, turn, 0.0, 0.0)
        result_gap = best.win - outlook.win + best.draw_worth * (best.draw - outlook.draw)
        loss = max(0.0, result_gap + sum(each.amount * each.worth for each in best.measures_less(outlook)))
        if _certainty(outlook) < _certainty(best):
            loss = max(loss, result_gap, LEAST_LOSS[Grade.GOOD])
        # A turn that ranks lower is shown with a higher chance of winning only if it clearly pays for it in draws.
        noise = max(self.error, best.error, outlook.error)
        pays_in_draws = outlook.win > best.win + noise and result_gap > 0
        if outlook.win > best.win and not outlook.proved and not pays_in_draws:
            turn = replace(turn, outlook=replace(outlook, win=best.win))
        return Comparison(turn, self.best, loss, 0.0 if best.proved and outlook.proved else self.error)

    def candidates(self) -> list[Comparison]:
        """Every turn beside the best one, which comes first, in the order of their losses."""
        return sorted(map(self.compared, self.turns), key=lambda each: each.loss)


def ranked(turns: Iterable[Turn], error: float, is_settled: bool = False) -> Analysis:
    """The analysis of these turns. Proved wins come first and proved losses last, and equals keep their order."""
    ordered = sorted(turns, key=lambda turn: (_certainty(turn.outlook), turn.outlook.value), reverse=True)
    return Analysis(tuple(ordered), error, is_settled)


def _certainty(outlook: Outlook) -> int:
    return outlook.is_proved_win - outlook.is_proved_loss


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

    def verdict_fields(self, view: View, /) -> Mapping[str, float | None]:
        """The game's own fields of the public verdict, at a decision or at the end. Only that call works them out."""
        return {}

    def analysis(self, view: View, effort: float = USUAL) -> Analysis:
        """The search's result. The latest ones are kept, since several readers ask about one position."""
        return self._searched(view, effort)

    def verdict(self, state: State, seat: int) -> Outlook:
        """A seat's prospects at any point of a game."""
        actor, view = self.game.actor(state), self.game.view(state, seat)
        if actor is None:
            return self.final_outlook(view, seat)
        return self.analysis(view).verdict if actor == seat else self.outlook(view, seat)

    def judge(
        self, view: View, moves: Sequence[str], effort: float = USUAL, *, known: Analysis | None = None
    ) -> Comparison:
        """The first moves of a turn, legal and in their standard spelling, finished as well as they can be.

        `known` is the view's analysis, if the caller has stored it.
        """
        analysis, begun = known or self.analysis(view, effort), tuple(moves)
        return analysis.compared(analysis.beginning_with(begun) or self.best_turn_from(view, begun, effort))
