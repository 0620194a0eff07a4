"""The buttons for what happened at the real table: dice, portraits, cards and owners."""

from solvers.manor.editing import following
from solvers.manor.editing.following import FACE_DOWN, FollowedState, NextEntry
from solvers.manor.rules.deck import CARDS, is_detective
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.state import Phase
from tutor.core.actions import Play, Select
from tutor.core.control_panel import ControlPanel, PanelButton, die_buttons
from tutor.core.renderer import Target
from tutor.core.translation import Translator
from tutor.games.manor import wording
from tutor.games.manor.real_table.drawing import pawn_face
from tutor.games.manor.selection import ManorSelection

_CARD_HOTKEYS = {"card": "c"} | {f"card {card}": "d" for card in CARDS if is_detective(card)}


def entry_buttons(state: FollowedState, translator: Translator, selection: ManorSelection) -> ControlPanel:
    panel, due = ControlPanel(translator), state.next_entry
    if due is NextEntry.DICE:
        _dice(panel, translator, selection)
    elif due is NextEntry.PORTRAIT:
        panel.section(translator("manor-follow-heading-portrait"))
        panel.buttons(_portraits(state, translator))
    elif due in (NextEntry.OWNER, NextEntry.HEIR):
        panel.section(translator("manor-follow-heading-owner"))
        panel.buttons({f"owner:{seat}": _owner(state, seat, translator) for seat in following.possible_owners(state)})
    else:
        if cards := _cards(state, translator):
            panel.section(translator(f"manor-follow-heading-{due}"))
            panel.buttons(cards)
        if cards or due is NextEntry.CARD or (state.view.public.phase is Phase.TRAP and not state.own_turn):
            _shuffle(panel, state, translator)
    return panel


def _shuffle(panel: ControlPanel, state: FollowedState, translator: Translator) -> None:
    """The tutor notices an empty deck by itself, unless it was not told of every discard."""
    if count := len(state.view.public.discard) + state.unseen_discards:
        panel.section(translator("manor-follow-heading-discards", count=count))
        panel.buttons({"shuffle": PanelButton(Target(translator("manor-follow-shuffle"), Play("shuffle")))}, across=1)


def _dice(panel: ControlPanel, translator: Translator, selection: ManorSelection) -> None:
    """The first die is only selected. Both rows are there from the start, so that nothing moves between the clicks."""
    first, second = {}, {}
    for face, (key, button) in enumerate(die_buttons(translator, f"dice {selection.steps}").items(), 1):
        label, hotkey = button.target.label, "" if selection.steps else str(face)
        target = Target(label, Select(selection._replace(steps=face)), hotkey=hotkey)
        first[f"first:{face}"] = PanelButton(target, face=button.face, on=face == selection.steps)
        second[key] = button if selection.steps else button._replace(target=Target(label, legal=False))
    for heading, buttons in (("first", first), ("second", second)):
        panel.section(translator(f"manor-follow-heading-{heading}"))
        panel.buttons(buttons, across=6)


def _portraits(state: FollowedState, translator: Translator) -> dict[str, PanelButton]:
    def button(pawn: int) -> PanelButton:
        name = wording.pawn_name(pawn, translator, state.view.public.board)
        return PanelButton(Target(name, Play(f"hang {PAWNS[pawn]}")), name, pawn_face(pawn))

    return {f"hang:{PAWNS[pawn]}": button(pawn) for pawn in following.possible_portraits(state)}


def _owner(state: FollowedState, seat: int, translator: Translator) -> PanelButton:
    name = translator("manor-follow-face-down") if seat == FACE_DOWN else wording.player(state.view, seat, translator)
    return PanelButton(Target(name, Play(f"owner {seat}"), hotkey=str(seat)))


def _cards(state: FollowedState, translator: Translator) -> dict[str, PanelButton]:
    """The user plays their own cards from their hand, so those have no button here."""
    verbs = ("card", "discard") if state.own_turn else ("card", "discard", "trap")
    buttons = {}
    for step in following.legal_entries(state):
        verb, _, card = step.partition(" ")
        if verb in verbs:
            name = wording.card_name(card, translator) if card else translator(f"manor-follow-unseen-{verb}")
            buttons[f"enter:{card or 'unseen'}"] = PanelButton(
                Target(name, Play(step), hotkey=_CARD_HOTKEYS.get(step, ""))
            )
    return buttons
