"""Keeps each game in progress as an ordinary save, beside the progress file, so that a restart loses nothing."""

import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from solvers.core.errors import TutorError
from tutor.core import saves
from tutor.core.session import Session
from tutor.learn import progress

MAX_GAMES = 20


class UnfinishedGame(NamedTuple):
    when: datetime
    name: str  # as in a save: the game, and its mode at a real table
    path: Path

    @property
    def game(self) -> str:
        return self.name.partition("/")[0]


def folder() -> Path:
    return progress.file().parent / "games"


def unfinished_games(inside: Path | None = None) -> list[UnfinishedGame]:
    """The latest first. No file is opened, so a damaged one is met only by whoever resumes it."""
    found = []
    with suppress(OSError):
        for path in (inside or folder()).glob("*@*.json"):
            with suppress(OSError):  # another notebook has just finished that game
                name = path.name.partition("@")[0].replace("+", "/")
                found.append(UnfinishedGame(datetime.fromtimestamp(path.stat().st_mtime), name, path))
    return sorted(found, reverse=True)


class Autosaver:
    """A session's listener. It writes on a thread of its own, so that a slow disk holds up no move."""

    def __init__(self, session: Session[Any, Any]) -> None:
        self._session = session
        self.path = self._new_path()
        self.on_trouble: Callable[[TutorError], None] | None = None
        self._due: list[tuple[Path, str | None]] = []  # a file with its text, or None to remove it
        self._has_file = self._writing = self._troubled = self._told = False
        self._lock = threading.Lock()

    @classmethod
    def of(cls, session: Session[Any, Any]) -> "Autosaver":
        with session.lock:
            keeper = next((each for each in session.listeners if isinstance(each, cls)), None)
            if keeper is None:
                session.listeners.append(keeper := cls(session))
                keeper(())
            return keeper

    def __call__(self, _added: object) -> None:
        session = self._session
        in_progress = session.actor is not None and (session.can_undo or bool(session.undone))
        if in_progress or self._has_file:
            self._ask(self.path, saves.to_json(session) if in_progress else None)
        self._has_file = in_progress

    def part(self) -> None:
        """The session is about to hold another game. The file of this one stays."""
        self.path, self._has_file = self._new_path(), False

    def take_over(self, path: Path) -> None:
        """The session has resumed that file's game. A notebook that still has it open will write it again."""
        if path != self.path:
            self._ask(path, None)

    def _new_path(self) -> Path:
        return folder() / f"{saves.name_of(self._session.game).replace('/', '+')}@{secrets.token_hex(6)}.json"

    def _ask(self, path: Path, text: str | None) -> None:
        with self._lock:
            self._due = [*(each for each in self._due if each[0] != path), (path, text)]
            if not self._writing:
                self._writing = True
                threading.Thread(target=self._write_all, name="tutor-job").start()

    def _write_all(self) -> None:
        while True:
            with self._lock:
                if not self._due:
                    self._writing = False
                    return
                path, text = self._due.pop(0)
            if text is not None:
                self._write(path, text)
            elif path == self.path or not self._troubled:  # else it may be the only copy
                with suppress(OSError):
                    path.unlink(missing_ok=True)

    def _write(self, path: Path, text: str) -> None:
        """Trouble is told once, until a write succeeds again."""
        try:
            with saves.disk_errors(path.parent):
                path.parent.mkdir(parents=True, exist_ok=True)
                is_new = not path.exists()
            saves.write_atomically(path, text)
        except TutorError as error:
            self._troubled = True
            if not self._told and (tell := self.on_trouble):  # there is none while the game is off the screen
                self._told = True
                tell(error)
            return
        self._troubled = self._told = False
        for old in unfinished_games(path.parent)[MAX_GAMES:] if is_new else ():
            with suppress(OSError):
                old.path.unlink()
