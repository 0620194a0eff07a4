"""Setting up a position: a tool for the rooms, a pile to move cards to, and the tracks."""

from typing import Any, NamedTuple

from solvers.core.errors import TutorError
from solvers.core.game import Document, StartingPoint
from solvers.mammoth.editing import edits
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.options import read_rules
from solvers.mammoth.rules.state import ROOMS, Phase, State
from tutor.core.actions import Play, Select
from tutor.core.control_panel import ControlPanel, NumberField, PanelButton
from tutor.core.drawing import at
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.session import Session
from tutor.core.spec import position_of
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.mammoth import art, wording
from tutor.games.mammoth.board import board_panel
from tutor.games.mammoth.details import details_panel
from tutor.games.mammoth.hand import hand_panel
from tutor.games.mammoth.renderer import STYLE
from tutor.learn.real_table.variants import Editor

_TOOLS = {  # the hotkey and the icon
    "mammoths": ("m", at(-15, -12, art.MAMMOTH, scale=0.46)),
    "dangers": ("d", at(-12, -11, art.DANGER, scale=0.85)),
    "badge": ("b", at(-14, -10, art.BADGE, scale=0.82)),
    "door": ("p", at(-10, -12, art.PADLOCK, scale=1.25)),
    "room": ("v", at(-8, -14, art.PLAYER, scale=0.42)),
}


def between_phases(session: Session[Any, Any]) -> Document:
    """The session's position. Raises while a turn's dice and draws are half entered, which a position cannot hold."""
    if session.view.phase in (Phase.HERD, Phase.ARRIVE, Phase.DRAW):
        raise TutorError("companion-dice-first")
    return position_of(session)


class LabEditor(Editor[State]):
    def start(self, seats: int, options: Document, seed: int, /) -> StartingPoint[State]:
        return StartingPoint(edits.empty_lab(read_rules(options)))

    def read(self, position: Document, /) -> StartingPoint[State]:
        """An overfull room cannot be drawn, so faults are refused."""
        opening = GAME.read(position)
        return StartingPoint(opening.state, faults=opening.faults)

    def apply(self, state: State, move: str) -> State:
        return edits.apply_edit(state, move)

    def with_options(self, state: State, options: Document) -> Document:
        return self.write(edits.with_rules(state, read_rules(options)))


class EditorSelection(NamedTuple):
    tool: str = "mammoths"  # what a click on a room changes
    source: str = "draw"  # the pile that a click on a card takes it from
    pile: str = "hand"  # and where it goes


class SetUpRenderer(Renderer[State, EditorSelection]):
    style = STYLE
    no_selection = EditorSelection()

    def render(self, view: State, selection: EditorSelection, translator: Translator, *, can_move: bool) -> Scene:
        panel = ControlPanel(translator)
        _add_tools(panel, view, selection)
        _add_cards(panel, view, selection)
        rooms = {f"room:{room}": _room_target(view, selection.tool, room, translator) for room in ROOMS}
        prompt = translator("companion-mammoth-use", tool=selection.tool)
        hand = hand_panel(view, translator, ends=False)
        picture = board_panel(view, translator), hand, details_panel(view, translator)
        return Scene(picture, prompt, panel.targets | rooms, controls=panel.markup)

    def after_move(self, selection: EditorSelection) -> EditorSelection:
        return selection


class SetUpWording(Wording[State]):
    def describe(self, view: State, translator: Translator) -> str:
        return wording.describe(view, translator)


def _room_target(view: State, tool: str, room: int, translator: Translator) -> Target:
    move = f"{tool} {room}"
    counts = tool in ("mammoths", "dangers")
    if counts:
        move += f" {(getattr(view, tool)[room - 1] + 1) % len(edits.allowed_values(view.rules, tool))}"
    name = translator("companion-mammoth-in-room", tool=translator(f"companion-mammoth-tool-{tool}"), room=room)
    return Target(name, Play(move), hotkey=str(room), outlined=False, repeats=counts)


def _add_tools(panel: ControlPanel, view: State, selection: EditorSelection) -> None:
    translator, tools = panel.translator, {}
    for tool, (hotkey, icon) in _TOOLS.items():
        target = Target(
            translator(f"companion-mammoth-tool-{tool}"), Select(selection._replace(tool=tool)), hotkey=hotkey
        )
        tools[f"tool:{tool}"] = PanelButton(target, face=icon, on=tool == selection.tool)
    panel.section(translator("companion-mammoth-tools", tool=translator(f"companion-mammoth-tool-{selection.tool}")))
    panel.buttons(tools, across=len(tools))
    tracks = {"turn": ("mammoth-score-turns", view.turn), "escaped": ("companion-mammoth-escaped", view.escaped)}
    panel.number_fields(
        *(
            NumberField(what, translator(code), n, edits.allowed_values(view.rules, what))
            for what, (code, n) in tracks.items()
        )
    )


def _add_cards(panel: ControlPanel, view: State, selection: EditorSelection) -> None:
    """Every kind of card keeps its button, so that none moves when a pile runs out of it."""
    translator, (_, source, pile) = panel.translator, selection
    piles = {name: translator(f"companion-mammoth-pile-{name}") for name in edits.PILES}

    def pile_button(row: str, name: str, chosen: EditorSelection) -> PanelButton:
        spoken = translator("at-place", place=translator(f"companion-mammoth-{row}"), text=piles[name])
        return PanelButton(Target(spoken, Select(chosen)), piles[name], on=chosen == selection)

    sources = {f"from:{name}": pile_button("from", name, selection._replace(source=name)) for name in piles}
    panel.captioned_buttons(translator("companion-mammoth-from"), sources)
    places = {f"pile:{name}": pile_button("to", name, selection._replace(pile=name)) for name in piles}
    panel.captioned_buttons(translator("companion-mammoth-to"), places)
    buttons = {}
    for card, name in wording.names(view, translator).items():
        copies = getattr(view, source).count(card)
        spoken = translator("companion-mammoth-move-card", card=name, copies=copies, pile=piles[pile])
        target = Target(spoken, Play(f"card {card} {source} {pile}"), legal=copies > 0 and source != pile)
        buttons[f"{source}:{card}"] = PanelButton(target, f"{name} ×{copies}" if copies else name)
    panel.buttons(buttons)
    panel.text(translator("at-place", place=piles[pile], text=wording.cards(view, getattr(view, pile), translator)))
