"""The public calls that only a manor game has."""

from collections.abc import Sequence
from typing import Annotated

import networkx as nx
from pydantic import Field

from solvers.core.errors import BadInput
from solvers.core.files import read_document
from solvers.core.schema import FileModel, WholeNumber, validate
from solvers.manor.pieces import PAWNS
from solvers.manor.question import Pawn, QuestionTable
from solvers.manor.reach import MAX_STEPS, OUT, reach
from solvers.manor.state import State, View
from tutor.api.live_game import SOLVE_SECONDS, LiveGame
from tutor.core.keywords import checks_keywords
from tutor.core.results import Answer


class _Walk(FileModel):
    pawn: Pawn
    steps: Annotated[WholeNumber, Field(ge=1, le=MAX_STEPS)]


class ManorHandle(LiveGame[State, View]):
    @property
    def graph(self) -> "nx.Graph[str]":
        """A copy of the floor plan. Nodes are square names, with `kind` and `pos`; a hop has `passage=True`."""
        return self._session.state.public.board.graph.copy()

    @checks_keywords
    def reach(self, pawn: str, steps: int) -> dict[str, list[str]]:
        """Each square that the pawn could end on with this many steps, and the squares entered on one way there."""
        floor = self._session.state.public.floor
        with self._translated_errors():
            walk = validate(_Walk, {"pawn": pawn, "steps": steps}, floor.board)
            if floor.squares[walk.pawn] == OUT:
                raise BadInput("illegal-manor-eliminated", pawn=floor.board.pawn_name(walk.pawn))
        names = floor.board.names
        paths = reach(floor, walk.pawn, walk.steps)
        return {names[end]: [names[square] for square in paths[end]] for end in sorted(paths)}

    @checks_keywords
    def solve(
        self,
        seconds: float = SOLVE_SECONDS,
        *,
        targets: Sequence[str] | None = None,
        defender_roll: Sequence[int] | str | None = None,
        next_roll: Sequence[int] | str | None = None,
        first_turn: Sequence[str] | None = None,
    ) -> Answer:
        """The forced trap line. Either later roll asks the two-turn question; `first_turn` judges your own try."""
        asked = {"targets": targets, "defender_roll": defender_roll, "next_roll": next_roll, "first_turn": first_turn}
        with self._translated_errors():
            table = read_document(asked)
            board = self._session.state.public.board
            if pawns := validate(QuestionTable, {"targets": table.get("targets")}, board).targets:
                table["targets"] = [PAWNS[pawn] for pawn in pawns]
            return self._solve(seconds, table)
