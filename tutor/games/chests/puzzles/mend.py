"""The puzzle of completing a table: one piece or token has been taken off, and must be put back."""

from collections.abc import Collection
from functools import partial
from itertools import product

from solvers.chests.puzzles import tables
from solvers.chests.rules import notation, set_up
from solvers.chests.rules.game import GAME
from solvers.chests.rules.pieces import Scenery
from solvers.chests.rules.state import Phase, State
from solvers.chests.rules.table.shapes import snap_token
from solvers.core.errors import IllegalMove, TutorError
from solvers.core.game import StartingPoint
from tutor.core.results import Explanation
from tutor.core.session import HUMAN, GameSetup, Session, Step
from tutor.core.task import Feedback, PuzzleTask, refuted
from tutor.core.translation import Translator, message
from tutor.games.chests.puzzles.mend_renderer import MendRenderer
from tutor.games.chests.wording import WORDING

_GRID = range(2, 23, 4)  # inches


class MendTask(PuzzleTask):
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
            return refuted(partial(WORDING.refusal, error, start), [step])
        self.done = True
        self.session.play(move)
        return Feedback("done", message("chests-puzzle-mended"))

    def solution(self) -> list[str]:
        found = None if self.done else tables.legal_ground(self._start)
        return [notation.format_move(self._start, notation.placement_move(found.place))] if found else []

    def tries(self) -> list[str]:
        """The emptiest spot, then a grid over the table, and last the solution, so that one try is right."""
        obvious, table = tables.obvious_place(self._start), self._start.table
        grid = product(_GRID, _GRID)
        spots = grid if isinstance(obvious, Scenery) else (snap_token(table, spot) for spot in grid)
        pieces = [obvious, *(obvious._replace(x=x, y=y) for x, y in spots)]
        moves = [notation.format_move(self._start, notation.placement_move(piece)) for piece in pieces]
        return list(dict.fromkeys([*moves, *self.solution()]))

    def right_tries(self) -> Collection[str]:
        start = self._start
        return [
            move
            for move in self.tries()
            if tables.completes(start.table, notation.piece_of(notation.parse(start, move), start.seat))
        ]

    def note(self, move: str, translator: Translator) -> str:
        return translator("chests-puzzle-mend-rules", stage=self._start.phase)
