"""What a click on each card and room does."""

from collections.abc import Sequence

from solvers.mammoth.rules import notation
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import ROOMS, State
from tutor.core.actions import Play, Select
from tutor.core.renderer import Target
from tutor.core.translation import Translator
from tutor.games.mammoth import wording
from tutor.games.mammoth.selection import CARD_HOTKEYS, HandCard, hand_cards

_END_HOTKEY = "e"


def click_targets(
    view: State, legal: Sequence[Move], translator: Translator, selection: HandCard | None
) -> dict[str, Target]:
    """The targets by key. `selection` is the card in hand that is waiting for its aim, if any."""
    selected = selection.id if selection else ""

    def target(move: Move, hotkey: str = "", marked: bool = True) -> Target:
        return Target(
            wording.instruction(view, move, translator), Play(str(move)), legal=marked and move in legal, hotkey=hotkey
        )

    found = {"end": target(Move("end"), _END_HOTKEY, not selected)}
    for held, hotkey in zip(hand_cards(view), CARD_HOTKEYS, strict=False):
        is_selected = held == selection
        if aims := [key for move in legal if move.verb == held.id for key in _aim_keys(move)]:
            found[held.key] = Target(
                wording.card_name(view.rules.card[held.id], translator),
                Select(None if is_selected else held),
                legal=is_selected or not selected,
                selected=is_selected,
                hotkey=hotkey,
                lights=() if is_selected else aims,
            )
        else:
            found[held.key] = target(_default_move(view, held.id), hotkey, not selected)
    if selected and view.rules.card[selected].definition.aims_at_card:  # the lab's cards then cover the rooms
        for n, wanted in enumerate(dict.fromkeys(view.lab), 1):
            found[f"lab:{wanted}"] = target(Move(selected, card=wanted), str(n) if n < 10 else "")
    else:
        for room in ROOMS:
            found[f"room:{room}"] = target(Move(selected or "walk", room), str(room))
    return found


def _aim_keys(move: Move) -> list[str]:
    return [f"room:{move.room}"] if move.room else [f"lab:{move.card}"] if move.card else []


def _default_move(view: State, card: str) -> Move:
    """The move for a click on a card. A card with nothing legal to aim at gets any aim, so the referee can say why."""
    effect = view.rules.card[card].definition
    if effect.aims_at_card:
        return Move(card, card=next(iter(view.rules.lab_cards), card))
    return Move(card, view.room) if effect.aims_at_room else Move(card)


def keys_of_move(view: State, text: str) -> Sequence[str]:
    """The keys of the targets that are clicked to make a move."""
    move = notation.parse(view.rules, text)
    card = [held.key for held in hand_cards(view) if held.id == move.verb][:1]
    return card + _aim_keys(move) or ["end"]
