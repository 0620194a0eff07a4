"""The public calls that only a mammoth game has."""

from typing import Annotated, Any

from pydantic import Field

from solvers.mammoth import planning
from solvers.mammoth.state import State
from solvers.schema import Table, Whole, checked
from tutor.games.mammoth.plan import coming
from tutor.handle import Handle
from tutor.keywords import strict


class _Horizon(Table):
    turns: Annotated[Whole, Field(ge=1, le=99)]


class MammothHandle(Handle[State, State]):
    @strict
    def model(self, turns: int = 5) -> Any:
        """A readable CP-SAT model of winning within `turns`, to add to and solve. It uses the coming dice."""
        session = self._session
        with self._worded():
            horizon = checked(_Horizon, {"turns": turns}).turns
            model = planning.model(session.state, coming(session.origin.opening.fate), horizon)
        session.mark_helped()
        return model
