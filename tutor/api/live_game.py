"""The object that `tutor.play` and `tutor.load` return. Its names without an underscore are public."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Real
from typing import TYPE_CHECKING, Any, Generic

from solvers.core.budget import Budget
from solvers.core.errors import BadInput, TutorError
from solvers.core.files import FilePath
from solvers.core.game import NOBODY, Document, State, View
from solvers.core.names import short_text
from solvers.core.schema import as_number
from tutor.core import codes, drawing, saves
from tutor.core.keywords import checks_keywords
from tutor.core.presenter import Presenter, SolveRequest
from tutor.core.results import Answer, Hint
from tutor.core.session import Session
from tutor.core.translation import translator_for
from tutor.learn.review.analysis import analyse, note_mistakes, reviewed_seat
from tutor.learn.review.report import Report, Review
from tutor.learn.what_if import WhatIf, legal_move, preview_move

if TYPE_CHECKING:
    from tutor.ui.screens.game import GameScreen

SOLVE_SECONDS = 60.0


class LiveGame(Generic[State, View]):
    """A game in progress. In a notebook it shows as its board."""

    def __init__(self, presenter: Presenter[State, View], session: Session[State, View]) -> None:
        self._presenter = presenter
        self._session = session
        self._table: GameScreen[State, View] | None = None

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
        return self._session.translator.lang

    @lang.setter
    def lang(self, lang: str) -> None:
        self._session.set_language(translator_for(lang))

    @checks_keywords
    def legal_moves(self) -> list[str]:
        self._session.advance()
        return self._session.game.legal_moves(self._session.state)

    @checks_keywords
    def play(self, move: str) -> None:
        """Play a move. Then dice and bots run on, up to the next human decision."""
        with self._translated_errors():
            self._session.advance()
            self._session.play(move)
            self._session.advance()

    @checks_keywords
    def undo(self) -> None:
        """Go back to the last human decision."""
        with self._translated_errors():
            self._session.undo()

    @checks_keywords
    def redo(self) -> None:
        with self._translated_errors():
            self._session.redo()
            self._session.advance()

    @checks_keywords
    def position(self) -> dict[str, Any]:
        """The position in its file format, holding only what the player to move may know."""
        self._session.advance()
        return self._session.game.write(self._session.view)

    @checks_keywords
    def code(self) -> str:
        """A short code for `position()`, to paste to a friend. `tutor.load` and the menu open it."""
        return codes.code_of(self.position())

    @checks_keywords
    def hint(self, level: int = 3) -> Hint:
        """The idea (level 1), the place (2) or the move (3), from what the player can see."""
        with self._translated_errors():
            level = as_number(level)
            if isinstance(level, bool) or level not in (1, 2, 3):
                raise BadInput("hint-level", value=short_text(level))
            self._session.advance()
            if self.over:
                raise TutorError("game-over")
            view = self._session.view
            return self._presenter.hint(view, self._presenter.advise(view, Budget()), level, self._session.translator)[
                0
            ]

    @checks_keywords
    def what_if(self, move: str) -> WhatIf:
        """What a move leads to, and its chance beside the best move's. Nothing is played, rolled or drawn."""
        session = self._session
        with self._translated_errors():
            session.advance()
            with session.lock:
                normalized, view, seat = legal_move(session, move), session.view, session.viewer
            return preview_move(self._presenter, view, seat, normalized).result(self._presenter, session.translator)

    @checks_keywords
    def review(self, seat: int | None = None) -> Review:
        """The game so far for one seat, by default the first person's: its chances, mistakes and luck."""
        with self._translated_errors():
            self._session.advance()
            game = self._session.fork()
            analysis = analyse(self._presenter, game, reviewed_seat(self._presenter, game, as_number(seat)), Budget())
            note_mistakes(analysis)
            return Report(self._presenter, analysis, game.translator).result()

    @checks_keywords
    def solve(self, seconds: float = SOLVE_SECONDS) -> Answer:
        """The exact answer for the position, or the best one found in the time."""
        return self._solve(seconds, {})

    @checks_keywords
    def save(self, path: FilePath) -> None:
        """Write the whole game as JSON, for `tutor.load`."""
        with self._translated_errors():
            saves.save(self._session, path)

    @checks_keywords
    def close(self) -> None:
        """Take the board off the screen and free it. The game itself goes on."""
        if self._table:
            self._table.close()
            self._table = None

    def __repr__(self) -> str:
        return self._presenter.describe(self._session.view, self._session.translator)

    def _repr_svg_(self) -> str:
        return self._stills()[0]

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """The live board, and still forms for a notebook that is read without a kernel."""
        from tutor.ui import kernel

        kernel.shown(self)
        svg, text = self._stills()
        stills = {"image/svg+xml": svg, "text/html": drawing.image(svg, text), "text/plain": text}
        return {**self._shown().root._repr_mimebundle_(), **stills}

    def _solve(self, seconds: float, asked: Document) -> Answer:
        session, seconds = self._session, as_number(seconds)
        with self._translated_errors():
            if isinstance(seconds, bool) or not isinstance(seconds, Real) or not 0 <= float(seconds) <= math.inf:
                raise BadInput("seconds-invalid", value=short_text(seconds))
            session.advance()
            problem = SolveRequest.of(session, asked)
            answer = self._presenter.answer(
                self._presenter.solve(problem, Budget(float(seconds)), None), session.translator
            )
            if self._presenter.peeks and session.game.actor(problem.state) is not None:
                session.mark_helped()
            return answer

    def _stills(self) -> tuple[str, str]:
        """The picture and the text that a notebook keeps. On a shared screen they hold nobody's secrets."""
        session, presenter = self._session, self._presenter
        hides = session.shared and presenter.secretive(session.state)
        view = session.game.view(session.state, NOBODY if hides else session.viewer)
        text = presenter.describe(view, session.translator)
        return drawing.standalone_svg(presenter.picture(view, session.translator), presenter.style, text), text

    def _shown(self) -> "GameScreen[State, View]":
        # The widget libraries are slow to import, and a script or a command needs none of them.
        from tutor.ui.screens.game import GameScreen

        self._table = self._table or GameScreen(self._presenter, self._session)
        return self._table

    @contextmanager
    def _translated_errors(self) -> Iterator[None]:
        try:
            yield
        except TutorError as error:
            error.text = self._presenter.refusal(error, self._session.view, self._session.translator)
            raise error.with_traceback(None) from None
