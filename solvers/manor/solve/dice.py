"""The 21 different rolls of two dice, and the ways to use one."""

from collections.abc import Iterable
from itertools import combinations_with_replacement

from solvers.manor.rules.question import Roll

Dice = tuple[int, ...]

DISTINCT_ROLLS: tuple[Roll, ...] = tuple((low, high) for low, high in combinations_with_replacement(range(1, 7), 2))
ORDERED_ROLLS: tuple[Roll, ...] = tuple((a, b) for a in range(1, 7) for b in range(1, 7))


def out_of_36(rolls: Iterable[Roll]) -> int:
    """How many of the 36 ordered rolls these different rolls stand for."""
    return sum(1 if low == high else 2 for low, high in rolls)


def given_or_all(roll: Roll | None) -> tuple[Roll, ...]:
    return (roll,) if roll else DISTINCT_ROLLS


def step_options(dice: Dice) -> tuple[tuple[int, int], ...]:
    """Each number of steps that the next move may take, paired with the die that is then left, or 0 if none is."""
    if len(dice) < 2:
        return tuple((die, 0) for die in dice)
    a, b = dice
    return ((a, a), (a + a, 0)) if a == b else ((a, b), (b, a))
