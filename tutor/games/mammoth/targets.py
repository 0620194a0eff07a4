"""What a click on each card and room does."""

from collections.abc import Sequence

from solvers.mammoth.rules import notation
from solvers.mammoth.rules.notation import Move, card_move
from solvers.mammoth.rules.state import ROOMS, State
from tutor.core.actions import Play, Select
from tutor.core.renderer import Target
from tutor.core.translation import Translator
from tutor.games.mammoth import wording
from tutor.games.mammoth.selection import CARD_HOTKEYS, HandCard, awaits_lab_card, hand_cards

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
        is_selected = selection is not None and held.key == selection.key
        if aims := [key for move in legal if move.verb == held.id for key in _aim_keys(move)[:1]]:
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
    if selection is None:
        return found | {f"room:{room}": target(Move("walk", room), str(room)) for room in ROOMS}
    if awaits_lab_card(view, selection):  # the lab's cards then cover the rooms
        for n, wanted in enumerate(dict.fromkeys(view.lab), 1):
            found[f"lab:{wanted}"] = target(card_move(selected, selection.rooms, wanted), str(n) if n < 10 else "")
        return found
    for room in ROOMS:
        rooms = (*selection.rooms, room)
        begun = [move for move in legal if move.verb == selected and move.rooms[: len(rooms)] == rooms]
        if aims := sorted({key for move in begun for key in _aim_keys(move)[len(rooms) :][:1]}):
            name = translator("mammoth-choose-room", room=room)
            action = Select(selection._replace(rooms=rooms))
            found[f"room:{room}"] = Target(name, action, hotkey=str(room), lights=aims)
        else:
            found[f"room:{room}"] = target(_default_move(view, selected, rooms), str(room))
    return found


def _aim_keys(move: Move) -> list[str]:
    return [f"room:{room}" for room in move.rooms] + [f"lab:{move.card}"] * bool(move.card)


def _default_move(view: State, name: str, chosen: tuple[int, ...] = ()) -> Move:
    """The move for a last click. A choice with nothing legal to choose gets any value, so the referee can say why."""
    card = view.rules.card[name]
    rooms = (*chosen, *[chosen[-1] if chosen else view.room] * len(card.room_choices))[: len(card.room_choices)]
    wanted = view.lab if card.later_effects else (*view.rules.lab_cards, name)
    return card_move(name, rooms, wanted[0] if card.fetches and wanted else "")


def keys_of_move(view: State, text: str) -> Sequence[str]:
    """The keys of the targets that are clicked to make a move."""
    move = notation.parse(view.rules, text)
    if move.edit:
        return ["done"] if move.edit == notation.DONE else []
    card = [held.key for held in hand_cards(view) if held.id == move.verb][:1]
    return card + _aim_keys(move) or ["end"]
