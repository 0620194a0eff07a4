"""The 21 different rolls."""

from collections.abc import Iterable
from itertools import combinations_with_replacement

from solvers.manor.question import Roll

Dice = tuple[int, ...]

ROLLS: tuple[Roll, ...] = tuple((low, high) for low, high in combinations_with_replacement(range(1, 7), 2))
ORDERED_ROLLS: tuple[Roll, ...] = tuple((a, b) for a in range(1, 7) for b in range(1, 7))


def out_of_36(rolls: Iterable[Roll]) -> int:
    return sum(1 if low == high else 2 for low, high in rolls)


def given_or_all(roll: Roll | None) -> tuple[Roll, ...]:
    return (roll,) if roll else ROLLS


def uses(dice: Dice) -> tuple[tuple[int, int], ...]:
    """The steps that the next move may take, each with the die that it leaves, or 0."""
    if len(dice) < 2:
        return tuple((die, 0) for die in dice)
    a, b = dice
    return ((a, a), (a + a, 0)) if a == b else ((a, b), (b, a))
