"""The public calls that only a mammoth game has."""

from typing import Annotated, Any

from pydantic import Field

from solvers.core.cpsat import importing_or_tools
from solvers.core.schema import FileModel, WholeNumber, validate
from solvers.mammoth.rules.fixed_chance import fixed_chance_of
from solvers.mammoth.rules.state import State
from tutor.core.game_api import GameApi
from tutor.core.keywords import checks_keywords


class _ModelArguments(FileModel):
    turns: Annotated[WholeNumber, Field(ge=1, le=99)]


class MammothApi(GameApi[State, State]):
    @checks_keywords
    def model(self, turns: int = 5) -> Any:
        """A readable CP-SAT model of winning within `turns`, to add to and solve. It uses the coming dice."""
        with self._translated_errors(), importing_or_tools():
            from solvers.mammoth.solve.cpsat.teaching_model import TeachingModel

        session = self._session
        with self._translated_errors():
            horizon = validate(_ModelArguments, {"turns": turns}).turns
            model = TeachingModel(session.state, fixed_chance_of(session.setup.start), horizon)
        session.mark_helped()
        return model
