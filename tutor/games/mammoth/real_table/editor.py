"""Setting up a position: a tool for the rooms, a pile to move cards to, and the tracks."""

from collections.abc import Mapping
from typing import Any

from solvers.core.errors import TutorError
from solvers.core.game import Document, StartingPoint
from solvers.mammoth.rules import edits
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.options import read_rules
from solvers.mammoth.rules.state import Phase, State
from tutor.core.control_panel import ControlPanel
from tutor.core.renderer import Renderer, Scene
from tutor.core.session import Session
from tutor.core.spec import position_of
from tutor.core.translation import Translator
from tutor.core.wording import Wording
from tutor.games.mammoth import wording
from tutor.games.mammoth.board import board_panel
from tutor.games.mammoth.details import details_panel
from tutor.games.mammoth.edit_tools import EditorSelection, add_edit_tools, room_targets
from tutor.games.mammoth.hand import hand_panel
from tutor.games.mammoth.renderer import STYLE
from tutor.learn.real_table.variants import Editor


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


class SetUpRenderer(Renderer[State, EditorSelection]):
    style = STYLE
    no_selection = EditorSelection()

    def render(self, view: State, selection: EditorSelection, translator: Translator, *, can_move: bool) -> Scene:
        panel = ControlPanel(translator)
        add_edit_tools(panel, view, selection)
        rooms = room_targets(view, selection, translator)
        prompt = translator("companion-mammoth-use", tool=selection.tool)
        hand = hand_panel(view, translator, ends=False)
        picture = board_panel(view, translator), hand, details_panel(view, translator)
        return Scene(picture, prompt, panel.targets | rooms, controls=panel.markup)

    def after_move(self, selection: EditorSelection) -> EditorSelection:
        return selection


class SetUpWording(Wording[State]):
    def rule_options(self, view: State) -> Mapping[str, int | str]:
        return wording.rule_options(view)

    def describe(self, view: State, translator: Translator) -> str:
        return wording.describe(view, translator)
