"""The game's immutable values: cards, rule options and the state of play.

Rooms are numbered 1 to 6. A tuple with one entry for each room is indexed by `room - 1`.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from solvers.core.names import fold
from solvers.mammoth.rules.effects import (
    ByHand,
    CardEffect,
    CardRole,
    DrawCards,
    EffectPart,
    FetchCard,
    UnsupportedEffect,
    effect_named,
    joined_effect,
)

ROOMS = range(1, 7)
HAND_SIZE = 3
MAX_HAND = 12


@dataclass(frozen=True)
class Card:
    """One kind of card. `starter` and `lab` count its copies in the starting deck and in the lab."""

    id: str
    effect: str  # the first, as a key of EFFECTS
    power: int
    starter: int
    lab: int
    names: tuple[tuple[str, str], ...]  # (language, name)
    later_effects: tuple[tuple[str, int], ...] = ()  # each with its power
    leaves: bool = False  # the game, when it is played
    text: str = ""  # in its owner's words

    @cached_property
    def steps(self) -> tuple["Card", ...]:
        """Its effects in order, each as a card with that effect alone."""
        effects = ((self.effect, self.power), *self.later_effects)
        return tuple(replace(self, effect=effect, power=power, later_effects=()) for effect, power in effects)

    @cached_property
    def _row(self) -> CardEffect | None:
        if not self.later_effects:
            return effect_named(self.effect)
        return joined_effect([(step.definition, step.power) for step in self.steps])

    @property
    def definition(self) -> CardEffect:
        """What it does, as one row of the table of effects. Raises UnsupportedEffect if no row can say that."""
        if self._row is None:
            raise UnsupportedEffect(f"the effects of the card {self.id!r} make no single row")
        return self._row

    @cached_property
    def kinds(self) -> frozenset[type[EffectPart]]:
        """The kinds of part in all its effects."""
        return frozenset(kind for step in self.steps for kind in step.definition.kinds)

    @cached_property
    def roles(self) -> Mapping[CardRole, int]:
        return sum((Counter(step.definition.roles(step.power)) for step in self.steps), Counter[CardRole]())

    @cached_property
    def room_choices(self) -> tuple["Card", ...]:
        """The steps for which the player chooses a room."""
        return tuple(step for step in self.steps if step.definition.aims_at_room)

    @cached_property
    def fetches(self) -> bool:
        return FetchCard in self.kinds

    @cached_property
    def draws(self) -> int:
        return sum(step.power for step in self.steps if DrawCards in step.definition.kinds)

    @cached_property
    def is_by_hand(self) -> bool:
        return ByHand in self.kinds

    @cached_property
    def is_simple(self) -> bool:
        """Whether it is one row of the table, and leaves the coming hands independent of the board."""
        return self._row is not None and not (self.leaves or self.draws or self.is_by_hand)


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

    @cached_property
    def has_draws(self) -> bool:
        return any(card.draws for card in self.cards)

    @cached_property
    def has_simple_cards(self) -> bool:
        """Whether CP-SAT's models, and the searches that share their graph of hands, can take every card."""
        return all(card.is_simple for card in self.cards)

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
    gone: tuple[str, ...] = ()  # the cards that have left the game
    played: tuple[str, ...] = ()  # the discards of this turn, which no reshuffle takes yet; kept only if a card draws
    draws_left: int = 0  # of the cards that a played card draws
    by_hand: str = ""  # the card whose text the player is carrying out

    @property
    def cards_due(self) -> int:
        """While cards are being drawn, how many are still to come."""
        return min(self.draws_left, MAX_HAND - len(self.hand)) if self.draws_left else HAND_SIZE - len(self.hand)

    @property
    def old_discards(self) -> tuple[str, ...]:
        """The discards that a reshuffle would take now, sorted."""
        return tuple(sorted((Counter(self.discard) - Counter(self.played)).elements()))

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
