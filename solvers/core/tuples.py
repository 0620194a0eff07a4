"""Changed copies of tuples, for immutable states."""

from typing import TypeVar

T = TypeVar("T")


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Less the first copy of an item."""
    place = items.index(item)
    return items[:place] + items[place + 1 :]


def replaced(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


def added(counts: tuple[int, ...], place: int, more: int) -> tuple[int, ...]:
    return replaced(counts, place, counts[place] + more)
