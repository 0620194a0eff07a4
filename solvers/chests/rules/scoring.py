"""Victory points: what the chests yield, and where that leads if nothing changes."""

from collections.abc import Sequence
from typing import NamedTuple

WINNING_SCORE = 7
MAX_SCORE = 12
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
    """The points that each seat would score if the round ended now."""
    return tuple(sum(chest.points for chest in chests if chest.owner == seat) for seat in range(1, players + 1))


def score_after_round(score: Sequence[int], chests: Sequence[Chest]) -> tuple[int, ...]:
    """The score after a round that ends with these chests."""
    gains = income(chests, len(score))
    return tuple(min(MAX_SCORE, points + gain) for points, gain in zip(score, gains, strict=True))


def seats_at_winning_score(score: Sequence[int]) -> tuple[int, ...]:
    """The seats that have reached the winning score."""
    return tuple(seat for seat, points in enumerate(score, 1) if points >= WINNING_SCORE)


def lead(score: Sequence[int], seat: int) -> int:
    """The seat's points, less those of its best rival."""
    return score[seat - 1] - max(*score[: seat - 1], *score[seat:])


def forecast(score: Sequence[int], chests: Sequence[Chest], round: int, round_limit: int) -> Forecast:
    """How the game ends if no chest changes hands. `round` is under way and not yet scored."""
    # Any income at all reaches the goal within GOAL rounds.
    for ending in range(round, min(round_limit + 1, round + WINNING_SCORE)):
        score = score_after_round(score, chests)
        if seats := seats_at_winning_score(score):
            return Forecast(ending, seats, len(seats) > 1)
    return Forecast(None, (), True)
