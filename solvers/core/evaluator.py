"""What a review needs from a game: the chance of winning, a move beside the best one, and the luck of the dice."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeVar

State = TypeVar("State", contravariant=True)
View = TypeVar("View", contravariant=True)


class Estimate(NamedTuple):
    chance: float
    error: float


@dataclass(frozen=True)
class Comparison:
    """Both chances are for the player to move, from what they could know, before any die that follows."""

    played: float
    best: float  # never below `played`
    better: str | None  # the best move found; None if the move played is as good
    error: float  # of the difference

    @property
    def loss(self) -> float:
        return self.best - self.played

    @property
    def is_mistake(self) -> bool:
        return self.better is not None and self.loss > self.error


class Evaluator(Protocol[State, View]):
    """Every method is deterministic, and uses no more of a state than the seat's view of it."""

    def chance(self, state: State, seat: int, /) -> Estimate:
        """At anybody's decision, or at the game's end."""

    def compare(self, view: View, move: str, /) -> Comparison:
        """For any legal move of the player to move."""

    def luck(self, before: State, after: State, seat: int, /) -> float:
        """Of a run of chance steps: the seat's chance after it, less the mean over all the ways it could have gone."""
