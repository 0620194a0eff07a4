"""What a lesson's exercises need from their game: reading a goal, and judging a position against it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from solvers.core.game import Document, State
from tutor.core.translation import Translator

Goal = TypeVar("Goal")


class GoalChecker(ABC, Generic[State, Goal]):
    """The learner sits in seat 1. States are taken at the learner's decisions, or at the game's end."""

    judges_at_once = False  # `is_met` also takes a state with a rival to move, so a success need not wait for a reply

    @abstractmethod
    def read(self, table: Document, start: State) -> Goal:
        """The goal that an exercise's `goal` table describes."""

    @abstractmethod
    def is_met(self, goal: Goal, start: State, now: State) -> bool: ...

    @abstractmethod
    def candidates(self, goal: Goal, now: State, left: int) -> Sequence[str]:
        """The legal moves to try in search of the goal, likeliest first, when the learner has `left` moves to go."""

    @abstractmethod
    def explain_failure(self, goal: Goal, start: State, now: State, translator: Translator) -> str:
        """What a wrong move has led to, in the goal's own terms."""

    def is_search_complete(self, goal: Goal) -> bool:
        """Whether the candidates reach the goal whenever it can be reached. Only then can a move be proved wrong."""
        return True

    def check_move(self, goal: Goal, now: State, move: str) -> None:
        """Raise if a move, though legal, has no part in the exercise."""
        return
