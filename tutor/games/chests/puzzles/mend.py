"""The puzzle of completing a table, on a board that does not show where the ground is legal."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from solvers.chests.puzzles import tables
from solvers.chests.rules import notation, set_up
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import SET_UP, Phase, State
from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove, TutorError
from solvers.core.game import StartingPoint
from tutor.core.drawing import Picture, Point
from tutor.core.presenter import Event, Target
from tutor.core.session import HUMAN, GameSetup, Session, Step
from tutor.core.task import Feedback, Task
from tutor.core.translation import Translator, message
from tutor.games.chests import overlays
from tutor.games.chests import targets as controls
from tutor.games.chests.board import draw_table
from tutor.games.chests.presenter import ChestsPresenter
from tutor.games.chests.selection import Selection, Tool, read, with_draft
from tutor.games.chests.side_panel import side_panel

_START = (12.0, 9.5)  # too near a chest for a piece, and too far from any piece for a token
_BUTTONS = ("put", "left", "right")
_GIVEAWAYS = ("random", "restart", "free")


def _selection_of(view: State, focus: str) -> Selection:
    selection = read(focus)
    return with_draft(
        view, selection if selection.point or selection.tool is Tool.RULER else selection._replace(point=_START)
    )


class _BlindPresenter(ChestsPresenter):
    """The draft looks the same wherever it is, so that sweeping it over the table tells nothing."""

    def picture(self, view: State, translator: Translator, focus: str = "") -> Picture:
        if view.phase not in SET_UP:
            return draw_table(view, translator), side_panel(view, translator, Selection(), {})
        selection, targets = _selection_of(view, focus), self.targets(view, translator, focus)
        if selection.tool is Tool.PLAN:
            return super().picture(view, translator, focus)
        # The draft comes last, after the distances that are too short.
        marks = list(overlays.marks(view, selection, translator, True))
        captions = {key: targets[key].label for key in _BUTTONS if key in targets}
        return draw_table(view, translator, None, marks if selection.tool is Tool.RULER else marks[-1]), side_panel(
            view, translator, selection, captions
        )

    def frame(self, event: Event[State], translator: Translator) -> Picture:
        if event.after.phase not in SET_UP:
            return super().frame(event, translator)
        return draw_table(
            event.after, translator, None, overlays.fault_marks(event.after.table, translator)
        ), side_panel(event.after, translator, Selection(), {})

    def targets(self, view: State, translator: Translator, focus: str) -> Mapping[str, Target]:
        selection = _selection_of(view, focus)
        if selection.tool is Tool.PLAN:
            return super().targets(view, translator, focus)
        offered = controls.targets(view, translator, selection).items()
        return {key: replace(target, legal=True) for key, target in offered if not key.startswith(_GIVEAWAYS)}

    def prompt(self, view: State, translator: Translator, focus: str) -> str:
        if read(focus).tool in (Tool.RULER, Tool.PLAN):
            return super().prompt(view, translator, focus)
        return translator("chests-puzzle-prompt", stage=view.phase)

    def remark(self, view: State, translator: Translator, focus: str) -> str:
        return super().remark(view, translator, focus) if read(focus).tool is Tool.RULER else ""

    def pointed(self, view: State, focus: str, grab: str, point: Point) -> str:
        return super().pointed(view, str(_selection_of(view, focus)), grab, point)

    def errand(self, view: State, focus: str) -> Callable[[Budget], str] | None:
        return None


class MendTask(Task):
    presenter = _BlindPresenter()

    def __init__(self, start: State, translator: Translator) -> None:
        self._start = start
        self.session = Session(
            GAME, {}, GameSetup(StartingPoint(start), (HUMAN,) * start.players, 0, GAME.write(start)), translator
        )

    def text(self, translator: Translator) -> str:
        return translator("chests-puzzle-mend-table", stage=self._start.phase, seat=self._start.seat)

    def attempt(self, move: str) -> Feedback:
        start = self._start
        if self.done:
            raise TutorError("exercise-over")
        placement = notation.parse(start, move)
        if placement.verb != ("scenery" if start.phase is Phase.SCENERY else "token") or len(placement.numbers) > 1:
            raise TutorError("chests-puzzle-only-mend")
        try:
            GAME.apply(start, move)
        except IllegalMove as error:
            fault = error
            after = start._replace(table=set_up.with_pieces(start.table, notation.piece_of(placement, start.seat)))
            step = Step(start.seat, GAME.normalize_move(start, move), start, after)
            return Feedback("wrong", lambda translator: self.presenter.refusal(fault, start, translator), (step,))
        self.done = True
        self.session.play(move)
        return Feedback("done", message("chests-puzzle-mended"))

    def solution(self) -> list[str]:
        found = None if self.done else tables.legal_ground(self._start)
        return [notation.format_move(self._start, notation.placement_move(found.place))] if found else []
