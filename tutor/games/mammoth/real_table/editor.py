"""Setting up a position: a tool for the rooms, a pile to move cards to, and the tracks."""

from collections import Counter
from typing import Any, NamedTuple

from solvers.core.errors import TutorError
from solvers.core.game import Document, StartingPoint
from solvers.mammoth.editing import edits
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.options import read_rules
from solvers.mammoth.rules.state import ROOMS, Phase, State
from tutor.core.actions import Play, Select
from tutor.core.panel_builder import NumberField, PanelBuilder, PanelButton
from tutor.core.renderer import Renderer, Scene, Target
from tutor.core.session import Session
from tutor.core.spec import position_of
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.mammoth import wording
from tutor.games.mammoth.board import board_panel
from tutor.games.mammoth.renderer import STYLE
from tutor.learn.real_table.variants import Editor

_TOOLS = {"mammoths": "m", "dangers": "d", "badge": "b", "door": "p", "room": "v"}  # with their hotkeys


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
    pile: str = "hand"  # where a click on a card moves it


class SetUpRenderer(Renderer[State, EditorSelection]):
    style = STYLE
    no_selection = EditorSelection()

    def render(self, view: State, selection: EditorSelection, translator: Translator, *, can_move: bool) -> Scene:
        builder = _tool_panel(view, translator, selection)
        rooms = {f"room:{room}": _room_target(view, selection.tool, room, translator) for room in ROOMS}
        prompt = translator("companion-mammoth-use", tool=selection.tool)
        return Scene((board_panel(view, translator), builder.panel("pad")), prompt, builder.targets | rooms)

    def after_move(self, selection: EditorSelection) -> EditorSelection:
        return selection


class SetUpWording(Wording[State]):
    def describe(self, view: State, translator: Translator) -> str:
        return wording.describe(view, translator)


def _room_target(view: State, tool: str, room: int, translator: Translator) -> Target:
    move = f"{tool} {room}"
    if tool in ("mammoths", "dangers"):
        move += f" {(getattr(view, tool)[room - 1] + 1) % len(edits.allowed_values(view.rules, tool))}"
    name = translator("companion-mammoth-in-room", tool=translator(f"companion-mammoth-tool-{tool}"), room=room)
    return Target(name, Play(move), hotkey=str(room), outlined=False)


def _tool_panel(view: State, translator: Translator, selection: EditorSelection) -> PanelBuilder:
    pile, builder, names = selection.pile, PanelBuilder(translator), wording.names(view, translator)

    def choice(code: str, chosen: EditorSelection, hotkey: str = "") -> PanelButton:
        on = chosen == selection
        return PanelButton(Target(translator(code), Select(chosen), selected=on, hotkey=hotkey, outlined=False), on=on)

    builder.section(translator("companion-mammoth-tools"))
    builder.buttons(
        {
            f"tool:{tool}": choice(f"companion-mammoth-tool-{tool}", selection._replace(tool=tool), hotkey)
            for tool, hotkey in _TOOLS.items()
        }
    )
    tracks = {"turn": ("mammoth-track-turns", view.turn), "escaped": ("mammoth-track-escapes", view.escaped)}
    builder.number_fields(
        *(
            NumberField(what, translator(code), n, edits.allowed_values(view.rules, what))
            for what, (code, n) in tracks.items()
        )
    )
    builder.section(translator("companion-mammoth-move-to"))
    builder.buttons(
        {f"pile:{p}": choice(f"companion-mammoth-pile-{p}", selection._replace(pile=p)) for p in edits.PILES}, across=4
    )
    for source in edits.PILES:
        cards = Counter(getattr(view, source))
        builder.section(f"{translator(f'companion-mammoth-pile-{source}')} · {cards.total()}")
        buttons = {}
        for card, copies in cards.items():
            name = translator(
                "companion-mammoth-move-card", card=names[card], pile=translator(f"companion-mammoth-pile-{pile}")
            )
            target = Target(name, Play(f"card {card} {source} {pile}"), legal=source != pile, outlined=False)
            buttons[f"{source}:{card}"] = PanelButton(target, f"{names[card]} × {copies}")
        builder.buttons(buttons)
    return builder
