"""Puts the board, the hand, the details and the targets together as a scene."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import Phase, State
from tutor.core.actions import Play
from tutor.core.control_panel import ControlPanel, PanelButton
from tutor.core.drawing import Picture
from tutor.core.renderer import Renderer, Scene, Target, with_overlay
from tutor.core.session import Event
from tutor.core.translation import Translator
from tutor.games.mammoth import board, edit_tools, targets, wording
from tutor.games.mammoth.details import details_panel
from tutor.games.mammoth.edit_tools import EditorSelection
from tutor.games.mammoth.hand import hand_panel
from tutor.games.mammoth.lab_tray import lab_tray
from tutor.games.mammoth.selection import HandCard, awaits_lab_card, hand_cards

STYLE = (Path(__file__).parent / "picture.css").read_text(encoding="utf-8")

# The cards that are drawn need no frames: they appear with the position that follows.
_PAUSES = {Phase.ACT: 0, Phase.HERD: 1100, Phase.ARRIVE: 650, Phase.DRAW: 0}
_SET_UP_PAUSE = 300
_ESCAPE_PAUSE = 1200


def picture_of(view: State, translator: Translator, selection: HandCard | None = None) -> Picture:
    return board.board_panel(view, translator), hand_panel(view, translator, selection), details_panel(view, translator)


Selection = HandCard | EditorSelection | None
"""The latter while a plain-text card is carried out."""


class MammothRenderer(Renderer[State, Selection]):
    style = STYLE
    no_selection = None

    def render(self, view: State, selection: Selection, translator: Translator, *, can_move: bool) -> Scene:
        if view.by_hand and can_move:
            tools = selection if isinstance(selection, EditorSelection) else EditorSelection("remove")
            return _by_hand_scene(view, tools, translator)
        selection = selection if isinstance(selection, HandCard) else None
        legal = referee.legal_moves(view)
        picture = picture_of(view, translator, selection)
        if can_move and any(move.card for move in legal):
            is_open = awaits_lab_card(view, selection)
            picture = with_overlay(picture, lab_tray(view.rules, view.lab, translator, is_open=is_open))
        return Scene(
            picture,
            _prompt(view, legal, selection, translator),
            targets.click_targets(view, legal, translator, selection) if can_move else {},
        )

    def after_move(self, selection: Selection) -> Selection:
        return selection if isinstance(selection, EditorSelection) else None

    def picture(self, view: State, translator: Translator) -> Picture:
        return picture_of(view, translator)

    def frame(self, event: Event[State], translator: Translator) -> Picture:
        after = event.after
        room = notation.parse(after.rules, event.move).room if after.escaped > event.before.escaped else 0
        return (
            board.board_panel(after, translator, room),
            hand_panel(after, translator),
            details_panel(after, translator),
        )

    def pause(self, event: Event[State]) -> int:
        if event.after.escaped > event.before.escaped:
            return _ESCAPE_PAUSE
        return _PAUSES.get(event.before.phase, _SET_UP_PAUSE)

    def selection_for(self, view: State, move: str, selection: Selection) -> Selection:
        played = notation.parse(view.rules, move)
        is_aimed = played.room or played.card
        return next((held for held in hand_cards(view) if is_aimed and held.id == played.verb), None)

    def keys_of(self, view: State, move: str) -> Sequence[str]:
        return targets.keys_of_move(view, move)

    def arrows(self, view: State, move: str) -> Markup:
        return board.changes(view, referee.apply(view, notation.parse(view.rules, move)))


def _by_hand_scene(view: State, selection: EditorSelection, translator: Translator) -> Scene:
    card, panel = view.rules.card[view.by_hand], ControlPanel(translator)
    name, done = (
        wording.card_name(card, translator),
        Target(translator("mammoth-card-done"), Play(notation.DONE), hotkey="e"),
    )
    panel.section(translator("at-place", place=name, text=card.text) if card.text else name)
    panel.buttons({"done": PanelButton(done, is_main=True)}, across=1)
    edit_tools.add_edit_tools(panel, view, selection)
    found = edit_tools.as_moves_of(card.id, panel.targets | edit_tools.room_targets(view, selection, translator))
    picture = (
        board.board_panel(view, translator),
        hand_panel(view, translator, ends=False),
        details_panel(view, translator),
    )
    return Scene(picture, translator("mammoth-prompt-by-hand", card=name), found, controls=panel.markup)


def _prompt(view: State, legal: Sequence[Move], selection: HandCard | None, translator: Translator) -> str:
    if view.over:
        return wording.ending(view, translator)
    if selection:
        card = view.rules.card[selection.id]
        choices = [*card.room_choices, *(step for step in card.steps if step.fetches)]
        text = translator(
            f"mammoth-prompt-{choices[len(selection.rooms)].effect}", card=wording.card_name(card, translator)
        )
        return (
            translator("mammoth-prompt-choice", n=len(selection.rooms) + 1, of=len(choices), text=text)
            if choices[1:]
            else text
        )
    verbs = {move.verb for move in legal}
    return translator(
        "mammoth-prompt", room=view.room, walks=int("walk" in verbs), plays=int(bool(verbs & set(view.hand)))
    )
