"""The ways in: a new game, a file, or the menu."""

import os
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import TYPE_CHECKING, Any

from solvers.errors import TutorError
from solvers.files import FilePath, located, parse_document, read_document, read_text
from solvers.game import Document, Fault
from tutor import codes, formats, games, origins, resuming, saves
from tutor.challenges import pack, screens
from tutor.course import lessons as course
from tutor.course.screen import practice
from tutor.games.presenter import Presenter
from tutor.handle import Handle
from tutor.keywords import strict
from tutor.locale import Words, language, worded
from tutor.practice_handle import PracticeHandle
from tutor.session import Session

if TYPE_CHECKING:
    from tutor.companion import Companion
    from tutor.widgets.menu import Menu

Source = FilePath | Mapping[str, Any]
Players = Sequence[str] | int | None


@strict
def play(game: str, *, players: Players = None, seed: int | None = None, lang: str = "en", **options: Any) -> Any:
    """A new game. Rule options are keywords; the same seed always gives the same deal."""
    words = language(lang)
    with worded(words):
        presenter = games.presenter_of(games.game_named(game))
        seats = origins.seated(presenter.game, players)
        rules = origins.with_files(presenter.game, options)
        origin = origins.from_set_up(presenter.game, seats, rules, origins.checked_seed(seed))
        return _begun(presenter, Session(presenter.game, presenter.bots, origin, words))


@strict
def load(source: Source, *, players: Players = None, lang: str | None = None) -> Any:
    """A position or a saved game, from a path, a dict or a shared code."""
    words = language(lang or "en")
    with worded(words):
        document = _document(source)
        with _in_file(source):
            presenter = _presenter(document)
            if saves.is_save(document):
                return _begun(presenter, saves.restored(presenter, document, words if lang else None, players))
            origin = origins.from_position(presenter.game, document, players, origins.checked_seed(None))
            return _begun(presenter, Session(presenter.game, presenter.bots, origin, words))


@strict
def resume(game: str | None = None, *, lang: str | None = None) -> Any:
    """The latest unfinished game that was played on a board, in any notebook; of one game, if it is named."""
    with worded(language(lang or "en")):
        wanted = games.GAMES if game is None else [games.game_named(game)]
        latest = next((each for each in resuming.kept() if each.game in wanted), None)
        if latest is None:
            raise TutorError("nothing-to-resume")
    return resumed(latest, lang)


def resumed(kept: resuming.Kept, lang: str | None) -> Handle[Any, Any]:
    game: Handle[Any, Any] = load(kept.path, lang=lang)
    resuming.Keeper.of(game._session).take_over(kept.path)
    return game


@strict
def home(*, lang: str = "en") -> "Menu":
    """The menu of games and lessons, with where you are and what comes next."""
    from tutor.widgets.menu import Menu

    return Menu(language(lang))


@strict
def lessons() -> list[str]:
    """The ids of the lessons, in teaching order."""
    return list(course.paths())


@strict
def lesson(id: str, *, lang: str = "en") -> PracticeHandle:
    """A lesson, at its first exercise that is not done."""
    words = language(lang)
    with worded(words):
        found = course.lesson_named(id)
    text = "\n".join(f"{n}. {exercise.text(words)}" for n, exercise in enumerate(found.exercises, 1))
    return PracticeHandle(found.id, found.title(words), text, partial(practice, found, words))


@strict
def puzzles() -> list[str]:
    """The ids of the shipped puzzles."""
    return list(pack.shipped())


@strict
def puzzle(id: str, *, lang: str = "en") -> PracticeHandle:
    """A shipped puzzle; "daily" is the day's."""
    words = language(lang)
    with worded(words):
        found = screens.puzzle_named(id)
        task = found.task(words)
    text = f"{task.text(words)}\n{task.presenter.describe(task.session.view, words)}"
    return PracticeHandle(found.id, screens.title(found)(words), text, partial(screens.rated, found, words))


@strict
def real_table(game: str, *, lang: str = "en") -> "Companion":
    """The companion for a game that is played with real pieces and dice."""
    from tutor.companion import Companion

    words = language(lang)
    with worded(words):
        return Companion(games.game_named(game), words)


def check(source: Source, words: Words) -> list[dict[str, str]]:
    """The rules that a position breaks. A saved game has none if it replays."""
    with worded(words):
        document = _document(source)
        with _in_file(source):
            presenter = _presenter(document)
            if saves.is_save(document):
                saves.restored(presenter, document, words, None)
                return []
            faults = presenter.game.read(document).faults

    def text(fault: Fault) -> str:
        cited = words.cite(words(fault.code, **fault.facts), fault.rule, presenter.game.catalogue[fault.rule])
        return words("at-place", place=fault.place, text=cited)

    return [{"rule": fault.rule, "text": text(fault)} for fault in faults]


def _document(source: Source) -> dict[str, Any]:
    if codes.is_code(source):
        return codes.position_in(str(source))
    if not isinstance(source, str | os.PathLike):
        return read_document(source)
    with located(source):
        text = read_text(source)
        return codes.position_in(text) if codes.is_code(text) else parse_document(text)


def _in_file(source: Source) -> AbstractContextManager[None]:
    return nullcontext() if isinstance(source, Mapping) or codes.is_code(source) else located(source)


def _presenter(document: Document) -> Presenter[Any, Any]:
    formats.expect(document, "position", "save")
    name = origins.game_in(document)
    with located("game"):
        return games.presenter_of(name)


def _begun(presenter: Presenter[Any, Any], session: Session[Any, Any]) -> Handle[Any, Any]:
    session.run_on()
    return games.handle_of(presenter)(presenter, session)
