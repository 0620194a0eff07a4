"""The paths that a command is given."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path

from solvers.core.errors import BadInput


def typed_path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (pathlib's raises for an unknown user)


def expanded(paths: Iterable[Path]) -> list[Path]:
    """Windows leaves `*` and `?` to the program. A pattern that fits nothing stays, to be reported as missing."""
    return [Path(name) for path in paths for name in _fitting(str(path))]


def _fitting(pattern: str) -> list[str]:
    if os.path.lexists(pattern):
        return [pattern]
    found = glob.glob(pattern.replace("[", "[[]"))  # noqa: PTH207 (pathlib's takes no absolute pattern)
    return sorted(found) or [pattern]


def check_free(path: Path, force: bool) -> None:
    if os.path.isdir(path):  # noqa: PTH112 (pathlib's raises for a name that is too long)
        raise BadInput("file-not-plain").at(str(path))
    if os.path.lexists(path) and not force:
        raise BadInput("out-exists").at(str(path))
