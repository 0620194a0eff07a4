"""Victory points: what the chests yield, and where that leads if nothing changes."""

from collections.abc import Sequence
from typing import NamedTuple

GOAL = 7
MOST_POINTS = 12
NEUTRAL = 0


class Chest(NamedTuple):
    value: int  # 0 once it is open
    first: int  # the value that it was dealt
    owner: int = NEUTRAL

    @property
    def points(self) -> int:
        """What its owner scores at the end of a round."""
        return 1 if self.value else 2


class Forecast(NamedTuple):
    round: int | None  # at whose end `seats` reach the goal; None if the round limit comes first
    seats: tuple[int, ...]
    draw: bool  # several reach it together, or nobody does


def income(chests: Sequence[Chest], players: int) -> tuple[int, ...]:
    return tuple(sum(chest.points for chest in chests if chest.owner == seat) for seat in range(1, players + 1))


def scored(score: Sequence[int], chests: Sequence[Chest]) -> tuple[int, ...]:
    gains = income(chests, len(score))
    return tuple(min(MOST_POINTS, points + gain) for points, gain in zip(score, gains, strict=True))


def leaders(score: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, points in enumerate(score, 1) if points >= GOAL)


def forecast(score: Sequence[int], chests: Sequence[Chest], round: int, round_limit: int) -> Forecast:
    """`round` is under way and not yet scored."""
    # Any income at all reaches the goal within GOAL rounds.
    for ending in range(round, min(round_limit + 1, round + GOAL)):
        score = scored(score, chests)
        if seats := leaders(score):
            return Forecast(ending, seats, len(seats) > 1)
    return Forecast(None, (), True)
