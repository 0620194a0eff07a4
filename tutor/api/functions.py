"""The public functions that open a game, a lesson, a puzzle or the home screen.

The widget libraries are slow to import, and a script or a command needs none of them. So `tutor.ui` is imported only
where something is about to be shown.
"""

import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from solvers.core.errors import TutorError
from tutor.api.live_game import live_game
from tutor.api.live_practice import LivePractice
from tutor.api.live_puzzle import LivePuzzle
from tutor.core import autosave, loading, registry
from tutor.core.keywords import checks_keywords
from tutor.core.loading import Source
from tutor.core.own_bot import UserBot
from tutor.core.translation import translated_errors, translator_for, translator_if_given
from tutor.learn.first_game import start as start_first_game
from tutor.learn.lessons import course
from tutor.learn.puzzles import choosing

if TYPE_CHECKING:
    from tutor.api.live_home import LiveHome
    from tutor.api.live_real_table import LiveRealTable

Players = Sequence[str | UserBot] | int | None


class _DefaultLanguage(str):
    """It is "en" to any caller, but can be told from an "en" that was asked for."""


_DEFAULT_LANGUAGE = _DefaultLanguage("en")


@checks_keywords
def play(game: str, *, players: Players = None, seed: int | None = None, lang: str = "en", **options: Any) -> Any:
    """Start a game, and return it. In a notebook it shows as its board.

    `game` is "mammoth", "manor" or "chests". `players` lists for each seat "human", "random", "gentle", "easy",
    "medium", "strong" or your own function, `bot(position, legal_moves) -> move`; a number seats you and easy bots. The
    same `seed` always gives the same dice and cards. `lang` is "en" or "fr". Any other keyword is a rule option, such
    as `doors=6`. Raises `TutorError` for an argument that cannot be used.
    """
    translator = translator_for(lang)
    with translated_errors(translator):
        started = loading.start(game, players, seed, options, translator)
    if warning := started.spec.wording.warning(started.session.view, translator):
        warnings.warn(warning, stacklevel=3)  # the caller of the keyword check
    return live_game(started)


@checks_keywords
def first_game(game: str, *, lang: str = "en") -> Any:
    """Start a guided game against gentle bots, and return it. Its board explains each rule when it first matters.

    From Python, `game.guide()` gives the explanations that are new. Raises `TutorError` for an unknown game.
    """
    translator = translator_for(lang)
    with translated_errors(translator):
        return live_game(start_first_game(game, translator))


@checks_keywords
def ideas(game: str) -> list[str]:
    """Return the ids of a game's named ideas, in teaching order. Raises `TutorError` for an unknown game.

    A hint or a mistake names one as its `.idea`, and `lesson(f"{game}-idea-{id}")` teaches it.
    """
    with translated_errors(translator_for("en")):
        return list(registry.spec_of(game).coach.get().ideas.names)


@checks_keywords
def load(source: Source, *, players: Players = None, lang: str | None = None) -> Any:
    """Open a position or a saved game, and return the game.

    `source` is a path, a dict or a shared code. In a position people take every seat, and a save keeps its players
    and its language, unless `players` or `lang` is given. Raises `TutorError`, with the cause, if it cannot be read.
    """
    translator = translator_if_given(lang)
    with translated_errors(translator or translator_for("en")):
        return live_game(loading.load(source, players, translator))


@checks_keywords
def resume(game: str | None = None, *, lang: str | None = None) -> Any:
    """Return the latest unfinished game that was played on a board, in any notebook.

    With `game`, only games of that kind count. Raises `TutorError` if there is none.
    """
    translator = translator_if_given(lang)
    with translated_errors(translator or translator_for("en")):
        wanted = registry.GAMES if game is None else [registry.game_named(game)]
        latest = next((each for each in autosave.unfinished_games() if each.game in wanted), None)
        if latest is None:
            raise TutorError("nothing-to-resume")
        return live_game(loading.resume(latest, translator))


@checks_keywords
def home(*, lang: str = _DEFAULT_LANGUAGE) -> "LiveHome":
    """Return the home screen: the games, their lessons and puzzles, and your progress.

    `lang` is "en" or "fr". Without it, the screen takes the language that was last chosen, or else the browser's.
    """
    from tutor.api.live_home import LiveHome

    return LiveHome(translator_for(lang), follows_user=lang is _DEFAULT_LANGUAGE)


@checks_keywords
def lessons() -> list[str]:
    """Return the ids of the lessons in teaching order: each game's rules course, then each game's strategy course."""
    return course.ids()


@checks_keywords
def lesson(id: str, *, lang: str = "en") -> LivePractice:
    """Return the lesson with this id, at its first exercise that is not done. Raises `TutorError` for an unknown id."""
    translator = translator_for(lang)
    with translated_errors(translator):
        found = course.lesson_named(id)
    text = found.summary(translator)
    return LivePractice(found.id, found.title(translator), text, translator, lambda app: app.open_lesson(found))


@checks_keywords
def puzzles(game: str | None = None, theme: str | None = None, grade: int | None = None) -> list[str]:
    """Return the ids of the puzzles that the tutor offers: all, or those of a game, a theme or a grade from 1 to 5.

    Raises `TutorError` for a game, a theme or a grade that does not exist.
    """
    with translated_errors(translator_for("en")):
        return [each.id for each in choosing.matching(game, theme, grade)]


@checks_keywords
def puzzle(id: str, *, lang: str = "en") -> LivePuzzle:
    """Return the puzzle with this id; "daily" is today's. Raises `TutorError` for an unknown id."""
    translator = translator_for(lang)
    with translated_errors(translator):
        return LivePuzzle(choosing.puzzle_named(id), translator)


@checks_keywords
def real_table(game: str, *, lang: str = "en") -> "LiveRealTable":
    """Return the screen that helps with a game played with real pieces and dice.

    `game` is "mammoth", "manor" or "chests". Raises `TutorError` for any other.
    """
    from tutor.api.live_real_table import LiveRealTable

    translator = translator_for(lang)
    with translated_errors(translator):
        return LiveRealTable(registry.game_named(game), translator)
