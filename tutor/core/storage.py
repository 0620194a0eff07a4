"""Writing files safely, and the folder in which the tutor keeps progress and unfinished games."""

import errno
import itertools
import os
import secrets
import shutil
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from solvers.core.errors import BadInput, TutorError
from solvers.core.files import FilePath, disk_facts, path_of
from solvers.core.names import short_text

with warnings.catch_warnings(action="ignore"):  # in a browser it warns that it has no system lock, and needs none
    import filelock

_SWAP_PAUSES = (0.01, 0.05, 0.2)
_DRAFTS = "." + "[0-9a-f]" * 12 + ".draft"
_LOCK_SECONDS = 3
_DRAFT_SECONDS = 600  # a younger draft may belong to another notebook's save that is under way


def data_folder() -> Path:
    return Path(os.environ.get("TABLETOP_TUTOR_HOME") or platformdirs.user_data_dir("tabletop-tutor"))


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """A numbered name that no file has."""
    return next(path for n in itertools.count(1) if not (path := folder / f"{stem}-{n}{suffix}").exists())


@contextmanager
def disk_errors(path: FilePath) -> Iterator[None]:
    """Turns a full or read-only disk, or a name that cannot be a file's, into a refusal."""
    try:
        yield
    except TutorError:
        raise
    except (OSError, ValueError, RuntimeError) as error:
        raise TutorError("file-unwritable", **disk_facts(error)).at(os.fsdecode(path)) from None


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """For reading, editing and writing a file that another notebook may be changing too."""
    with disk_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
            yield


def set_aside_if_damaged(path: Path, error: BadInput) -> Path:
    """Rename a file that could not be read, and give its new path.

    One that is newer, or that only cannot be read just now, is left alone, and its error is raised.
    """
    if error.code in ("version-newer", "file-unreadable", "file-not-plain"):
        raise error
    with disk_errors(path):
        return path.rename(unused_path(path.parent, f"{path.stem}-damaged", path.suffix))


def write_atomically(path: FilePath, text: str) -> None:
    """Write beside the file and swap, so that a crash leaves the old file or the new one."""
    if not isinstance(path, str | os.PathLike):
        raise BadInput("source-type", value=short_text(path))
    with disk_errors(path):
        target = path_of(path).resolve()
        if target.exists() and not target.is_file():
            raise BadInput("file-not-plain").at(os.fsdecode(path))
        if target.exists() and not os.access(target, os.W_OK):  # a swap asks only the folder's permission
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft = target.with_name(f".{secrets.token_hex(6)}.draft")
        try:
            with draft.open("x", encoding="utf-8") as stream:
                stream.write(text)
                stream.flush()
                os.fsync(stream.fileno())
            with suppress(OSError):
                shutil.copymode(target, draft)
            _swap(draft, target)
        finally:
            with suppress(OSError):
                draft.unlink(missing_ok=True)
    _remove_old_drafts(target.parent)


def _remove_old_drafts(folder: Path) -> None:
    """A save that is killed leaves its draft behind."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFTS):
            with suppress(OSError):
                if draft.stat().st_mtime < time.time() - _DRAFT_SECONDS:
                    draft.unlink()


def _swap(draft: Path, target: Path) -> None:
    """Windows refuses for as long as another program, such as a virus scanner or a second notebook, reads either."""
    for pause in _SWAP_PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)
