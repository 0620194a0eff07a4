"""The public calls that only a mammoth game has."""

import math
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from solvers.core import chance
from solvers.core.cpsat import importing_or_tools
from solvers.core.files import read_document
from solvers.core.game import Document
from solvers.core.schema import FileModel, WholeNumber, validate
from solvers.mammoth.rules.fixed_chance import fixed_chance_of
from solvers.mammoth.rules.plays import require_simple_cards
from solvers.mammoth.rules.state import State
from tutor.core.game_api import SOLVE_SECONDS, GameApi
from tutor.core.keywords import checks_keywords
from tutor.core.progress_bar import ShownBudget, progress_bar
from tutor.core.results import Answer


class _ModelArguments(FileModel):
    turns: Annotated[WholeNumber, Field(ge=1, le=99)]


class MammothApi(GameApi[State, State]):
    @checks_keywords
    def solve(self, seconds: float = SOLVE_SECONDS, *, first_turn: Sequence[str] | None = None) -> Answer:
        """Return the best plan for the coming dice and cards, or the best one found in that many seconds.

        Its `.status` says whether it is proved, `.text` says it in words, and `.why` lists the facts behind it. Give
        `first_turn`, a list of moves, for the best plan that begins with them, and their `.cost`. The plan may add to
        the turn, unless the list closes with "end". Raises IllegalMove if one of the moves is illegal.
        """
        with self._translated_errors():
            return self._solve(seconds, read_document({"first_turn": first_turn}))

    @checks_keywords
    def model(self, turns: int = 5) -> Any:
        """A readable CP-SAT model of winning within `turns`, to add to and solve. It uses the coming dice.

        Set your solver's `parameters.catch_sigint_signal` to False, or a later Interrupt will kill the kernel.
        """
        with self._translated_errors(), importing_or_tools():
            from solvers.mammoth.solve.cpsat.teaching_model import TeachingModel

        session = self._session
        with self._translated_errors():
            horizon = validate(_ModelArguments, {"turns": turns}).turns
            require_simple_cards(session.state.rules, "mammoth-model-cards")
            with progress_bar(session.translator("thinking"), math.inf) as show:
                budget = ShownBudget(math.inf, show)
                model = TeachingModel(session.state, fixed_chance_of(session.setup.start), horizon, budget)
        session.mark_helped()
        return model

    def _position_with_seed(self, position: Document, seed: int) -> Document:
        """A position also fixes the order of its draw pile, and may list dice and shuffles."""
        kept = {key: value for key, value in position.items() if key not in ("dice", "shuffles")}
        draw = chance.shuffled(self._session.setup.start.state.draw, seed, "draw")
        return kept | {"seed": seed, "draw": list(draw)}
