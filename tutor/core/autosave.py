"""Keeps each game in progress as an ordinary save, beside the progress file, so that a restart loses nothing."""

import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from solvers.core.errors import TutorError
from tutor.core import jobs, saves, storage
from tutor.core.session import Session

MAX_GAMES = 20

_Content = str | TutorError | None  # a file's text, why it can have none, or None to remove it


class UnfinishedGame(NamedTuple):
    when: datetime
    name: str  # as in a save: the game, and its mode at a real table
    path: Path

    @property
    def game(self) -> str:
        return self.name.partition("/")[0]


def folder() -> Path:
    return storage.data_folder() / "games"


def unfinished_games(inside: Path | None = None) -> list[UnfinishedGame]:
    """The latest first. No file is opened, so a damaged one is met only by whoever resumes it."""
    found = []
    with suppress(OSError):
        for path in (inside or folder()).glob("*@*.json"):
            with suppress(OSError):  # another notebook has just finished that game
                name = path.name.partition("@")[0].replace("+", "/")
                found.append(UnfinishedGame(datetime.fromtimestamp(path.stat().st_mtime), name, path))
    return sorted(found, reverse=True)


def is_unfinished(session: Session[Any, Any]) -> bool:
    """Whether a person has moved in it, and it has not ended."""
    return session.actor is not None and (session.can_undo or bool(session.undone))


class Autosaver:
    """A session's listener. It writes in the background, so that a slow disk holds up no move."""

    def __init__(self, session: Session[Any, Any]) -> None:
        self._session = session
        self.path = self._new_path()
        self.on_trouble: list[Callable[[TutorError], None]] = []  # one for each screen that shows the game
        self._pending: list[tuple[Path, _Content]] = []
        self._has_file = self._writing = self._last_write_failed = self._has_warned = False
        self._lock = threading.Lock()

    @classmethod
    def of(cls, session: Session[Any, Any]) -> "Autosaver":
        with session.lock:
            autosaver = next((each for each in session.listeners if isinstance(each, cls)), None)
            if autosaver is None:
                session.listeners.append(autosaver := cls(session))
                autosaver(())
            return autosaver

    def __call__(self, _added: object) -> None:
        session = self._session
        in_progress = is_unfinished(session)
        if in_progress or self._has_file:
            self._queue(self.path, self._content() if in_progress else None)
        self._has_file = in_progress

    def start_new_file(self) -> None:
        """The session is about to hold another game. The file of this one stays."""
        self.path, self._has_file = self._new_path(), False

    def take_over(self, path: Path) -> None:
        """The session has resumed that file's game. A notebook that still has it open will write it again."""
        if path != self.path:
            self._queue(path, None)

    def _content(self) -> _Content:
        try:
            return saves.to_json(self._session)
        except TutorError as error:
            return error

    def _new_path(self) -> Path:
        return folder() / f"{saves.name_of(self._session).replace('/', '+')}@{secrets.token_hex(6)}.json"

    def _queue(self, path: Path, text: _Content) -> None:
        def is_outdated(waiting: _Content) -> bool:
            """The last text that can be opened is still written when the game has grown too long."""
            return not (isinstance(text, TutorError) and isinstance(waiting, str))

        with self._lock:
            self._pending = [each for each in self._pending if each[0] != path or not is_outdated(each[1])]
            self._pending.append((path, text))
            was_writing, self._writing = self._writing, True
        if not was_writing:
            jobs.submit(self._write_all)

    def _write_all(self) -> None:
        while True:
            with self._lock:
                if not self._pending:
                    self._writing = False
                    return
                path, text = self._pending.pop(0)
            if isinstance(text, TutorError):
                self._report(text)
            elif text is not None:
                self._write(path, text)
            elif path == self.path or not self._last_write_failed:  # else it may be the only copy
                with suppress(OSError):
                    path.unlink(missing_ok=True)

    def _write(self, path: Path, text: str) -> None:
        try:
            with storage.disk_errors(path.parent):
                path.parent.mkdir(parents=True, exist_ok=True)
                is_new = not path.exists()
            storage.write_atomically(path, text)
        except TutorError as error:
            self._report(error)
            return
        self._last_write_failed = self._has_warned = False
        for old in unfinished_games(path.parent)[MAX_GAMES:] if is_new else ():
            with suppress(OSError):
                old.path.unlink()

    def _report(self, error: TutorError) -> None:
        """A failure is reported once, until a write succeeds again."""
        self._last_write_failed = True
        for warn in () if self._has_warned else list(self.on_trouble):
            self._has_warned = True
            warn(error)
