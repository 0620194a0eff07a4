"""The table of effects laid out on a map: every way to play each card, for the fast copies of the rules."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from solvers.core.errors import BadInput
from solvers.mammoth.rules.effects import (
    Aim,
    Area,
    ByHand,
    DrawCards,
    EffectPart,
    FetchCard,
    LayBadge,
    MovePlayer,
    Removal,
    RemoveDangers,
    RemoveMammoths,
    UnsupportedEffect,
)
from solvers.mammoth.rules.notation import Move, card_move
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


class CardAction(NamedTuple):
    """What a card of any kind does to the board, with all its effects, when it is played from one room."""

    rooms: tuple[int, ...]  # those chosen
    mammoths: Counter[int]  # the most that it removes, by room
    dangers: Counter[int]  # likewise
    badges: frozenset[int]  # the rooms that get one
    destination: int  # the player's room afterwards

    def move(self, card: Card, wanted: str = "") -> Move:
        return card_move(card.id, self.rooms, wanted)


_ACTION_PARTS = frozenset({RemoveMammoths, RemoveDangers, LayBadge, MovePlayer, FetchCard, DrawCards, ByHand})


def card_actions(rules: Rules, card: Card, here: int) -> list[CardAction]:
    """Every choice of rooms for a card. The caller sees to what it fetches and draws, and to whether it leaves."""
    if not card.kinds <= _ACTION_PARTS:
        raise UnsupportedEffect(f"the card {card.id!r} has an unknown part")
    actions = [CardAction((), Counter(), Counter(), frozenset(), here)]
    for step in card.steps:
        may_stay = bool(card.later_effects) and step.definition.kinds == {MovePlayer}
        actions = [longer for action in actions for longer in _with_step(rules, action, step, may_stay=may_stay)]
    return actions


def _with_step(rules: Rules, action: CardAction, step: Card, *, may_stay: bool) -> Iterator[CardAction]:
    for target in ROOMS:
        play = _play(rules, step, target)
        if action.destination in play.origins or (may_stay and target == action.destination):
            yield CardAction(
                action.rooms + play.move.rooms,
                action.mammoths + Counter(play.mammoths),
                action.dangers + Counter(play.dangers),
                action.badges | {target} if play.lays_badge else action.badges,
                target if play.moves_player else action.destination,
            )


def require_simple_cards(rules: Rules, refusal: str) -> None:
    """Raise BadInput with this message, naming the first card that is not simple."""
    for card in rules.cards:
        if not card.is_simple:
            raise BadInput(refusal, card=card.id)


def require_known_parts(rules: Rules, reader: str, known_parts: Collection[type[EffectPart]]) -> None:
    """Raise UnsupportedEffect if a card has a part that the reader does not list.

    So a new kind of part is refused by each copy of the rules until that copy has been taught it.
    """
    for card in rules.cards:
        if card.leaves:
            raise UnsupportedEffect(f"{reader} cannot model the card {card.id!r}, which leaves the game")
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
