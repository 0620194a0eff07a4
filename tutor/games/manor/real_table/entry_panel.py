"""The buttons for what happened at the real table: dice, portraits, cards and owners."""

from solvers.manor.editing import following
from solvers.manor.editing.following import FACE_DOWN, FollowedState, NextEntry
from solvers.manor.rules.deck import CARDS, is_detective
from solvers.manor.rules.pieces import PAWNS
from tutor.core.actions import Play, Select
from tutor.core.panel_builder import PanelBuilder, PanelButton, die_buttons
from tutor.core.renderer import Target
from tutor.core.translation import Translator
from tutor.games.manor import wording
from tutor.games.manor.real_table.drawing import pawn_face
from tutor.games.manor.selection import ManorSelection
from tutor.games.manor.side_panel import WIDTH

_CARD_HOTKEYS = {"card": "c"} | {f"card {card}": "d" for card in CARDS if is_detective(card)}


def entry_buttons(state: FollowedState, translator: Translator, selection: ManorSelection) -> PanelBuilder:
    builder, due = PanelBuilder(translator, WIDTH), state.next_entry
    if due is NextEntry.DICE:
        _dice(builder, translator, selection)
    elif due is NextEntry.PORTRAIT:
        builder.section(translator("manor-follow-heading-portrait"))
        builder.buttons(_portraits(state, translator))
    elif due in (NextEntry.OWNER, NextEntry.HEIR):
        builder.section(translator("manor-follow-heading-owner"))
        builder.buttons(
            {f"owner:{seat}": _owner(state, seat, translator) for seat in following.possible_owners(state)}, across=2
        )
    elif cards := _cards(state, translator):
        builder.section(translator(f"manor-follow-heading-{due}"))
        builder.buttons(cards, across=2, height=24)
    return builder


def shuffle_button(state: FollowedState, translator: Translator) -> PanelBuilder:
    """The button for a shuffle. The tutor notices an empty deck by itself, unless it was not told of every discard."""
    builder = PanelBuilder(translator, WIDTH)
    if count := len(state.view.public.discard) + state.unseen_discards:
        builder.section(translator("manor-follow-heading-discards", count=count))
        builder.buttons(
            {"shuffle": PanelButton(Target(translator("manor-follow-shuffle"), Play("shuffle"), outlined=False))},
            across=1,
            height=24,
        )
    return builder


def _dice(builder: PanelBuilder, translator: Translator, selection: ManorSelection) -> None:
    """The first die is only selected. The second has its own row of buttons, since the board ignores a double click."""
    first = {}
    for face, button in enumerate(die_buttons(translator).values(), 1):
        selected, hotkey = face == selection.steps, "" if selection.steps else str(face)
        select = Select(selection._replace(steps=face))
        target = Target(button.target.label, select, selected=selected, hotkey=hotkey, outlined=not selection.steps)
        first[f"first:{face}"] = PanelButton(target, face=button.face, on=selected)
    builder.section(translator("manor-follow-heading-first"))
    builder.buttons(first, across=6, height=38)
    if selection.steps:
        builder.section(translator("manor-follow-heading-second"))
        builder.buttons(die_buttons(translator, f"dice {selection.steps}"), across=6, height=38)


def _portraits(state: FollowedState, translator: Translator) -> dict[str, PanelButton]:
    names = {
        pawn: wording.pawn_name(pawn, translator, state.view.public.board)
        for pawn in following.possible_portraits(state)
    }
    return {
        f"hang:{PAWNS[pawn]}": PanelButton(
            Target(name, Play(f"hang {PAWNS[pawn]}"), outlined=False), face=pawn_face(pawn, name)
        )
        for pawn, name in names.items()
    }


def _owner(state: FollowedState, seat: int, translator: Translator) -> PanelButton:
    name = translator("manor-follow-face-down") if seat == FACE_DOWN else wording.player(state.view, seat, translator)
    return PanelButton(Target(name, Play(f"owner {seat}"), hotkey=str(seat), outlined=False))


def _cards(state: FollowedState, translator: Translator) -> dict[str, PanelButton]:
    """The user plays their own cards from their hand, so those have no button here."""
    verbs = ("card", "discard") if state.own_turn else ("card", "discard", "trap")
    buttons = {}
    for step in following.legal_entries(state):
        verb, _, card = step.partition(" ")
        if verb in verbs:
            name = wording.card_name(card, translator) if card else translator(f"manor-follow-unseen-{verb}")
            buttons[f"enter:{card or 'unseen'}"] = PanelButton(
                Target(name, Play(step), hotkey=_CARD_HOTKEYS.get(step, ""), outlined=False)
            )
    return buttons
