"""The public calls that only a mammoth game has."""

from typing import Annotated, Any

from pydantic import Field

from solvers.core.schema import FileModel, WholeNumber, validate
from solvers.mammoth.rules.state import State
from tutor.api.live_game import LiveGame
from tutor.core.keywords import checks_keywords
from tutor.games.mammoth.plan import as_mammoth_chance


class _ModelArguments(FileModel):
    turns: Annotated[WholeNumber, Field(ge=1, le=99)]


class LiveMammothGame(LiveGame[State, State]):
    @checks_keywords
    def model(self, turns: int = 5) -> Any:
        """A readable CP-SAT model of winning within `turns`, to add to and solve. It uses the coming dice."""
        from solvers.mammoth.solve.cpsat.teaching_model import TeachingModel  # loads OR-Tools

        session = self._session
        with self._translated_errors():
            horizon = validate(_ModelArguments, {"turns": turns}).turns
            model = TeachingModel(session.state, as_mammoth_chance(session.setup.start.fixed_chance), horizon)
        session.mark_helped()
        return model
