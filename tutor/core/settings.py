"""The choices that the screens remember: the language, and whether the gauge and the coach are on."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from solvers.core.errors import BadInput, TutorError
from solvers.core.files import read_document
from solvers.core.schema import FileModel, Flag, Version, Word, validate
from tutor.core import jobs, storage
from tutor.core.translation import language_named

_unwritten: dict[str, object] = {}
_writing = threading.Lock()


class Settings(FileModel):
    version: Version = 1
    lang: Annotated[Word, AfterValidator(language_named)] | None = None  # None until one is chosen
    gauge: Flag = True
    coach: Flag = False


def file() -> Path:
    return storage.data_folder() / "settings.json"


def read() -> Settings:
    """The defaults, if the file cannot be used: no setting is worth stopping a game for."""
    try:
        return validate(Settings, read_document(file()))
    except TutorError:
        return Settings()


def remember(**changes: object) -> None:
    """In the background, so that a slow disk holds up no click. The last choice wins, whichever job runs first."""

    def write() -> None:
        with _writing:
            if latest := {name: _unwritten.pop(name) for name in list(_unwritten)}:
                _write(latest)

    _unwritten.update(changes)
    jobs.submit(write)


def _write(changes: dict[str, object]) -> None:
    """A file from a newer release is left alone. With no disk, the choice lasts as long as its screen."""
    try:
        validate(Settings, read_document(file()))
    except BadInput as error:
        if error.code == "version-newer":
            return
    with suppress(TutorError, OSError):
        file().parent.mkdir(parents=True, exist_ok=True)
        storage.write_atomically(file(), read().model_copy(update=changes).model_dump_json() + "\n")
