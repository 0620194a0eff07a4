"""The puzzle of completing a table: one piece or token has been taken off, and must be put back."""

from functools import partial

from solvers.chests.puzzles import tables
from solvers.chests.rules import notation, set_up
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Phase, State
from solvers.core.errors import IllegalMove, TutorError
from solvers.core.game import StartingPoint
from tutor.core.results import Explanation
from tutor.core.session import HUMAN, GameSetup, Session, Step
from tutor.core.task import Feedback, Task
from tutor.core.translation import Translator, message
from tutor.games.chests.puzzles.mend_renderer import MendRenderer
from tutor.games.chests.wording import WORDING


class MendTask(Task):
    renderer = MendRenderer()

    def __init__(self, start: State, translator: Translator) -> None:
        self._start = start
        self.session = Session(
            GAME, {}, GameSetup(StartingPoint(start), (HUMAN,) * start.players, 0, GAME.write(start)), translator
        )

    def text(self, translator: Translator) -> str:
        return translator("chests-puzzle-mend-table", stage=self._start.phase, seat=self._start.seat)

    def explain(self, translator: Translator) -> Explanation:
        goal = translator("chests-puzzle-mend-table-short", stage=self._start.phase, seat=self._start.seat)
        return Explanation(goal, translator("chests-puzzle-mend-rules", stage=self._start.phase))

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
            after = start._replace(table=set_up.with_pieces(start.table, notation.piece_of(placement, start.seat)))
            step = Step(start.seat, GAME.normalize_move(start, move), start, after)
            return Feedback("wrong", partial(WORDING.refusal, error, start), (step,))
        self.done = True
        self.session.play(move)
        return Feedback("done", message("chests-puzzle-mended"))

    def solution(self) -> list[str]:
        found = None if self.done else tables.legal_ground(self._start)
        return [notation.format_move(self._start, notation.placement_move(found.place))] if found else []
