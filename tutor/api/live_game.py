"""The object that `tutor.play` and `tutor.load` return. Its names without an underscore are public."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Self

from solvers.core.budget import Budget
from solvers.core.errors import BadInput, TutorError
from solvers.core.files import FilePath
from solvers.core.game import CHANCE, NOBODY, Document, State, View
from solvers.core.names import short_text
from solvers.core.schema import as_number
from tutor.core import codes, drawing, new_game, registry, saves
from tutor.core.game_api import SOLVE_SECONDS, GameApi, real_number
from tutor.core.keywords import checks_keywords
from tutor.core.loading import OpenGame
from tutor.core.progress_bar import progress_bar
from tutor.core.results import Answer, Hint
from tutor.core.spec import position_of
from tutor.core.translation import translator_for
from tutor.learn import first_game, what_if
from tutor.learn.analyses import Analyses
from tutor.learn.coaching.advisor import Advisor
from tutor.learn.first_game import RuleNote
from tutor.learn.questions import answers
from tutor.learn.review.analysis import analyse, reviewed_seat
from tutor.learn.review.records import note_review
from tutor.learn.review.report import Report, Review
from tutor.learn.verdict import Candidate, Verdict, candidates_of, verdict_of
from tutor.learn.what_if import WhatIf

if TYPE_CHECKING:
    from tutor.ui.display import Display, Output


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
        """Whether coming dice or cards were seen in this game: in a plan, or in a move that was then undone."""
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
        self._let_bots_play()
        return self._session.game.legal_moves(self._session.state)

    @checks_keywords
    def play(self, move: str) -> None:
        """Play a move, such as "walk 3". Then dice and bots run on, up to the next human decision.

        Raises `IllegalMove`, with the rule's id in `.rule`, if the rules forbid it. Nothing changes then.
        """
        self._play(move)

    @checks_keywords
    def undo(self) -> None:
        """Go back to the last human decision. Raises `TutorError` if there is none.

        Dice and cards that it takes back will come again the same, so the game is then marked as `helped`.
        """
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
        self._let_bots_play()
        return dict(position_of(self._session))

    @checks_keywords
    def history(self) -> list[dict[str, Any]]:
        """Return the moves so far, each with its `number`, `seat` and `move`, as the player to move saw them.

        Another player's secret move is cut down to its first word. The tutor's own rolls and draws are not moves.
        """
        session = self._session
        self._let_bots_play()
        with session.lock:
            moves, viewer = [step for step in session.steps if step.actor != CHANCE], session.viewer
        return [
            {"number": number, "seat": step.actor, "move": session.game.visible_move(step.before, step.move, viewer)}
            for number, step in enumerate(moves, 1)
        ]

    @checks_keywords
    def copy(self, seed: int | None = None) -> Self:
        """Return an independent game, with the same moves so far and the same dice to come.

        With a `seed`, the dice and cards to come are fresh, and nothing is left to redo. What was already dealt stays
        as it is, and stays hidden. Raises `TutorError` if the seed is not a whole number.
        """
        session = self._session.copy()
        if seed is not None:
            with self._translated_errors():
                seed, setup = new_game.checked_seed(seed), session.setup
                beginning = {**saves.to_document(session.fork(0)), "seed": seed}
                if setup.position:
                    beginning["position"] = self._position_with_seed(setup.position, seed)
                session.setup = saves.from_document(self._spec, beginning, None, setup.players).setup
                session.undone = []
        return type(self)(OpenGame(self._spec, session))

    @checks_keywords
    def code(self) -> str:
        """Return a short code for `position()`, to send to a friend. `tutor.load` and the home screen open it."""
        return codes.code_of(self.position())

    @checks_keywords
    def ask(self, question: str) -> list[answers.RuleAnswer]:
        """Like `tutor.ask`, under this game's own rule options."""
        with self._translated_errors():
            rules = answers.GameRules.in_force(self._spec, self._session.view)
            return answers.ask(question, [rules], self._session.translator)

    @checks_keywords
    def hint(self, level: int = 3) -> Hint:
        """Return a hint from what the player can see: the idea (level 1), the place (2) or the whole turn (3).

        It has `.text` and `.idea`, and at level 3 `.move`, `.plan` and `.reasons`. Raises `TutorError` once the game is
        over.
        """
        with self._translated_errors():
            if (number := real_number(level)) not in (1, 2, 3):
                raise BadInput("hint-level", value=short_text(level))
            advisor = Advisor(self._spec, self._view_to_move())
            return advisor.hint(advisor.advise(Budget()), int(number), self._session.translator)

    @checks_keywords
    def guide(self) -> list[RuleNote]:
        """In a guided first game, return the rules that have come to matter since your last move.

        Each has `.rule`, `.text` and `.source`. In any other game the list is empty.
        """
        with self._session.lock:
            return first_game.notes(self._spec, self._session)

    @checks_keywords
    def verdict(self) -> Verdict:
        """Return the chances of the player to move, from what they can see: `.win`, `.draw`, `.error` and `.proved`.

        In the mammoth lab it also has `.turns`, the expected turns to win. Once the game is over, it gives the result
        for the person who moved last, or for seat 1 if only bots played.
        """
        session = self._session
        with self._translated_errors():
            session.advance()
            with session.lock:
                state, seat = session.state, max(1, session.viewer)
            return verdict_of(self._spec, self._analyses, state, seat, session.translator)

    @checks_keywords
    def candidates(self, n: int = 3) -> list[Candidate]:
        """Return up to `n` whole turns, the best first, each with `.moves`, `.win`, `.loss` and `.reasons`.

        Raises `TutorError` if `n` is not a whole number from 1, or once the game is over.
        """
        with self._translated_errors():
            if not ((count := real_number(n)) >= 1 and count.is_integer()):
                raise BadInput("candidates-count", value=short_text(n))
            view = self._view_to_move()
            return candidates_of(self._spec, self._analyses.of(view), view, int(count), self._session.translator)

    @checks_keywords
    def what_if(self, move: str | Sequence[str]) -> WhatIf:
        """Judge a move, or a list of moves of this turn, beside the best turn: `.grade`, `.loss` and `.reasons`.

        Nothing is played, rolled or drawn. Raises `IllegalMove` just as `play` would, and `TutorError` for a list that
        goes on after a roll, a draw or the end of the turn.
        """
        session = self._session
        with self._translated_errors():
            session.advance()
            with session.lock:
                moves, view, seat = what_if.asked_moves(session, move), session.view, session.viewer
            return what_if.preview(self._spec, self._analyses, view, seat, moves).result(session.translator)

    @checks_keywords
    def review(self, seat: int | None = None) -> Review:
        """Return the review of the game so far for one seat, by default the first person's.

        It has the game's `.story`, an `.accuracy` out of 100, the graded `.turns` and `.decisions`, and the luck.
        Raises `TutorError` if that would show another player's secrets before the end. A long review shows its
        progress, and interrupting the kernel stops it.
        """
        with self._translated_errors():
            self._session.advance()
            game = self._session.fork()
            reviewed = reviewed_seat(self._spec, game, as_number(seat))
            with progress_bar(game.translator("thinking"), 1) as show:
                analysis = analyse(self._spec, game, reviewed, Budget(), lambda so_far: show(so_far.share_done))
            note_review(self._spec, analysis)
            return Report(self._spec, analysis, game.translator).result()

    @checks_keywords
    def solve(self, seconds: float = SOLVE_SECONDS) -> Answer:
        """Return the exact answer for the position, or the best one found in that many seconds.

        Its `.status` says whether it is proved, `.text` says it in words, and `.why` lists the facts behind it. A long
        search shows its progress, and interrupting the kernel stops it.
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

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        """The log goes beside the save of the beginning, since a save limits its length and a pickle need not."""
        session = self._session.copy()
        beginning = {**saves.to_document(session.fork(0)), "helped": session.helped}
        log = [step.move for step in session.steps + session.undone]
        return _unpickled, (beginning, log, len(session.steps), session.setup.players)

    def __repr__(self) -> str:
        return self._spec.wording.describe(self._session.view, self._session.translator)

    def _repr_svg_(self) -> str:
        return self._picture_and_text()[0]

    def _repr_mimebundle_(self, **_: object) -> "Output":
        """The live board, and static forms for a notebook that is read without a kernel."""
        self._display.return_to_first_page()
        return self._display.show(drawing.static_outputs(*self._picture_and_text()))

    @property
    def _analyses(self) -> Analyses:
        return Analyses(self._spec, self._session)

    def _let_bots_play(self) -> None:
        with self._translated_errors():  # a user's own bot may fail
            self._session.advance()

    def _view_to_move(self) -> View:
        self._session.advance()
        if self.over:
            raise TutorError("game-over")
        return self._session.view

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


def _unpickled(
    beginning: Document, log: list[str], played: int, players: Sequence[str] | None = None
) -> LiveGame[Any, Any]:
    spec = registry.spec_of(beginning["game"])
    session = saves.from_document(spec, beginning, None, players)
    for move in log:
        session.replay(move)
    session.steps, session.undone = session.steps[:played], session.steps[played:]
    return live_game(OpenGame(spec, session))


@cache
def _live_game_with(own_calls: type) -> type[LiveGame[Any, Any]]:
    return type(LiveGame.__name__, (own_calls, LiveGame), {"__doc__": LiveGame.__doc__})
