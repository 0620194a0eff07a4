"""The named ideas of a game: exact features of a turn's result, which both explain a choice and make a bot."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Generic, TypeVar

from solvers.core.analysis import Analysis, Grade, Turn
from solvers.core.game import Bot, View

Item = TypeVar("Item")

_MOST_OF_THE_GAP = 0.75  # a difference that accounts for this share needs no second one


class Ideas(ABC, Generic[View]):
    """Every method is deterministic, and uses no more than one seat's view."""

    names: Sequence[str]  # in teaching order
    main: Sequence[str]  # those without which the bot is measured to do worse

    @abstractmethod
    def scores(self, view: View, turn: Turn, /) -> Mapping[str, float]:
        """What each idea makes of a turn: an exact feature of its result, times a weight. More is better."""

    @abstractmethod
    def bot(self, without: Collection[str] = (), /) -> Bot[View]:
        """A bot that goes by these scores alone, with some ideas left out."""

    def tempting(self, view: View, analysis: Analysis, /) -> Turn | None:
        """The turn that a learner would be likeliest to play in place of the best. None if there is no other."""
        others = analysis.candidates()[1:]
        worse = [each for each in others if each.grade is not Grade.BEST]
        return next((each.turn for each in worse or others), None)

    def telling(self, view: View, better: Turn, worse: Turn, /) -> list[str]:
        """The one or two ideas that account for most of the gap between two turns. None may."""
        ours, theirs = self.scores(view, better), self.scores(view, worse)
        gains = ((name, ours.get(name, 0.0) - theirs.get(name, 0.0)) for name in self.names)
        return largest([(name, gain) for name, gain in gains if gain > 0])


def largest(gains: Sequence[tuple[Item, float]]) -> list[Item]:
    """The item with the largest gain, and the next one too unless the first has most of the total."""
    ordered = sorted(gains, key=lambda each: -each[1])
    is_one_enough = ordered and ordered[0][1] >= _MOST_OF_THE_GAP * sum(gain for _, gain in ordered)
    return [item for item, _ in ordered[: 1 if is_one_enough else 2]]
