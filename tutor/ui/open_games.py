"""What one screen has opened, and keeps while it shows something else: games, real tables and homework."""

from datetime import datetime
from typing import Any

from tutor.core import autosave, loading, saves
from tutor.core.autosave import Autosaver, UnfinishedGame
from tutor.core.loading import OpenGame
from tutor.core.registry import LISTED_GAMES
from tutor.core.session import GameSetup
from tutor.core.translation import Translator
from tutor.learn.classroom.homework import Homework
from tutor.learn.puzzles.pack import Pack
from tutor.learn.real_table.mode_sessions import ModeSessions

_MOST_GAMES = 6  # any others are in their autosaved files


class OpenGames:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.current: OpenGame | None = None
        self.seen_puzzles: set[str] = set()
        self._games: dict[OpenGame, datetime] = {}  # with when each was last shown, the latest last
        self._real_tables: dict[str, ModeSessions] = {}
        self._homework: dict[str, Homework] = {}

    def note(self, game: OpenGame) -> None:
        """The game is shown, and from now on it is autosaved."""
        Autosaver.of(game.session)
        self._games.pop(game, None)
        self._games = dict([*self._games.items(), (game, datetime.now())][-_MOST_GAMES:])

    def restart(self, game: OpenGame, setup: GameSetup[Any]) -> None:
        """Begin a new game in the same session, which a notebook may hold. An unfinished one can still be resumed."""
        session, autosaver = game.session, Autosaver.of(game.session)
        if autosave.is_unfinished(session):
            old = session.fork()
            old.undone, old.helped = session.undone, session.helped
            path = autosaver.path
            autosaver.start_new_file()
            self.note(OpenGame(game.spec, old))
            Autosaver.of(old).take_over(path)
        self.note(game)
        session.restart(setup)

    def unfinished(self) -> list[UnfinishedGame]:
        """The latest first. One that is held here is listed even if its file is not written yet, or cannot be."""
        held = {Autosaver.of(game.session).path: (game, when) for game, when in self._games.items()}
        stored = [each for each in autosave.unfinished_games() if each.path not in held and each.game in LISTED_GAMES]
        for path, (game, when) in held.items():
            if autosave.is_unfinished(game.session):
                stored.append(UnfinishedGame(when, saves.name_of(game.session), path))
        return sorted(stored, reverse=True)

    def look_at(self, unfinished: UnfinishedGame) -> OpenGame:
        """The game, without taking over its file."""
        return self._held(unfinished) or loading.load(unfinished.path, None, None)

    def resume(self, unfinished: UnfinishedGame) -> OpenGame:
        return self._held(unfinished) or loading.resume(unfinished, None)

    def real_table(self, game: str, translator: Translator, resumed: OpenGame | None = None) -> ModeSessions:
        table = self._real_tables.get(game)
        if table is None or (resumed and not table.holds(resumed.session)):
            table = self._real_tables[game] = ModeSessions(game, translator, resumed.session if resumed else None)
        elif resumed:
            table.enter(resumed.spec.mode, keeps_own=True)
        return table

    def homework(self, pack: Pack, translator: Translator) -> Homework:
        key = pack.text()
        if key not in self._homework:
            self._homework[key] = Homework(pack, translator)
        return self._homework[key]

    def _held(self, unfinished: UnfinishedGame) -> OpenGame | None:
        return next((game for game in self._games if Autosaver.of(game.session).path == unfinished.path), None)
