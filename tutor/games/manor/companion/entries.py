"""The buttons for what happened at the real table: dice, portraits, cards and owners."""

from solvers.manor.companion import following
from solvers.manor.companion.following import FACE_DOWN, Due, Followed
from solvers.manor.pieces import DETECTIVE, PAWNS
from tutor.core.panel_builder import PanelBuilder, PanelButton, dice
from tutor.core.presenter import Target
from tutor.core.translation import Translator
from tutor.games.manor import wording
from tutor.games.manor.companion.squares import pawn_face
from tutor.games.manor.desk import WIDTH
from tutor.games.manor.focus import Focus

_CARD_HOTKEYS = {"card": "c", f"card {DETECTIVE}": "d"}


def entry_pad(state: Followed, translator: Translator, focus: Focus) -> PanelBuilder:
    pad, due = PanelBuilder(translator, WIDTH), state.due
    if due is Due.DICE:
        _dice(pad, translator, focus)
    elif due is Due.PORTRAIT:
        pad.section(translator("manor-follow-heading-portrait"))
        pad.keys(_portraits(state, translator))
    elif due in (Due.OWNER, Due.HEIR):
        pad.section(translator("manor-follow-heading-owner"))
        pad.keys({f"owner:{seat}": _owner(state, seat, translator) for seat in following.owners(state)}, across=2)
    elif cards := _cards(state, translator):
        pad.section(translator(f"manor-follow-heading-{due}"))
        pad.keys(cards, across=2, height=24)
    return pad


def shuffle_pad(state: Followed, translator: Translator) -> PanelBuilder:
    """The tutor sees the deck run out by itself, unless it was not told of every discard."""
    pad = PanelBuilder(translator, WIDTH)
    if count := len(state.view.public.discard) + state.unlisted:
        pad.section(translator("manor-follow-heading-discards", count=count))
        pad.keys(
            {"shuffle": PanelButton(Target(translator("manor-follow-shuffle"), "shuffle", plain=True))},
            across=1,
            height=24,
        )
    return pad


def _dice(pad: PanelBuilder, translator: Translator, focus: Focus) -> None:
    """The first die is only picked. The second has its own row: the board ignores a double click."""
    first = {}
    for face, key in enumerate(dice(translator).values(), 1):
        picked, hotkey = face == focus.steps, "" if focus.steps else str(face)
        picks = str(focus._replace(steps=face))
        target = Target(key.target.label, focus=picks, picked=picked, hotkey=hotkey, plain=bool(focus.steps))
        first[f"first:{face}"] = PanelButton(target, face=key.face, on=picked)
    pad.section(translator("manor-follow-heading-first"))
    pad.keys(first, across=6, height=38)
    if focus.steps:
        pad.section(translator("manor-follow-heading-second"))
        pad.keys(dice(translator, f"dice {focus.steps}"), across=6, height=38)


def _portraits(state: Followed, translator: Translator) -> dict[str, PanelButton]:
    names = {pawn: wording.pawn_name(pawn, translator, state.view.public.board) for pawn in following.portraits(state)}
    return {
        f"hang:{PAWNS[pawn]}": PanelButton(Target(name, f"hang {PAWNS[pawn]}", plain=True), face=pawn_face(pawn, name))
        for pawn, name in names.items()
    }


def _owner(state: Followed, seat: int, translator: Translator) -> PanelButton:
    name = translator("manor-follow-face-down") if seat == FACE_DOWN else wording.player(state.view, seat, translator)
    return PanelButton(Target(name, f"owner {seat}", hotkey=str(seat), plain=True))


def _cards(state: Followed, translator: Translator) -> dict[str, PanelButton]:
    """The user plays their own cards from their hand, so those have no button here."""
    verbs = ("card", "discard") if state.own_turn else ("card", "discard", "trap")
    keys = {}
    for step in following.entries(state):
        verb, _, card = step.partition(" ")
        if verb in verbs:
            name = wording.card_name(card, translator) if card else translator(f"manor-follow-unseen-{verb}")
            keys[f"enter:{card or 'unseen'}"] = PanelButton(
                Target(name, step, hotkey=_CARD_HOTKEYS.get(step, ""), plain=True)
            )
    return keys
