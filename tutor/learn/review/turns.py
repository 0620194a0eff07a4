"""One seat's moves gathered into whole turns, and the accuracy with which they were played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from solvers.core.analysis import LEAST_LOSS, Analysis, Comparison, Grade, grade_of

HALVING_LOSS = 0.05  # a turn's score halves with each such loss
_FULL_STAKE = LEAST_LOSS[Grade.MISTAKE]
_DECIDED = 0.98  # the chance of one result


@dataclass(frozen=True)
class TurnPart:
    """Moves with no die, card or rival between them. They are judged together, by what was known before the first."""

    number: int  # of the first move
    moves: tuple[str, ...]
    view: Any
    analysis: Analysis
    comparison: Comparison
    worst_move: int  # the number of the one that lost most
    is_miss: bool  # the coach finds an exact miss in it
    idea: str | None  # that it went against

    @property
    def stake(self) -> float:
        """The most that any turn which was looked at loses, the played one included."""
        return max(self.comparison.loss, self.analysis.candidates()[-1].loss)

    @property
    def has_better(self) -> bool:
        """Whether there is another turn to show. The estimate's best turn may itself be a miss."""
        found = self.comparison
        return bool(found.better) or (self.is_miss and found.turn.moves != found.best.moves)

    @property
    def is_fault(self) -> bool:
        return self.is_miss or self.comparison.is_mistake


@dataclass(frozen=True)
class PlayedTurn:
    parts: tuple[TurnPart, ...]

    @property
    def number(self) -> int:
        """Of its first move."""
        return self.parts[0].number

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(move for part in self.parts for move in part.moves)

    @property
    def loss(self) -> float:
        return sum(part.comparison.loss for part in self.parts)

    @property
    def grade(self) -> Grade:
        return grade_of(self.loss)

    @property
    def is_mistake(self) -> bool:
        return self.loss >= LEAST_LOSS[Grade.MISTAKE]

    @property
    def is_miss(self) -> bool:
        return any(part.is_miss for part in self.parts)

    @property
    def is_fault(self) -> bool:
        """Whether it is worth another try."""
        return self.is_mistake or self.is_miss

    @property
    def chief_part(self) -> TurnPart:
        """The one that went most wrong, or else the one with most at stake."""
        return max(self.parts, key=lambda part: (part.is_fault, part.comparison.loss, part.stake))

    @property
    def weight(self) -> float:
        """In the accuracy: 1 if a mistake could be made, and 0 if nothing could be lost."""
        stake = max(self.loss, *(part.stake for part in self.parts))
        return 0.0 if stake < LEAST_LOSS[Grade.GOOD] else min(1.0, stake / _FULL_STAKE)

    @property
    def is_forced(self) -> bool:
        return not self.weight and all(len(part.analysis.turns) == 1 for part in self.parts)

    @property
    def is_graded(self) -> bool:
        """A turn that was forced earns no grade, nor does one that no longer mattered."""
        outlook = self.parts[0].analysis.verdict
        is_decided = max(outlook.win, outlook.draw, 1 - outlook.win - outlook.draw) >= _DECIDED
        return bool(self.weight) or self.is_miss or not (self.is_forced or is_decided)


def accuracy(turns: Sequence[PlayedTurn]) -> float | None:
    """Out of 100: the mean of the turns' scores, each weighted by what was at stake. None if nothing ever was."""
    total = sum(turn.weight for turn in turns)
    scores = sum(turn.weight * 0.5 ** (turn.loss / HALVING_LOSS) for turn in turns)
    return round(100 * scores / total, 1) if total else None


def grade_counts(turns: Iterable[PlayedTurn]) -> dict[Grade, int]:
    grades = [turn.grade for turn in turns if turn.is_graded]
    return {grade: grades.count(grade) for grade in Grade}
