"""Refusals. Each holds a message code and its facts; the tutor words them."""

from typing import Self

Fact = str | int | float


class TutorError(Exception):
    """Anything that the tutor refuses."""

    def __init__(self, code: str, /, **facts: Fact) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
        self.places: list[str] = []
        self.text: str | None = None

    def at(self, place: str) -> Self:
        """Add where it happened, from the inside out: a key, then its table, then the file."""
        if place:
            self.places.insert(0, place)
        return self

    def __str__(self) -> str:
        return self.text or ": ".join([*self.places, f"{self.code} {self.facts}"])


class BadInput(TutorError, ValueError):
    """A file, an option or an argument that cannot be used."""


class IllegalMove(TutorError):
    """A move that a rule forbids. `rule` is that rule's id."""

    def __init__(self, rule: str, code: str = "", /, **facts: Fact) -> None:
        super().__init__(code or "illegal-" + rule.replace(".", "-"), **facts)
        self.rule = rule


class UnreadableMove(IllegalMove):
    """Text that is no move of this game."""


class AmbiguousMove(IllegalMove):
    """Text that could be more than one move."""
