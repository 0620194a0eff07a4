"""Setting up a position: a tool for the rooms, a pile to move cards to, and the tracks."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from solvers.core.errors import TutorError
from solvers.core.game import Document, StartingPoint
from solvers.mammoth.editing import edits
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.options import read_rules
from solvers.mammoth.rules.state import ROOMS, Phase, State
from tutor.core.drawing import Picture
from tutor.core.panel_builder import NumberField, PanelBuilder, PanelButton
from tutor.core.presenter import Target
from tutor.core.session import Session
from tutor.core.translation import Translator
from tutor.games.mammoth import wording
from tutor.games.mammoth.board import board_panel
from tutor.games.mammoth.presenter import MammothPresenter
from tutor.learn.real_table.variants import Editor, EditorPresenter, position_of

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


class SetUpPresenter(EditorPresenter[State]):
    """Its focus is the tool and the pile."""

    game = LabEditor(GAME, "setup")
    style = MammothPresenter.style
    options = MammothPresenter.options

    def picture(self, view: State, translator: Translator, focus: str = "") -> Picture:
        return board_panel(view, translator), _panel_builder(view, translator, focus).panel("pad")

    def targets(self, view: State, translator: Translator, focus: str) -> Mapping[str, Target]:
        tool = _tool_and_pile(focus)[0]
        return _panel_builder(view, translator, focus).targets | {
            f"room:{room}": _room(view, tool, room, translator) for room in ROOMS
        }

    def prompt(self, view: State, translator: Translator, focus: str) -> str:
        return translator("companion-mammoth-use", tool=_tool_and_pile(focus)[0])

    def describe(self, view: State, translator: Translator) -> str:
        return wording.describe(view, translator)

    def kept(self, focus: str) -> str:
        return focus


def _tool_and_pile(focus: str) -> list[str]:
    return focus.split() or ["mammoths", "hand"]


def _room(view: State, tool: str, room: int, translator: Translator) -> Target:
    move = f"{tool} {room}"
    if tool in ("mammoths", "dangers"):
        move += f" {(getattr(view, tool)[room - 1] + 1) % len(edits.allowed_values(view.rules, tool))}"
    name = translator("companion-mammoth-in-room", tool=translator(f"companion-mammoth-tool-{tool}"), room=room)
    return Target(name, move, hotkey=str(room), plain=True)


def _panel_builder(view: State, translator: Translator, focus: str) -> PanelBuilder:
    (tool, pile), builder, names = _tool_and_pile(focus), PanelBuilder(translator), wording.names(view, translator)

    def choice(code: str, selects: str, hotkey: str = "") -> PanelButton:
        on = selects == f"{tool} {pile}"
        return PanelButton(Target(translator(code), focus=selects, picked=on, hotkey=hotkey, plain=True), on=on)

    builder.section(translator("companion-mammoth-tools"))
    builder.keys({f"tool:{t}": choice(f"companion-mammoth-tool-{t}", f"{t} {pile}", key) for t, key in _TOOLS.items()})
    tracks = {"turn": ("mammoth-track-turns", view.turn), "escaped": ("mammoth-track-escapes", view.escaped)}
    builder.counters(
        *(
            NumberField(what, translator(code), n, edits.allowed_values(view.rules, what))
            for what, (code, n) in tracks.items()
        )
    )
    builder.section(translator("companion-mammoth-move-to"))
    builder.keys({f"pile:{p}": choice(f"companion-mammoth-pile-{p}", f"{tool} {p}") for p in edits.PILES}, across=4)
    for source in edits.PILES:
        cards = Counter(getattr(view, source))
        builder.section(f"{translator(f'companion-mammoth-pile-{source}')} · {cards.total()}")
        keys = {}
        for card, copies in cards.items():
            name = translator(
                "companion-mammoth-move-card", card=names[card], pile=translator(f"companion-mammoth-pile-{pile}")
            )
            target = Target(name, f"card {card} {source} {pile}", legal=source != pile, plain=True)
            keys[f"{source}:{card}"] = PanelButton(target, f"{names[card]} × {copies}")
        builder.keys(keys)
    return builder
