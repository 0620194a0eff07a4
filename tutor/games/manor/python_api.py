"""The methods of the Python API that only a manor game has."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from solvers.core.cpsat import importing_or_tools
from solvers.core.errors import BadInput, TutorError
from solvers.core.files import read_document
from solvers.core.schema import FileModel, WholeNumber, validate
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.question import Pawn, QuestionKeys, question_from
from solvers.manor.rules.reach import MAX_STEPS, OUT, reach
from solvers.manor.rules.state import Phase, State, View
from tutor.core.advice import SolveRequest
from tutor.core.game_api import SOLVE_SECONDS, GameApi
from tutor.core.keywords import checks_keywords
from tutor.core.results import Answer

if TYPE_CHECKING:
    import networkx as nx


class _ReachArguments(FileModel):
    pawn: Pawn
    steps: Annotated[WholeNumber, Field(ge=1, le=MAX_STEPS)]


class ManorApi(GameApi[State, View]):
    @property
    def graph(self) -> "nx.Graph[str]":
        """A copy of the floor plan. Nodes are square names, with `kind` and `pos`; a hop has `passage=True`."""
        return self._session.state.public.board.graph.copy()

    @checks_keywords
    def reach(self, pawn: str, steps: int) -> dict[str, list[str]]:
        """Each square that the pawn could end on with this many steps, and the squares entered on one way there."""
        placement = self._session.state.public.placement
        with self._translated_errors():
            walk = validate(_ReachArguments, {"pawn": pawn, "steps": steps}, placement.board)
            if placement.squares[walk.pawn] == OUT:
                raise BadInput("illegal-manor-eliminated", pawn=placement.board.pawn_name(walk.pawn))
        names = placement.board.names
        paths = reach(placement, walk.pawn, walk.steps)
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
        second_defender_roll: Sequence[int] | str | None = None,
        third_roll: Sequence[int] | str | None = None,
        goal: str | None = None,
    ) -> Answer:
        """Search for a forced trap, or with `goal="door"` a forced exit, for up to `seconds`, and return the answer.

        `targets` names the pawns to trap; by default, all that are not yours. Give `defender_roll` or `next_roll`, as
        two dice or "any", to look two turns ahead, and `second_defender_roll` or `third_roll` to look three. Give
        `first_turn`, a list of moves, to check your own first turn. Raises TutorError for an unknown pawn or goal,
        a bad roll or an illegal move.
        """
        asked = {"targets": targets, "defender_roll": defender_roll, "next_roll": next_roll, "first_turn": first_turn}
        asked |= {"second_defender_roll": second_defender_roll, "third_roll": third_roll, "goal": goal}
        with self._translated_errors():
            table = read_document(asked)
            board = self._session.state.public.board
            if pawns := validate(QuestionKeys, {"targets": table.get("targets")}, board).targets:
                table["targets"] = [PAWNS[pawn] for pawn in pawns]
            return self._solve(seconds, table)

    @checks_keywords
    def model(self, *, targets: Sequence[str] | None = None) -> Any:
        """A readable CP-SAT model of a trap with the dice that are left, to add to and solve.

        `targets` is as in `solve`. Set your solver's `parameters.catch_sigint_signal` to False, or a later Interrupt
        will kill the kernel. Raises TutorError unless the player to move has a die to use.
        """
        from tutor.games.manor.solver import question_of_position

        with self._translated_errors():
            with importing_or_tools():
                from solvers.manor.solve.teaching_model import TeachingModel
            self._session.advance()
            request = SolveRequest.of(self._session, {})
            view = request.view
            if view.public.phase is not Phase.MOVE:
                raise TutorError("manor-model-needs-dice")
            asked = validate(QuestionKeys, read_document({"targets": targets}), view.public.board)
            question = question_from(question_of_position(request) if targets is None else asked, view)
            return TeachingModel(view, question.targets)
