"""A table being mended, on a board that does not show where the ground is legal."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from solvers.chests import notation, setting
from solvers.chests.game import GAME
from solvers.chests.riddles import mending
from solvers.chests.state import SET_UP, Phase, State
from solvers.core.budget import Budget
from solvers.core.errors import IllegalMove, TutorError
from solvers.core.game import StartingPoint
from tutor.core.drawing import Picture, Point
from tutor.core.presenter import Event, Target
from tutor.core.session import HUMAN, GameSetup, Session, Step
from tutor.core.task import Feedback, Task
from tutor.core.translation import Translator, message
from tutor.games.chests import aids, controls
from tutor.games.chests.desk import desk
from tutor.games.chests.field import field
from tutor.games.chests.focus import Focus, Tool, filled, read
from tutor.games.chests.presenter import ChestsPresenter

_START = (12.0, 9.5)  # too near a chest for a piece, and too far from any piece for a token
_BUTTONS = ("put", "left", "right")
_GIVEAWAYS = ("random", "restart", "free")


def _held(view: State, focus: str) -> Focus:
    held = read(focus)
    return filled(view, held if held.point or held.tool is Tool.RULER else held._replace(point=_START))


class _BlindPresenter(ChestsPresenter):
    """The draft looks the same wherever it is, so that sweeping it over the table tells nothing."""

    def picture(self, view: State, translator: Translator, focus: str = "") -> Picture:
        if view.phase not in SET_UP:
            return field(view, translator), desk(view, translator, Focus(), {})
        held, targets = _held(view, focus), self.targets(view, translator, focus)
        if held.tool is Tool.PLAN:
            return super().picture(view, translator, focus)
        # The draft comes last, after the distances that are too short.
        marks = list(aids.marks(view, held, translator, True))
        captions = {key: targets[key].label for key in _BUTTONS if key in targets}
        return field(view, translator, None, marks if held.tool is Tool.RULER else marks[-1]), desk(
            view, translator, held, captions
        )

    def frame(self, event: Event[State], translator: Translator) -> Picture:
        if event.after.phase not in SET_UP:
            return super().frame(event, translator)
        return field(event.after, translator, None, aids.faults(event.after.table, translator)), desk(
            event.after, translator, Focus(), {}
        )

    def targets(self, view: State, translator: Translator, focus: str) -> Mapping[str, Target]:
        held = _held(view, focus)
        if held.tool is Tool.PLAN:
            return super().targets(view, translator, focus)
        offered = controls.targets(view, translator, held).items()
        return {key: replace(target, legal=True) for key, target in offered if not key.startswith(_GIVEAWAYS)}

    def prompt(self, view: State, translator: Translator, focus: str) -> str:
        if read(focus).tool in (Tool.RULER, Tool.PLAN):
            return super().prompt(view, translator, focus)
        return translator("chests-puzzle-prompt", stage=view.phase)

    def remark(self, view: State, translator: Translator, focus: str) -> str:
        return super().remark(view, translator, focus) if read(focus).tool is Tool.RULER else ""

    def pointed(self, view: State, focus: str, grab: str, point: Point) -> str:
        return super().pointed(view, str(_held(view, focus)), grab, point)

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
        placing = notation.parse(start, move)
        if placing.verb != ("scenery" if start.phase is Phase.SCENERY else "token") or len(placing.numbers) > 1:
            raise TutorError("chests-puzzle-only-mend")
        try:
            GAME.apply(start, move)
        except IllegalMove as error:
            fault = error
            after = start._replace(table=setting.with_pieces(start.table, notation.piece_of(placing, start.seat)))
            step = Step(start.seat, GAME.normalize_move(start, move), start, after)
            return Feedback("wrong", lambda translator: self.presenter.refusal(fault, start, translator), (step,))
        self.done = True
        self.session.play(move)
        return Feedback("done", message("chests-puzzle-mended"))

    def solution(self) -> list[str]:
        found = None if self.done else mending.room(self._start)
        return [notation.written(self._start, notation.placed(found.place))] if found else []
