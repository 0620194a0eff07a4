"""The ways in: a new game, a file, or the menu."""

import os
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import TYPE_CHECKING, Any

from solvers.core.errors import TutorError
from solvers.core.files import FilePath, error_location, parse_document, read_document, read_text
from solvers.core.game import Document, Fault
from tutor.api.live_game import LiveGame
from tutor.api.live_practice import LivePractice
from tutor.core import autosave, codes, formats, new_game, registry, saves
from tutor.core.keywords import checks_keywords
from tutor.core.presenter import Presenter
from tutor.core.session import Session
from tutor.core.translation import Translator, translated_errors, translator_for
from tutor.learn.lessons import course
from tutor.learn.puzzles import pack
from tutor.ui.screens import puzzle as screens
from tutor.ui.screens.lesson import practice

if TYPE_CHECKING:
    from tutor.api.real_table_screen import LiveRealTable
    from tutor.ui.screens.home import HomeScreen

Source = FilePath | Mapping[str, Any]
Players = Sequence[str] | int | None


@checks_keywords
def play(game: str, *, players: Players = None, seed: int | None = None, lang: str = "en", **options: Any) -> Any:
    """A new game. Rule options are keywords; the same seed always gives the same deal."""
    translator = translator_for(lang)
    with translated_errors(translator):
        presenter = registry.presenter_of(registry.game_named(game))
        seats = new_game.seat_players(presenter.game, players)
        rules = new_game.with_files(presenter.game, options)
        setup = new_game.from_set_up(presenter.game, seats, rules, new_game.checked_seed(seed))
        return _begun(presenter, Session(presenter.game, presenter.bots, setup, translator))


@checks_keywords
def load(source: Source, *, players: Players = None, lang: str | None = None) -> Any:
    """A position or a saved game, from a path, a dict or a shared code."""
    translator = translator_for(lang or "en")
    with translated_errors(translator):
        document = _document(source)
        with _in_file(source):
            presenter = _presenter(document)
            if saves.is_save(document):
                return _begun(
                    presenter, saves.from_document(presenter, document, translator if lang else None, players)
                )
            setup = new_game.from_position(presenter.game, document, players, new_game.checked_seed(None))
            return _begun(presenter, Session(presenter.game, presenter.bots, setup, translator))


@checks_keywords
def resume(game: str | None = None, *, lang: str | None = None) -> Any:
    """The latest unfinished game that was played on a board, in any notebook; of one game, if it is named."""
    with translated_errors(translator_for(lang or "en")):
        wanted = registry.GAMES if game is None else [registry.game_named(game)]
        latest = next((each for each in autosave.unfinished_games() if each.game in wanted), None)
        if latest is None:
            raise TutorError("nothing-to-resume")
    return resumed(latest, lang)


def resumed(kept: autosave.UnfinishedGame, lang: str | None) -> LiveGame[Any, Any]:
    game: LiveGame[Any, Any] = load(kept.path, lang=lang)
    autosave.Autosaver.of(game._session).take_over(kept.path)
    return game


@checks_keywords
def home(*, lang: str = "en") -> "HomeScreen":
    """The menu of games and lessons, with where you are and what comes next."""
    from tutor.ui.screens.home import HomeScreen

    return HomeScreen(translator_for(lang))


@checks_keywords
def lessons() -> list[str]:
    """The ids of the lessons, in teaching order."""
    return list(course.paths())


@checks_keywords
def lesson(id: str, *, lang: str = "en") -> LivePractice:
    """A lesson, at its first exercise that is not done."""
    translator = translator_for(lang)
    with translated_errors(translator):
        found = course.lesson_named(id)
    text = "\n".join(f"{n}. {exercise.text(translator)}" for n, exercise in enumerate(found.exercises, 1))
    return LivePractice(found.id, found.title(translator), text, partial(practice, found, translator))


@checks_keywords
def puzzles() -> list[str]:
    """The ids of the shipped puzzles."""
    return list(pack.shipped())


@checks_keywords
def puzzle(id: str, *, lang: str = "en") -> LivePractice:
    """A shipped puzzle; "daily" is the day's."""
    translator = translator_for(lang)
    with translated_errors(translator):
        found = screens.puzzle_named(id)
        task = found.task(translator)
    text = f"{task.text(translator)}\n{task.presenter.describe(task.session.view, translator)}"
    return LivePractice(found.id, screens.title(found)(translator), text, partial(screens.rated, found, translator))


@checks_keywords
def real_table(game: str, *, lang: str = "en") -> "LiveRealTable":
    """The companion for a game that is played with real pieces and dice."""
    from tutor.api.real_table_screen import LiveRealTable

    translator = translator_for(lang)
    with translated_errors(translator):
        return LiveRealTable(registry.game_named(game), translator)


def check(source: Source, translator: Translator) -> list[dict[str, str]]:
    """The rules that a position breaks. A saved game has none if it replays."""
    with translated_errors(translator):
        document = _document(source)
        with _in_file(source):
            presenter = _presenter(document)
            if saves.is_save(document):
                saves.from_document(presenter, document, translator, None)
                return []
            faults = presenter.game.read(document).faults

    def text(fault: Fault) -> str:
        cited = translator.cite(
            translator(fault.code, **fault.facts), fault.rule, presenter.game.rule_sources[fault.rule]
        )
        return translator("at-place", place=fault.place, text=cited)

    return [{"rule": fault.rule, "text": text(fault)} for fault in faults]


def _document(source: Source) -> dict[str, Any]:
    if codes.is_code(source):
        return codes.position_in(str(source))
    if not isinstance(source, str | os.PathLike):
        return read_document(source)
    with error_location(source):
        text = read_text(source)
        return codes.position_in(text) if codes.is_code(text) else parse_document(text)


def _in_file(source: Source) -> AbstractContextManager[None]:
    return nullcontext() if isinstance(source, Mapping) or codes.is_code(source) else error_location(source)


def _presenter(document: Document) -> Presenter[Any, Any]:
    formats.expect(document, "position", "save")
    name = new_game.game_in(document)
    with error_location("game"):
        return registry.presenter_of(name)


def _begun(presenter: Presenter[Any, Any], session: Session[Any, Any]) -> LiveGame[Any, Any]:
    session.advance()
    return registry.handle_of(presenter)(presenter, session)
