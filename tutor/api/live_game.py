"""The object that `tutor.play` and `tutor.load` return. Its names without an underscore are public."""

from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from solvers.core.budget import Budget
from solvers.core.errors import BadInput, TutorError
from solvers.core.files import FilePath
from solvers.core.game import NOBODY, State, View
from solvers.core.names import short_text
from solvers.core.schema import as_number
from tutor.core import codes, drawing, saves
from tutor.core.game_api import SOLVE_SECONDS, GameApi
from tutor.core.keywords import checks_keywords
from tutor.core.loading import OpenGame
from tutor.core.results import Answer, Hint
from tutor.core.spec import position_of
from tutor.core.translation import translator_for
from tutor.learn.review.analysis import analyse, note_mistakes, reviewed_seat
from tutor.learn.review.report import Report, Review
from tutor.learn.what_if import WhatIf, legal_move, preview_move

if TYPE_CHECKING:
    from tutor.ui.display import Display


class LiveGame(GameApi[State, View]):
    """A game in progress. In a notebook it shows as its board, which follows the moves made from Python."""

    def __init__(self, game: OpenGame) -> None:
        self._spec, self._session = game

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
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
        """The language, "en" or "fr". It can be set."""
        return self._session.translator.lang

    @lang.setter
    def lang(self, lang: str) -> None:
        self._session.set_language(translator_for(lang))

    @checks_keywords
    def legal_moves(self) -> list[str]:
        """Return the moves of the player to move. Where there are too many to list, it is a useful sample."""
        self._session.advance()
        return self._session.game.legal_moves(self._session.state)

    @checks_keywords
    def play(self, move: str) -> None:
        """Play a move, such as "walk 3". Then dice and bots run on, up to the next human decision.

        Raises `IllegalMove`, with the rule's id in `.rule`, if the rules forbid it. Nothing changes then.
        """
        self._play(move)

    @checks_keywords
    def undo(self) -> None:
        """Go back to the last human decision. Raises `TutorError` if there is none."""
        with self._translated_errors():
            self._session.undo()

    @checks_keywords
    def redo(self) -> None:
        """Play again the move that was last undone. Raises `TutorError` if there is none."""
        with self._translated_errors():
            self._session.redo()
            self._session.advance()

    @checks_keywords
    def position(self) -> dict[str, Any]:
        """Return the position as a dict that `tutor.load` opens. It holds only what the player to move may know."""
        self._session.advance()
        return dict(position_of(self._session))

    @checks_keywords
    def code(self) -> str:
        """Return a short code for `position()`, to send to a friend. `tutor.load` and the home screen open it."""
        return codes.code_of(self.position())

    @checks_keywords
    def hint(self, level: int = 3) -> Hint:
        """Return a hint from what the player can see: the idea (level 1), the place (2) or the move (3).

        It has `.text`, and at level 3 `.move`. Raises `TutorError` once the game is over.
        """
        with self._translated_errors():
            level = as_number(level)
            if isinstance(level, bool) or level not in (1, 2, 3):
                raise BadInput("hint-level", value=short_text(level))
            self._session.advance()
            if self.over:
                raise TutorError("game-over")
            advisor, view = self._spec.advisor.get(), self._session.view
            return advisor.hint(view, advisor.advise(view, Budget()), level, self._session.translator)[0]

    @checks_keywords
    def what_if(self, move: str) -> WhatIf:
        """Return what a move leads to, and its chance beside the best move's. Nothing is played, rolled or drawn.

        Raises `IllegalMove` just as `play` would.
        """
        session = self._session
        with self._translated_errors():
            session.advance()
            with session.lock:
                normalized, view, seat = legal_move(session, move), session.view, session.viewer
            return preview_move(self._spec, view, seat, normalized).result(self._spec.wording, session.translator)

    @checks_keywords
    def review(self, seat: int | None = None) -> Review:
        """Return the review of the game so far for one seat, by default the first person's: chances, mistakes, luck.

        Raises `TutorError` if that would show another player's secrets before the end.
        """
        with self._translated_errors():
            self._session.advance()
            game = self._session.fork()
            analysis = analyse(self._spec, game, reviewed_seat(self._spec, game, as_number(seat)), Budget())
            note_mistakes(self._spec, analysis)
            return Report(self._spec, analysis, game.translator).result()

    @checks_keywords
    def solve(self, seconds: float = SOLVE_SECONDS) -> Answer:
        """Return the exact answer for the position, or the best one found in that many seconds.

        Its `.status` says whether it is proved, and `.text` says it in words. Interrupting the kernel stops it.
        """
        return self._solve(seconds, {})

    @checks_keywords
    def save(self, path: FilePath) -> None:
        """Write the whole game to a JSON file that `tutor.load` opens. Raises `TutorError` if it cannot be written."""
        with self._translated_errors():
            saves.save(self._session, path)

    @checks_keywords
    def close(self) -> None:
        """Take the board off the screen and free it. The game itself goes on, and can be shown again."""
        if "_display" in vars(self):
            self._display.close()

    def __repr__(self) -> str:
        return self._spec.wording.describe(self._session.view, self._session.translator)

    def _repr_svg_(self) -> str:
        return self._picture_and_text()[0]

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """The live board, and static forms for a notebook that is read without a kernel."""
        self._display.return_to_first_page()
        return self._display.show() | drawing.static_outputs(*self._picture_and_text())

    @cached_property
    def _display(self) -> "Display":
        from tutor.ui.display import Display

        game = OpenGame(self._spec, self._session)
        return Display(game.session.translator, lambda app: app.open_in_own_language(game))

    def _picture_and_text(self) -> tuple[str, str]:
        """What a saved notebook keeps. On a shared screen it holds nobody's secrets."""
        session, spec = self._session, self._spec
        hides = session.shared and spec.has_secrets(session.state)
        view = session.game.view(session.state, NOBODY if hides else session.viewer)
        text = spec.wording.describe(view, session.translator)
        return drawing.standalone_svg(spec.renderer.picture(view, session.translator), spec.renderer.style, text), text


def live_game(game: OpenGame) -> LiveGame[Any, Any]:
    """A `LiveGame` that also has the game's own calls, if it has any."""
    own_calls = game.spec.python_api
    return (_live_game_with(own_calls.get()) if own_calls else LiveGame)(game)


@cache
def _live_game_with(own_calls: type) -> type[LiveGame[Any, Any]]:
    return type(LiveGame.__name__, (own_calls, LiveGame), {"__doc__": LiveGame.__doc__})
