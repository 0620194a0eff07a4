"""What an exercise needs from its game: reading a goal, and judging a position against it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from solvers.core.game import Document, State
from tutor.core.translation import Translator

Goal = TypeVar("Goal")


class GoalChecker(ABC, Generic[State, Goal]):
    """The learner sits in seat 1. States are taken at the learner's decisions, or at the game's end."""

    judges_at_once = False  # `met` also takes a state with a rival to move, so a success need not wait for the reply

    @abstractmethod
    def read(self, table: Document, start: State) -> Goal: ...

    @abstractmethod
    def met(self, goal: Goal, start: State, now: State) -> bool: ...

    @abstractmethod
    def candidates(self, goal: Goal, now: State, left: int) -> Sequence[str]:
        """The legal moves to try in search of the goal, likeliest first, with `left` moves of the par to go."""

    @abstractmethod
    def shortfall(self, goal: Goal, start: State, now: State, translator: Translator) -> str:
        """What a wrong move has led to, in the goal's own terms."""

    def is_complete(self, goal: Goal) -> bool:
        """Whether the candidates always hold a way to the goal if there is one. Only then does no way mean wrong."""
        return True

    def admit(self, goal: Goal, now: State, move: str) -> None:
        """Raise if a move, though legal, has no part in the exercise."""
        return
