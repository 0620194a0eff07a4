"""The game's immutable values: cards, rule options and the state of play.

Rooms are numbered 1 to 6. A tuple with one entry for each room is indexed by `room - 1`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from solvers.core.names import fold
from solvers.mammoth.rules.effects import CardEffect, CardRole, effect_named

ROOMS = range(1, 7)
HAND_SIZE = 3


@dataclass(frozen=True)
class Card:
    """One kind of card. `starter` and `lab` count its copies in the starting deck and in the lab."""

    id: str
    effect: str  # a key of EFFECTS
    power: int
    starter: int
    lab: int
    names: tuple[tuple[str, str], ...]  # (language, name)

    @cached_property
    def definition(self) -> CardEffect:
        """Its effect's row in the table. Raises UnsupportedEffect if there is none."""
        return effect_named(self.effect)

    @cached_property
    def roles(self) -> Mapping[CardRole, int]:
        return self.definition.roles(self.power)


@dataclass(frozen=True)
class Rules:
    """The rule options, with the card set and the map."""

    cards: tuple[Card, ...]
    touching: frozenset[tuple[int, int]]  # the lower room first
    doors: int
    exits: frozenset[int]
    room_cap: int
    airlock_cap: int
    escape_limit: int
    turn_limit: int

    @cached_property
    def card(self) -> Mapping[str, Card]:
        """The cards by id."""
        return {card.id: card for card in self.cards}

    @cached_property
    def spellings(self) -> Mapping[str, str]:
        """Each folded name of a card, in any language, with the card's id."""
        names = {fold(name): card.id for card in self.cards for _, name in card.names}
        return names | {card.id: card.id for card in self.cards}

    @cached_property
    def neighbours(self) -> Mapping[int, tuple[int, ...]]:
        return {a: tuple(b for b in ROOMS if (min(a, b), max(a, b)) in self.touching) for a in ROOMS}

    @cached_property
    def starters(self) -> tuple[str, ...]:
        """The starting deck, with one entry for each copy."""
        return tuple(card.id for card in self.cards for _ in range(card.starter))

    @cached_property
    def lab_cards(self) -> tuple[str, ...]:
        """The cards that begin in the lab, with one entry for each copy."""
        return tuple(card.id for card in self.cards for _ in range(card.lab))

    def rooms_within(self, room: int, steps: int) -> tuple[int, ...]:
        """The other rooms at most `steps` away."""
        seen = {room}
        for _ in range(steps):
            seen |= {near for far in seen for near in self.neighbours[far]}
        return tuple(sorted(seen - {room}))


class Phase(StrEnum):
    PLACE_MAMMOTHS = "stock"  # set-up: the first mammoths
    PLACE_DANGERS = "alarm"  # set-up: the first dangers
    PLACE_PLAYER = "enter"  # set-up: the player's room
    HERD = "herd"  # the roll that sets how many arrive
    ARRIVE = "arrive"
    DRAW = "draw"
    ACT = "act"


class State(NamedTuple):
    """Everything on the table, all of it public. The draw pile's order and the coming dice are in `MammothChance`."""

    rules: Rules
    phase: Phase = Phase.ACT
    turn: int = 1
    room: int = 1
    mammoths: tuple[int, ...] = (0,) * 6
    dangers: tuple[int, ...] = (0,) * 6
    badges: frozenset[int] = frozenset()
    closed: frozenset[int] = frozenset()
    escaped: int = 0
    hand: tuple[str, ...] = ()
    draw: tuple[str, ...] = ()  # sorted
    discard: tuple[str, ...] = ()
    lab: tuple[str, ...] = ()
    rolls: tuple[int, ...] = ()  # the dice so far, in the set-up or the mammoths' phase that is under way
    rolls_left: int = 0  # rolls still to come in this phase
    shuffled_on: int = 0  # the turn that made the draw pile; 0 for the pile that the game began with
    drawn: tuple[str, ...] = ()  # the cards drawn from that pile so far

    @property
    def doors_closed(self) -> int:
        return len(self.closed & self.rules.exits)

    @property
    def won(self) -> bool:
        return self.doors_closed >= self.rules.doors

    @property
    def lost(self) -> bool:
        return not self.won and (self.escaped >= self.rules.escape_limit or self.turn > self.rules.turn_limit)

    @property
    def over(self) -> bool:
        return self.won or self.lost
