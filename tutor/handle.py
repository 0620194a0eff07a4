"""The object that `tutor.play` and `tutor.load` return. Its names without an underscore are public."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Real
from typing import TYPE_CHECKING, Any, Generic

from solvers.budget import Budget
from solvers.errors import BadInput, TutorError
from solvers.files import FilePath
from solvers.game import NOBODY, Document, State, View
from solvers.names import shown
from solvers.schema import as_number
from tutor import codes, drawing, saves
from tutor.coach.report import Report, Review
from tutor.coach.review import note_mistakes, reviewed_seat, study
from tutor.coach.what_if import WhatIf, legal, outlook
from tutor.games.presenter import Presenter, Problem
from tutor.keywords import strict
from tutor.locale import language
from tutor.results import Answer, Hint
from tutor.session import Session

if TYPE_CHECKING:
    from tutor.widgets.table import Table

SOLVE_SECONDS = 60.0


class Handle(Generic[State, View]):
    """A game in progress. In a notebook it shows as its board."""

    def __init__(self, presenter: Presenter[State, View], session: Session[State, View]) -> None:
        self._presenter = presenter
        self._session = session
        self._table: Table[State, View] | None = None

    @property
    def over(self) -> bool:
        return self._session.actor is None

    @property
    def winner(self) -> int | None:
        """The winning seat, from 1; None if there is none, or none yet."""
        return self._session.game.winner(self._session.state)

    @property
    def helped(self) -> bool:
        """Whether a plan that uses the coming dice was shown in this game."""
        return self._session.helped

    @property
    def lang(self) -> str:
        return self._session.words.lang

    @lang.setter
    def lang(self, lang: str) -> None:
        self._session.speak(language(lang))

    @strict
    def legal_moves(self) -> list[str]:
        self._session.run_on()
        return self._session.game.legal_moves(self._session.state)

    @strict
    def play(self, move: str) -> None:
        """Play a move. Then dice and bots run on, up to the next human decision."""
        with self._worded():
            self._session.run_on()
            self._session.play(move)
            self._session.run_on()

    @strict
    def undo(self) -> None:
        """Go back to the last human decision."""
        with self._worded():
            self._session.undo()

    @strict
    def redo(self) -> None:
        with self._worded():
            self._session.redo()
            self._session.run_on()

    @strict
    def position(self) -> dict[str, Any]:
        """The position in its file format, holding only what the player to move may know."""
        self._session.run_on()
        return self._session.game.write(self._session.view)

    @strict
    def code(self) -> str:
        """A short code for `position()`, to paste to a friend. `tutor.load` and the menu open it."""
        return codes.code_of(self.position())

    @strict
    def hint(self, level: int = 3) -> Hint:
        """The idea (level 1), the place (2) or the move (3), from what the player can see."""
        with self._worded():
            level = as_number(level)
            if isinstance(level, bool) or level not in (1, 2, 3):
                raise BadInput("hint-level", value=shown(level))
            self._session.run_on()
            if self.over:
                raise TutorError("game-over")
            view = self._session.view
            return self._presenter.hint(view, self._presenter.advise(view, Budget()), level, self._session.words)[0]

    @strict
    def what_if(self, move: str) -> WhatIf:
        """What a move leads to, and its chance beside the best move's. Nothing is played, rolled or drawn."""
        session = self._session
        with self._worded():
            session.run_on()
            with session.lock:
                spelt, view, seat = legal(session, move), session.view, session.viewer
            return outlook(self._presenter, view, seat, spelt).result(self._presenter, session.words)

    @strict
    def review(self, seat: int | None = None) -> Review:
        """The game so far for one seat, by default the first person's: its chances, mistakes and luck."""
        with self._worded():
            self._session.run_on()
            game = self._session.fork()
            findings = study(self._presenter, game, reviewed_seat(self._presenter, game, as_number(seat)), Budget())
            note_mistakes(findings)
            return Report(self._presenter, findings, game.words).result()

    @strict
    def solve(self, seconds: float = SOLVE_SECONDS) -> Answer:
        """The exact answer for the position, or the best one found in the time."""
        return self._solve(seconds, {})

    @strict
    def save(self, path: FilePath) -> None:
        """Write the whole game as JSON, for `tutor.load`."""
        with self._worded():
            saves.save(self._session, path)

    @strict
    def close(self) -> None:
        """Take the board off the screen and free it. The game itself goes on."""
        if self._table:
            self._table.close()
            self._table = None

    def __repr__(self) -> str:
        return self._presenter.describe(self._session.view, self._session.words)

    def _repr_svg_(self) -> str:
        return self._stills()[0]

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """The live board, and still forms for a notebook that is read without a kernel."""
        from tutor.widgets import kernel

        kernel.shown(self)
        svg, text = self._stills()
        stills = {"image/svg+xml": svg, "text/html": drawing.image(svg, text), "text/plain": text}
        return {**self._shown().root._repr_mimebundle_(), **stills}

    def _solve(self, seconds: float, asked: Document) -> Answer:
        session, seconds = self._session, as_number(seconds)
        with self._worded():
            if isinstance(seconds, bool) or not isinstance(seconds, Real) or not 0 <= float(seconds) <= math.inf:
                raise BadInput("seconds-invalid", value=shown(seconds))
            session.run_on()
            problem = Problem.of(session, asked)
            answer = self._presenter.answer(self._presenter.solve(problem, Budget(float(seconds)), None), session.words)
            if self._presenter.peeks and session.game.actor(problem.state) is not None:
                session.mark_helped()
            return answer

    def _stills(self) -> tuple[str, str]:
        """The picture and the text that a notebook keeps. On a shared screen they hold nobody's secrets."""
        session, presenter = self._session, self._presenter
        hides = session.shared and presenter.secretive(session.state)
        view = session.game.view(session.state, NOBODY if hides else session.viewer)
        text = presenter.describe(view, session.words)
        return drawing.still(presenter.picture(view, session.words), presenter.style, text), text

    def _shown(self) -> "Table[State, View]":
        # The widget libraries are slow to import, and a script or a command needs none of them.
        from tutor.widgets.table import Table

        self._table = self._table or Table(self._presenter, self._session)
        return self._table

    @contextmanager
    def _worded(self) -> Iterator[None]:
        try:
            yield
        except TutorError as error:
            error.text = self._presenter.refusal(error, self._session.view, self._session.words)
            raise error.with_traceback(None) from None
