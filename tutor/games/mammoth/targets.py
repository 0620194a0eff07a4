"""What a click on each card and room does."""

from collections import Counter
from collections.abc import Sequence

from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.effects import (
    Aim,
)
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, Card, State
from tutor.core.presenter import Target
from tutor.core.translation import Translator
from tutor.games.mammoth import wording

CARD_HOTKEYS = "abcdfghijklm"
_END_HOTKEY = "e"


def hand_keys(view: State) -> dict[str, str]:
    """Each card in hand by its key. Copies are numbered from the right, as playing one takes the leftmost."""
    left = Counter(view.hand)
    keys = {}
    for card in view.hand:
        keys[f"card:{card}:{left[card]}"] = card
        left[card] -= 1
    return keys


def selected_card(view: State, selection: str) -> Card | None:
    card = hand_keys(view).get(selection)
    return view.rules.card[card] if card else None


def click_targets(view: State, translator: Translator, selection: str) -> dict[str, Target]:
    """The targets by key. `selection` is the key of the card in hand that is waiting for its aim, if any."""
    legal = referee.legal_moves(view)
    selected = hand_keys(view).get(selection, "")
    wants_room = bool(selected) and view.rules.card[selected].definition.aims_at_room
    wants_card = bool(selected) and view.rules.card[selected].definition.aims_at_card

    def target(move: Move, hotkey: str = "", marked: bool = True) -> Target:
        return Target(
            wording.instruction(view, move, translator), str(move), legal=marked and move in legal, hotkey=hotkey
        )

    found = {"end": target(Move("end"), _END_HOTKEY, not selected)}
    for (key, card), hotkey in zip(hand_keys(view).items(), CARD_HOTKEYS, strict=False):
        if view.rules.card[card].definition.aim is not Aim.OWN_ROOM and any(move.verb == card for move in legal):
            name = wording.card_name(view.rules.card[card], translator)
            is_selected = key == selection
            found[key] = Target(name, "", "" if is_selected else key, is_selected or not selected, is_selected, hotkey)
        else:
            found[key] = target(_default_move(view, card), hotkey, not selected)
    verb = selected if wants_room else "walk"
    for room in ROOMS:
        found[f"room:{room}"] = target(Move(verb, room), str(room), not wants_card)
    if research_card := selected if wants_card else _research_card(view):
        for card in dict.fromkeys(view.lab):
            found[f"lab:{card}"] = target(Move(research_card, card=card), marked=wants_card)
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
    card = [key for key, held in hand_keys(view).items() if held == move.verb][:1]
    aim = [f"room:{move.room}"] if move.room else [f"lab:{move.card}"] if move.card else []
    return card + aim or ["end"]
