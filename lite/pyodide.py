"""Puts together the site's own copy of Pyodide: its core from npm, wheels from PyPI, and the list that names them."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tarfile
import urllib.request
import zipfile
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_VERSION

ROOT = Path(__file__).parents[1]

_CORE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
# MarkupSafe has no wheel for Pyodide on PyPI. It works without its compiled part, so that is taken out of another one.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64")
_LEFT_OUT = {
    "markupsafe": r".*\.so",
    "babel": r"babel/locale-data/(?!(root|en|fr)[._]).*",
    "networkx": r".*/tests/.*",
    "jedi": r"jedi/third_party/(django-stubs|typeshed/stubs)/.*",
}
"""Files that cannot be used in a browser, or that would only lengthen every pupil's download."""


class BuildError(Exception):
    """Its text tells the user what to do."""


def assemble(folder: Path, *, with_shapely: bool) -> list[str]:
    """Fill the folder. Gives the names of the packages that a kernel loads as it starts."""
    folder.mkdir(parents=True)
    _fetch_core(folder)
    lock_file = folder / "pyodide-lock.json"
    lock = json.loads(lock_file.read_text(encoding="utf-8"))
    if with_shapely:
        fetch_from_pyodide(lock["packages"]["shapely"], folder)
    _fetch_wheels(folder, lock["info"]["python"])
    # What a pupil imports beyond ours, such as pandas, comes from Pyodide's own servers.
    for package in lock["packages"].values():
        package["file_name"] = f"{PYODIDE_CDN_URL}/{package['file_name']}"
    ours = {entry["name"]: entry for entry in map(_lock_entry, sorted(folder.glob("*.whl")))}
    lock["packages"] |= ours
    lock_file.write_text(json.dumps(lock), encoding="utf-8")
    return list(ours)


def fetch_from_pyodide(package: dict[str, Any], folder: Path, source: str = PYODIDE_CDN_URL) -> None:
    """For a package that only Pyodide's makers build for a browser."""
    address = f"{source}/{package['file_name']}"
    try:
        with urllib.request.urlopen(address, timeout=60) as answer:
            content = answer.read()
    except OSError as error:
        raise BuildError(
            f"The chests need Shapely, which could not be fetched from {address} ({error}).\n"
            "Add --without-chests to build the site with the other two games."
        ) from None
    if hashlib.sha256(content).hexdigest() != package["sha256"]:
        raise BuildError(f"{address} is not the file that Pyodide lists: its checksum differs.")
    (folder / package["file_name"]).write_bytes(content)


def _fetch_core(folder: Path) -> None:
    if not (npm := shutil.which("npm")):
        raise BuildError("Pyodide is fetched with npm, which was not found. Install Node.js.")
    subprocess.run(
        [npm, "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"], cwd=folder, check=True, stdout=subprocess.PIPE
    )
    archive = folder / f"pyodide-{PYODIDE_VERSION}.tgz"
    with tarfile.open(archive) as packed:
        for name in _CORE:
            member = packed.extractfile(f"package/{name}")
            assert member, name
            (folder / name).write_bytes(member.read())
    archive.unlink()


def _fetch_wheels(folder: Path, python: str) -> None:
    pip = [sys.executable, "-m", "pip", "-qq", "--disable-pip-version-check"]
    target = [f"--python-version={python}", "--only-binary=:all:", *(f"--platform={each}" for each in _PLATFORMS)]
    wanted = ROOT / "lite" / "requirements.txt"
    subprocess.run([*pip, "download", "--no-deps", *target, f"--dest={folder}", f"--requirement={wanted}"], check=True)
    subprocess.run([*pip, "wheel", "--no-deps", f"--wheel-dir={folder}", str(ROOT)], check=True)
    for wheel in list(folder.glob("*.whl")):
        if left_out := _LEFT_OUT.get(_name_of(wheel)):
            _repack(wheel, left_out)


def _repack(wheel: Path, left_out: str) -> None:
    name, version, *_ = wheel.name.split("-")
    with zipfile.ZipFile(wheel) as old:
        kept = {each: old.read(each) for each in old.namelist() if not re.fullmatch(left_out, each)}
    wheel.unlink()
    with zipfile.ZipFile(wheel.with_name(f"{name}-{version}-py3-none-any.whl"), "w", zipfile.ZIP_DEFLATED) as new:
        for each, content in kept.items():
            new.writestr(each, content)


def _name_of(wheel: Path) -> str:
    return re.sub(r"[_.]+", "-", wheel.name.partition("-")[0]).lower()


def _lock_entry(wheel: Path) -> dict[str, Any]:
    """All of ours are loaded at the start, so none needs to name its imports or what it depends on."""
    return {
        "name": _name_of(wheel),
        "version": wheel.name.split("-")[1],
        "file_name": wheel.name,
        "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        "install_dir": "site",
        "package_type": "package",
        "imports": [],
        "depends": [],
        "unvendored_tests": False,
    }
