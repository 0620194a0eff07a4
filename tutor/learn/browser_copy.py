"""The copy of the user's files that their browser keeps, for a host that loses its disk.

A copy names the folder that it was made from. It follows that folder, deletions included. Any other folder takes the
copy in first, as it would uploaded files, and so nothing is lost. With two servers open at once, a game that was
finished on one can come back from the other.
"""

import os
import re
import secrets
import shutil
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from solvers.core.errors import BadInput, TutorError
from solvers.core.files import decode, error_location, parse_document, read_text
from solvers.core.game import Document
from solvers.core.names import short_text
from solvers.core.schema import validate
from tutor.core import autosave, formats, settings, storage
from tutor.learn import backup, progress
from tutor.learn.classroom import homework
from tutor.learn.puzzles import own_pack
from tutor.learn.puzzles.pack import Pack

VERSION = 1
MAX_FILES = 100

_PROGRESS, _OWN_PACK, _SETTINGS = "progress.json", "my-pack.json", "settings.json"
_UNREAD = "browser-copy-unread.json"
_GAME = re.compile(r"games/([a-z]+(?:\+[a-z-]+)?@[0-9a-f]{12}\.json)")
_MOST_GAME_BYTES = 500_000  # of all but the latest; with the rest, the copy stays within what every browser allows


class CopiedFile(NamedTuple):
    stamp: int  # when it last changed, in microseconds
    text: str


class Listed(NamedTuple):
    stamp: int
    read: Callable[[], str]


def folder_id() -> str:
    """A random name for the tutor's folder, which is made when it is first asked for."""
    path = storage.data_folder() / "folder-id"
    with storage.locked(path):
        if not path.exists():
            storage.write_atomically(path, secrets.token_hex(8))
        return path.read_bytes()[:16].decode(errors="replace")


def listing() -> dict[str, Listed]:
    """What the copy should hold. The progress is the file that the user can download, with the work on packs."""
    found: dict[str, Listed] = {}

    def add(name: str, read: Callable[[], str], *paths: Path) -> None:
        if stamps := [stat.st_mtime_ns // 1000 for stat in map(_stat, paths) if stat]:
            found[name] = Listed(max(stamps), read)

    add(_PROGRESS, lambda: backup.text()[0], progress.file(), *homework.folders())
    add(_OWN_PACK, partial(read_text, own_pack.file()), own_pack.file())
    add(_SETTINGS, partial(read_text, settings.file()), settings.file())
    if unread := _set_aside_files():  # or it would go with the server's disk
        add(_UNREAD, partial(read_text, unread[-1]), unread[-1])
    size = 0
    for game in autosave.unfinished_games()[: autosave.MAX_GAMES]:
        if (stat := _stat(game.path)) and size <= _MOST_GAME_BYTES:
            size += stat.st_size
            add(f"games/{game.path.name}", partial(read_text, game.path), game.path)
    return found


def take_in(files: Mapping[str, CopiedFile], homework_on: Callable[[Pack], homework.Homework]) -> list[TutorError]:
    """Add another folder's copy to this one. Gives what could not be added; its text is set aside in the folder.

    Raises for a file that is newer, or that cannot be written. The browser's copy must then be left as it is.
    """
    troubles: list[TutorError] = []
    for name, file in sorted(files.items(), key=lambda item: item[0] != _UNREAD):
        if name == _UNREAD:  # the user has been told of it before
            _set_aside(file)
            continue
        try:
            with error_location(short_text(name)):
                failed = _take_in_file(name, file, homework_on)
        except BadInput as error:
            failed = [error]
        for trouble in failed:
            if trouble.code in ("version-newer", "file-unwritable"):
                raise trouble
        if failed:
            troubles += [*failed, TutorError("browser-copy-set-aside", file=str(_set_aside(file)))]
    return troubles


def erase() -> None:
    """Remove all that the tutor has kept about the user. The folder keeps its name, so other copies are emptied too."""
    root = storage.data_folder()
    with storage.disk_errors(root):
        for folder in (autosave.folder(), *homework.folders()):
            with suppress(FileNotFoundError):
                shutil.rmtree(folder)
        set_aside = (*root.glob("*-damaged-*.json"), *_set_aside_files())
        for path in (progress.file(), own_pack.file(), settings.file(), *set_aside):
            path.unlink(missing_ok=True)


def _set_aside_files() -> list[Path]:
    """The latest last."""
    return sorted(storage.data_folder().glob("browser-copy-unread-*.json"), key=lambda path: (len(path.name), path))


def _set_aside(file: CopiedFile) -> Path:
    path = storage.unused_path(storage.data_folder(), "browser-copy-unread", ".json")
    storage.write_atomically(path, file.text.encode(errors="replace").decode())
    return path


def _stat(path: Path) -> os.stat_result | None:
    with suppress(OSError):
        return path.stat()
    return None


def _take_in_file(name: str, file: CopiedFile, homework_on: Callable[[Pack], homework.Homework]) -> list[TutorError]:
    document = parse_document(decode(file.text.encode(errors="replace")))
    if name == _PROGRESS:
        formats.expect(document, "progress")
        return backup.restore(document, homework_on)
    if name == _OWN_PACK:
        formats.expect(document, "pack")
        own_pack.merge(validate(Pack, document))
    elif name == _SETTINGS:
        if not settings.file().exists():
            storage.write_atomically(settings.file(), validate(settings.Settings, document).model_dump_json() + "\n")
    elif game := _GAME.fullmatch(name):
        _take_in_game(autosave.folder() / game[1], document, file)
    else:
        raise BadInput("browser-copy-unknown-file")
    return []


def _take_in_game(path: Path, document: Document, file: CopiedFile) -> None:
    """Its moves are checked when it is opened, as those of any autosave are: replaying every game would take long."""
    if formats.kind_of(document) != "save":
        raise BadInput("file-other-kind", kind=formats.kind_of(document))
    when = min(max(file.stamp, 0) * 1000, time.time_ns())
    if not (stat := _stat(path)) or stat.st_mtime_ns < when:
        with storage.disk_errors(path):
            path.parent.mkdir(exist_ok=True)
            storage.write_atomically(path, file.text)
            os.utime(path, ns=(when, when))
