"""The table of effects laid out on a map: every way to play each card, for the fast copies of the rules."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from solvers.mammoth.rules.effects import (
    Aim,
    Area,
    EffectPart,
    LayBadge,
    MovePlayer,
    Removal,
    RemoveDangers,
    RemoveMammoths,
    UnsupportedEffect,
)
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, Card, Rules


class CardPlay(NamedTuple):
    """A card played on one target room."""

    move: Move  # for a card that fetches, this lacks the card chosen
    target: int
    origins: tuple[int, ...]  # the rooms that the player can play it from; there may be none
    mammoths: Mapping[int, int]  # the most that it removes, by room
    dangers: Mapping[int, int]  # likewise
    lays_badge: bool  # in the target
    moves_player: bool  # to the target

    @property
    def from_anywhere(self) -> bool:
        return len(self.origins) == len(ROOMS)


PlaysByCard = Mapping[str, Mapping[int, CardPlay]]
"""By card id, then by target room."""


def require_known_parts(rules: Rules, reader: str, known_parts: Collection[type[EffectPart]]) -> None:
    """Raise UnsupportedEffect if a card has a part that the reader does not list.

    So a new kind of part is refused by each copy of the rules until that copy has been taught it.
    """
    for card in rules.cards:
        if unknown := card.definition.kinds.difference(known_parts):
            names = ", ".join(sorted(kind.__name__ for kind in unknown))
            raise UnsupportedEffect(f"{reader} cannot model {names}, in the effect {card.effect!r}")


def card_plays(rules: Rules, reader: str, known_parts: Collection[type[EffectPart]]) -> PlaysByCard:
    """Every play of every card, after `require_known_parts`. Call it once, outside hot loops."""
    require_known_parts(rules, reader, known_parts)
    return _all_plays(rules)


@lru_cache(maxsize=16)
def _all_plays(rules: Rules) -> PlaysByCard:
    return {card.id: {target: _play(rules, card, target) for target in ROOMS} for card in rules.cards}


def _play(rules: Rules, card: Card, target: int) -> CardPlay:
    effect = card.definition
    origins = _origins(rules, card, target)
    if effect.kinds == {MovePlayer}:  # to move to one's own room would change nothing
        origins = tuple(room for room in origins if room != target)
    return CardPlay(
        Move(card.id, target) if effect.aims_at_room else Move(card.id),
        target,
        origins,
        mammoths=_removed(rules, card, target, effect.part(RemoveMammoths)),
        dangers=_removed(rules, card, target, effect.part(RemoveDangers)),
        lays_badge=LayBadge in effect.kinds,
        moves_player=MovePlayer in effect.kinds,
    )


def _origins(rules: Rules, card: Card, target: int) -> tuple[int, ...]:
    match card.definition.aim:
        case Aim.OWN_ROOM | Aim.LAB_CARD:
            return (target,)
        case Aim.ANY_ROOM:
            return tuple(ROOMS)
        case Aim.NEIGHBOUR:
            return rules.neighbours[target]
        case Aim.WITHIN_POWER:
            return rules.rooms_within(target, card.power)
    raise UnsupportedEffect(f"the effect {card.effect!r} has an unknown aim")


def _removed(rules: Rules, card: Card, target: int, removal: Removal | None) -> dict[int, int]:
    if removal is None:
        return {}
    match removal.area:
        case Area.TARGET:
            return {target: removal.most(card.power)}
        case Area.TARGET_AND_NEIGHBOURS:
            return dict.fromkeys((target, *rules.neighbours[target]), removal.most(card.power))
    raise UnsupportedEffect(f"the effect {card.effect!r} has an unknown area")
