"""A copy of the first release, from the repository's history, to measure beside today's code in the same run."""

import compileall
import io
import os
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

COMMIT = "7171d7f"
ROOT = Path(__file__).parents[1]


class Versions(NamedTuple):
    """The folder that each is imported from."""

    first: Path
    today: Path


@contextmanager
def both_versions() -> Iterator[Versions]:
    """Both are compiled beforehand, as an installation is."""
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, check=True, capture_output=True).stdout
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        versions = Versions(Path(folder), ROOT)
        for package in (root / name for root in versions for name in ("tutor", "solvers")):
            compileall.compile_dir(package, quiet=1)
        yield versions


def environment(version: Path, progress_folder: Path) -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": str(version), "TABLETOP_TUTOR_HOME": str(progress_folder)}
