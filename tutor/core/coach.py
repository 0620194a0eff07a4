"""What a game gives the coach: its ideas, put into words and pictures for one position.

The message `idea-<game>-<name>` is an idea's title, and `idea-<game>-<name>-text` says it in a sentence or two.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from markupsafe import Markup

from solvers.core.analysis import Analysis, Comparison, Turn
from solvers.core.budget import Budget
from solvers.core.game import View
from solvers.core.ideas import Ideas
from tutor.core.advice import Slide
from tutor.core.drawing import Box
from tutor.core.results import Explanation, Reason
from tutor.core.translation import Translator


class Point(NamedTuple):
    """One idea in one position, as the three steps of a hint. Each step says something that the others do not."""

    idea: str  # one of `Ideas.names`
    opening: str  # the idea, with nothing given away: "One of their pawns is within reach of a trap that you hold."
    place: str  # where to look: "The Maid is three steps from the stairs."
    reason: str  # the action that matters, and why it beats the tempting turn
    keys: Sequence[str] = ()  # the place, to mark in the picture
    overlay: Markup = Markup()  # the reason, drawn over the board at the last step
    area: Box | None = None  # of a large board: the part that a small diagram should show
    is_specific: bool = True  # False if no idea tells the two turns apart

    @property
    def is_plain(self) -> bool:
        """Whether it is the one sentence of a forced or trivial decision."""
        return self.opening == self.reason


class Coach(ABC, Generic[View]):
    """Every method sees only one player's view: the one that the evaluator takes."""

    ideas: Ideas[View]

    @abstractmethod
    def analysis(self, view: View, budget: Budget, /) -> Analysis:
        """The evaluator's, or a quicker one if that would not fit the budget. It raises if there is no decision."""

    @abstractmethod
    def point(self, view: View, idea: str | None, best: Turn, tempting: Turn, translator: Translator, /) -> Point:
        """An idea by which the best turn beats the tempting one. With None, the idea that the best turn serves most."""

    @abstractmethod
    def plain_choice(self, view: View, analysis: Analysis, translator: Translator, /) -> Reason | None:
        """One short sentence for a decision that is forced or trivial. It is always one if there is a single turn."""

    @abstractmethod
    def prospects(self, view: View, analysis: Analysis, translator: Translator, /) -> Explanation:
        """What is proved about the game, which a hint says first; and as details, the chances and their limits."""

    @abstractmethod
    def cost(self, view: View, idea: str, turn: Turn, best: Turn, translator: Translator, /) -> str:
        """What a turn gives up by an idea, such as "Take the Net, not the Flush: few of your cards catch mammoths"."""

    @abstractmethod
    def miss(self, view: View, comparison: Comparison, translator: Translator, /) -> Reason | None:
        """An exact miss, such as a certain kill that was left. A review names it whatever the estimate says."""

    @abstractmethod
    def punishment(self, view: View, comparison: Comparison, translator: Translator, /) -> Sequence[Slide]:
        """The reply or the rolls that punish a turn, on the board. There is none if the turn only wastes a chance."""
