"""What puzzles need from a game: finding them, proving them, and judging moves in them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from solvers.core.budget import Budget
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import fold, match_name
from tutor.core.task import PuzzleTask
from tutor.core.translation import Translator

GRADES = range(1, 6)


class PuzzleContent(NamedTuple):
    """Plain data. The position holds nothing that the screen does not show; the goal has a `kind`."""

    position: dict[str, Any]
    goal: dict[str, Any]


@dataclass(frozen=True)
class PuzzleProof:
    key: str  # equal for two puzzles that are the same up to symmetry
    theme: str  # worded by the message `theme-<game>-<theme>`, or else one of the game's named ideas
    grade: int = GRADES[0]  # by the kind's own measure, which a pack of version 1 states
    trivial: bool = False  # by that measure: too many first moves work, or the greedy one does above grade 1


class PuzzleMaker(ABC):
    """Every method is deterministic: none looks at a clock, except to give up when its budget is spent."""

    kinds: Mapping[str, int]
    """Each kind of goal, with its share of a mined pack. One with the share 0 is never mined."""

    @abstractmethod
    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        """A puzzle that is sound. The grade says how hard a one to look for, and need not be met."""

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
    def task(self, content: PuzzleContent, translator: Translator) -> PuzzleTask:
        """The solver judges each move, the rival defends as well as it can, and a wrong move gets its refutation."""


class CombinedMaker(PuzzleMaker):
    """A game's makers as one. Each puzzle goes to the maker of its kind."""

    def __init__(self, *makers: PuzzleMaker) -> None:
        self._makers = makers
        self.kinds = {kind: share for maker in makers for kind, share in maker.kinds.items()}

    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        return self._maker_of(kind).find(kind, grade, seed)

    def from_position(self, position: Document, kind: str | None, budget: Budget) -> PuzzleContent:
        """With no kind, the first maker chooses among its own."""
        if kind is not None:
            return self._maker_of(kind).from_position(position, kind, budget)
        return self._makers[0].from_position(position, None, budget)

    def check(self, content: PuzzleContent) -> None:
        self._maker_for(content).check(content)

    def prove(self, content: PuzzleContent, budget: Budget) -> PuzzleProof:
        return self._maker_for(content).prove(content, budget)

    def task(self, content: PuzzleContent, translator: Translator) -> PuzzleTask:
        return self._maker_for(content).task(content, translator)

    def _maker_for(self, content: PuzzleContent) -> PuzzleMaker:
        """A goal with no kind goes to the first maker, which says what is missing."""
        kind = next((value for key, value in content.goal.items() if fold(key) == "kind"), None)
        with error_location("goal"), error_location("kind"):
            return self._makers[0] if kind is None else self._maker_of(kind)

    def _maker_of(self, kind: object) -> PuzzleMaker:
        name = match_name(kind, list(self.kinds), "name")
        return next(maker for maker in self._makers if name in maker.kinds)
