"""What a click on each card and room does."""

from collections.abc import Sequence

from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.effects import Aim
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, State
from tutor.core.actions import Play, Select
from tutor.core.renderer import Target
from tutor.core.translation import Translator
from tutor.games.mammoth import wording
from tutor.games.mammoth.selection import CARD_HOTKEYS, HandCard, hand_cards

_END_HOTKEY = "e"


def click_targets(view: State, translator: Translator, selection: HandCard | None) -> dict[str, Target]:
    """The targets by key. `selection` is the card in hand that is waiting for its aim, if any."""
    legal = referee.legal_moves(view)
    selected = selection.id if selection else ""
    wants_room = bool(selected) and view.rules.card[selected].definition.aims_at_room
    wants_card = bool(selected) and view.rules.card[selected].definition.aims_at_card

    def target(move: Move, hotkey: str = "", marked: bool = True) -> Target:
        return Target(
            wording.instruction(view, move, translator), Play(str(move)), legal=marked and move in legal, hotkey=hotkey
        )

    found = {"end": target(Move("end"), _END_HOTKEY, not selected)}
    for held, hotkey in zip(hand_cards(view), CARD_HOTKEYS, strict=False):
        card, is_selected = view.rules.card[held.id], held == selection
        if card.definition.aim is not Aim.OWN_ROOM and any(move.verb == card.id for move in legal):
            found[held.key] = Target(
                wording.card_name(card, translator),
                Select(None if is_selected else held),
                legal=is_selected or not selected,
                selected=is_selected,
                hotkey=hotkey,
            )
        else:
            found[held.key] = target(_default_move(view, card.id), hotkey, not selected)
    verb = selected if wants_room else "walk"
    for room in ROOMS:
        found[f"room:{room}"] = target(Move(verb, room), str(room), not wants_card)
    if research_card := selected if wants_card else _research_card(view):
        for wanted in dict.fromkeys(view.lab):
            found[f"lab:{wanted}"] = target(Move(research_card, card=wanted), marked=wants_card)
    return found


def _default_move(view: State, card: str) -> Move:
    """The move for a click on a card. A card with nothing legal to aim at gets any aim, so the referee can say why."""
    effect = view.rules.card[card].definition
    if effect.aims_at_card:
        return Move(card, card=next(iter(view.rules.lab_cards), card))
    return Move(card, view.room) if effect.aims_at_room else Move(card)


def _research_card(view: State) -> str:
    """The research card in hand, or else the one in the game."""
    cards = (*view.hand, *view.rules.card)
    return next((card for card in cards if view.rules.card[card].definition.aims_at_card), "")


def keys_of_move(view: State, text: str) -> Sequence[str]:
    """The keys of the targets that are clicked to make a move."""
    move = notation.parse(view.rules, text)
    card = [held.key for held in hand_cards(view) if held.id == move.verb][:1]
    aim = [f"room:{move.room}"] if move.room else [f"lab:{move.card}"] if move.card else []
    return card + aim or ["end"]
