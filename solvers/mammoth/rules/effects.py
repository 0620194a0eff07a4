"""The one table of what each card effect does, as data made of small parts.

Everything but the referee learns about cards from here, and never names an effect. The referee is written apart, so
that the differential tests can compare the two. `plays` lays the rows out on a map, for the fast copies of the rules.

To add an effect, give it a row in EFFECTS and a case in the referee, and on the tutor's side an icon and its texts.
docs/internals/mammoth-effects.md has the steps.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Final, Literal, TypeVar

POWER: Final = "power"
"""As an amount: the card's power."""

ALL: Final = 4
"""As an amount: everything, since the options allow no room or airlock that holds more."""


class UnsupportedEffect(NotImplementedError):
    """Some code has met an effect that it cannot model. To go on without it could give a false proof."""


class Aim(Enum):
    """What the player chooses for a card. The room chosen is its target; with no such choice, the player's room is."""

    OWN_ROOM = auto()  # nothing to choose
    ANY_ROOM = auto()
    NEIGHBOUR = auto()
    WITHIN_POWER = auto()  # another room, at most the card's power in steps away
    LAB_CARD = auto()


class Area(Enum):
    TARGET = auto()
    TARGET_AND_NEIGHBOURS = auto()


class EffectPart:
    """One thing that a card does. A card may be played only if at least one of its parts changes something."""


@dataclass(frozen=True)
class Removal(EffectPart):
    """Removes up to `amount` from each room of an area."""

    amount: int | Literal["power"]
    area: Area = Area.TARGET

    def most(self, power: int) -> int:
        return power if self.amount == POWER else self.amount


class RemoveMammoths(Removal):
    """A room that loses its last mammoth closes its door."""


class RemoveDangers(Removal):
    """From the rooms' airlocks."""


class LayBadge(EffectPart):
    """In the target room, unless it has one."""


class MovePlayer(EffectPart):
    """To the target room, spending no badge."""


class FetchCard(EffectPart):
    """Moves the chosen card from the lab to the discards."""


class DrawCards(EffectPart):
    """As many as the card's power, from the draw pile into the hand."""


class ByHand(EffectPart):
    """The player carries out the card's text, by editing the position. No search knows what it does."""


class CardRole(StrEnum):
    """What a card is good for. Heuristics and the value network go by these, so a new effect needs no new weights."""

    REMOVES_HERE = auto()
    REMOVES_FROM_AFAR = auto()
    REMOVES_AROUND = auto()
    LAYS_BADGE = auto()
    FETCHES_CARD = auto()
    MOVES_PLAYER = auto()
    REMOVES_DANGERS = auto()


_Part = TypeVar("_Part", bound=EffectPart)


class CardEffect:
    """A row of the table: an aim, and at most one part of each kind."""

    def __init__(self, aim: Aim, *parts: EffectPart) -> None:
        self.aim, self.parts = aim, parts
        self.kinds = frozenset(map(type, parts))
        self.aims_at_card = aim is Aim.LAB_CARD
        self.aims_at_room = aim not in (Aim.OWN_ROOM, Aim.LAB_CARD)

    def part(self, kind: type[_Part]) -> _Part | None:
        return next((part for part in self.parts if isinstance(part, kind)), None)

    @property
    def takes_power(self) -> bool:
        amounts = (part.amount for part in self.parts if isinstance(part, Removal))
        return self.aim is Aim.WITHIN_POWER or POWER in amounts or DrawCards in self.kinds

    def roles(self, power: int) -> dict[CardRole, int]:
        """The role of each part, with its strength: how many it removes from a room, or else the card's power."""
        parts = (part for part in self.parts if not isinstance(part, DrawCards | ByHand))  # no use in themselves
        return {self._role(part): part.most(power) if isinstance(part, Removal) else power for part in parts}

    def _role(self, part: EffectPart) -> CardRole:
        match part:
            case RemoveMammoths(area=Area.TARGET):
                return CardRole.REMOVES_FROM_AFAR if self.aims_at_room else CardRole.REMOVES_HERE
            case RemoveMammoths(area=Area.TARGET_AND_NEIGHBOURS):
                return CardRole.REMOVES_AROUND
            case RemoveDangers():
                return CardRole.REMOVES_DANGERS
            case LayBadge():
                return CardRole.LAYS_BADGE
            case MovePlayer():
                return CardRole.MOVES_PLAYER
            case FetchCard():
                return CardRole.FETCHES_CARD
        raise UnsupportedEffect(f"this {type(part).__name__} has no role")


DRAW, BY_HAND = "draw", "manual"

EFFECTS: dict[str, CardEffect] = {
    "catch": CardEffect(Aim.OWN_ROOM, RemoveMammoths(POWER)),
    "snipe": CardEffect(Aim.ANY_ROOM, RemoveMammoths(POWER)),
    "spray": CardEffect(Aim.OWN_ROOM, RemoveMammoths(POWER, Area.TARGET_AND_NEIGHBOURS)),
    "badge": CardEffect(Aim.OWN_ROOM, LayBadge()),
    "research": CardEffect(Aim.LAB_CARD, FetchCard()),
    "run": CardEffect(Aim.WITHIN_POWER, MovePlayer()),
    "flush": CardEffect(Aim.OWN_ROOM, RemoveDangers(ALL)),
    DRAW: CardEffect(Aim.OWN_ROOM, DrawCards()),
    BY_HAND: CardEffect(Aim.OWN_ROOM, ByHand()),
}


def effect_named(name: str) -> CardEffect:
    """An effect's row. Raises UnsupportedEffect if it has none, or one that no copy of the rules can model.

    A row is checked only here, when a card uses it, so that a faulty one cannot disturb other cards.
    """
    if name not in EFFECTS:
        raise UnsupportedEffect(f"the effect {name!r} has no row in the table")
    effect = EFFECTS[name]
    if not effect.parts or len(effect.kinds) < len(effect.parts):
        raise UnsupportedEffect(f"the effect {name!r} needs at least one part, and no two of a kind")
    if any(part.most(1) < 1 for part in effect.parts if isinstance(part, Removal)):
        raise UnsupportedEffect(f"the effect {name!r} has a removal of less than one")
    # Every search works out the coming hands apart from the board, so fetching must not touch the board.
    if (effect.aims_at_card or FetchCard in effect.kinds) and not (effect.aims_at_card and effect.kinds == {FetchCard}):
        raise UnsupportedEffect(f"the effect {name!r} must have FetchCard and Aim.LAB_CARD together, and nothing else")
    if MovePlayer in effect.kinds and not effect.aims_at_room:
        raise UnsupportedEffect(f"the effect {name!r} moves the player, so it must aim at a room")
    return effect


def joined_effect(effects: Sequence[tuple[CardEffect, int]]) -> CardEffect | None:
    """One row for several effects with their powers. None unless they choose nothing and have no two like parts."""
    parts = [
        replace(part, amount=part.most(power)) if isinstance(part, Removal) else part
        for effect, power in effects
        for part in effect.parts
    ]
    is_one_row = all(effect.aim is Aim.OWN_ROOM for effect, _ in effects) and len(set(map(type, parts))) == len(parts)
    return CardEffect(Aim.OWN_ROOM, *parts) if is_one_row else None
