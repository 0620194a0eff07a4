"""The base of the public calls that only one game has, such as the manor's `reach`."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Real
from typing import Generic

from solvers.core.budget import Budget
from solvers.core.errors import BadInput, TutorError
from solvers.core.game import Document, State, View
from solvers.core.names import short_text
from solvers.core.schema import as_number
from tutor.core.advice import SolveRequest
from tutor.core.progress_bar import ShownBudget, progress_bar
from tutor.core.results import Answer
from tutor.core.session import Session
from tutor.core.spec import GameSpec

SOLVE_SECONDS = 60.0


def real_number(value: object) -> float:
    """An argument as a float, or NaN if it is no number. One that is too big for a float is infinite."""
    number = as_number(value)
    if isinstance(number, bool) or not isinstance(number, Real):
        return math.nan
    try:
        return float(number)
    except OverflowError:
        return -math.inf if number < 0 else math.inf


class GameApi(Generic[State, View]):
    """A game subclasses this in its python_api.py. The object that `tutor.play` returns inherits from that class."""

    _spec: GameSpec[State, View]
    _session: Session[State, View]

    @contextmanager
    def _translated_errors(self) -> Iterator[None]:
        """Give a refusal that is raised inside its text, in the game's language."""
        try:
            yield
        except TutorError as error:
            error.text = self._spec.wording.refusal(error, self._session.view, self._session.translator)
            raise error.with_traceback(None) from None

    def _position_with_seed(self, position: Document, seed: int) -> Document:
        """The position that the game began from, with nothing left in it that fixes other dice than this seed's."""
        return {key: value for key, value in position.items() if key != "seed"}

    def _play(self, move: str) -> None:
        with self._translated_errors():
            self._session.advance()
            self._session.play(move)
            self._session.advance()

    def _solve(self, seconds: float, arguments: Document) -> Answer:
        session, limit = self._session, real_number(seconds)
        with self._translated_errors():
            if math.isnan(limit) or limit < 0:
                raise BadInput("seconds-invalid", value=short_text(seconds))
            session.advance()
            solver, request = self._spec.solver.get(), SolveRequest.of(session, arguments)
            with progress_bar(session.translator("searching"), limit) as show:
                solution = solver.solve(request, ShownBudget(limit, show), None)
            translator = session.translator
            answer = solver.answer(solution, translator)
            answer._why = lambda: solver.why(request, solution, Budget(limit)).facts(translator)
            if solver.sees_coming_chance and session.game.actor(request.state) is not None:
                session.mark_helped()
            return answer
