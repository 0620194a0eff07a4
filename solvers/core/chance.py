"""Seeded chance. It is built on SHA-256, because a seed must give the same deal in every release and Python."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def number(seed: int, *label: object) -> int:
    """A large number that depends only on the seed and the label."""
    text = "/".join(map(str, (seed, *label)))
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:16], "big")


def die(seed: int, *label: object) -> int:
    return number(seed, *label) % 6 + 1


def shuffled(cards: Iterable[str], seed: int, *label: object) -> tuple[str, ...]:
    """A uniform order that does not depend on the order in which the cards are given."""
    keyed = [(number(seed, *label, place), card) for place, card in enumerate(sorted(cards))]
    return tuple(card for _, card in sorted(keyed))


def weighted(outcomes: Sequence[tuple[T, int]], seed: int, *label: object) -> T:
    ticket = number(seed, *label) % sum(weight for _, weight in outcomes)
    for outcome, weight in outcomes[:-1]:
        ticket -= weight
        if ticket < 0:
            return outcome
    return outcomes[-1][0]
