"""What puzzles need from a game: finding them, proving them, and judging moves in them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from solvers.core.budget import Budget
from solvers.core.game import Document
from tutor.core.task import Task
from tutor.core.translation import Translator

GRADES = range(1, 6)


class PuzzleContent(NamedTuple):
    """Plain data. The position holds nothing that the screen does not show; the goal has a `kind`."""

    position: dict[str, Any]
    goal: dict[str, Any]


@dataclass(frozen=True)
class PuzzleProof:
    key: str  # equal for two puzzles that are the same up to symmetry
    theme: str  # worded by the message `theme-<game>-<theme>`
    grade: int
    trivial: bool  # too many first moves work, or the greedy one does above grade 1


class PuzzleMaker(ABC):
    """Every method is deterministic: none looks at a clock, except to give up when its budget is spent."""

    kinds: Mapping[str, int]
    """Each kind of goal, with its share of a mined pack."""

    @abstractmethod
    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        """A puzzle that is sound and not trivial, of that grade or as near as a fixed amount of work finds."""

    @abstractmethod
    def from_position(self, position: Document, kind: str | None, budget: Budget) -> PuzzleContent:
        """A teacher's position as a puzzle, of that kind or of the first that fits. It raises if none does."""

    @abstractmethod
    def check(self, content: PuzzleContent) -> None:
        """It raises a TutorError if the puzzle is malformed or unfair. It is quick: it looks for no solution."""

    @abstractmethod
    def prove(self, content: PuzzleContent, budget: Budget) -> PuzzleProof:
        """It raises a TutorError if the puzzle is malformed, unfair, has no solution, or is not proved in time."""

    @abstractmethod
    def task(self, content: PuzzleContent, translator: Translator) -> Task:
        """The solver judges each move, the rival defends as well as it can, and a wrong move gets its refutation."""
