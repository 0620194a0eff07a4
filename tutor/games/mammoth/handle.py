"""The public calls that only a mammoth game has."""

from typing import Annotated, Any

from pydantic import Field

from solvers.core.schema import FileModel, WholeNumber, validate
from solvers.mammoth import planning
from solvers.mammoth.state import State
from tutor.api.live_game import LiveGame
from tutor.core.keywords import checks_keywords
from tutor.games.mammoth.plan import coming


class _Horizon(FileModel):
    turns: Annotated[WholeNumber, Field(ge=1, le=99)]


class MammothHandle(LiveGame[State, State]):
    @checks_keywords
    def model(self, turns: int = 5) -> Any:
        """A readable CP-SAT model of winning within `turns`, to add to and solve. It uses the coming dice."""
        session = self._session
        with self._translated_errors():
            horizon = validate(_Horizon, {"turns": turns}).turns
            model = planning.model(session.state, coming(session.setup.start.fixed_chance), horizon)
        session.mark_helped()
        return model
