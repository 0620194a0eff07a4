"""What can be checked of binder/ without building an image."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import nbformat
import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from tests.browser.voila import MAIN_LINK
from tutor.cli.launch import START
from tutor.core.registry import LISTED_GAMES

ROOT = Path(__file__).parents[2]
BINDER = ROOT / "binder"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
LINES = re.findall(r"^[^#\s].*", (BINDER / "requirements.txt").read_text(encoding="utf-8"), re.M)
PINS = dict(line.split("==") for line in LINES if "==" in line)


def unmet(requirements):
    needed = map(Requirement, requirements)
    pinned = ((need, PINS.get(canonicalize_name(need.name))) for need in needed)
    return [str(need) for need, version in pinned if version is None or version not in need.specifier]


def test_all_but_the_package_itself_is_pinned():
    assert [line for line in LINES if not re.fullmatch(r"[a-z0-9-]+==[\w.]+", line)] == ["."]


def test_the_pins_satisfy_the_project():
    assert unmet([*PROJECT["dependencies"], "notebook>=7,<8", "voila"]) == []
    runtime = (BINDER / "runtime.txt").read_text().strip().removeprefix("python-")
    assert runtime in SpecifierSet(PROJECT["requires-python"])


@pytest.mark.parametrize("path", sorted(BINDER.iterdir()), ids=lambda path: path.name)
def test_no_file_names_a_host_or_a_path(path):
    text = path.read_text(encoding="utf-8").removeprefix("#!/bin/sh")
    assert re.findall(r"://|index-url|find-links|trusted-host|(?<![\w.])/\w+", text) == []


def test_numpy_starts_no_threads_under_the_start_script():
    code = (
        "import numpy, psutil; numpy.ones((300, 300)) @ numpy.ones((300, 300)); print(psutil.Process().num_threads())"
    )
    env = {**os.environ, "OPENBLAS_NUM_THREADS": "8"}
    assert subprocess.check_output([BINDER / "start", sys.executable, "-c", code], env=env, text=True) == "1\n"


def test_the_manual_links_to_the_menu_and_the_start_notebook():
    links = re.findall(r"\?urlpath=([\w/.]+)", (ROOT / "docs" / "teach" / "binder.md").read_text(encoding="utf-8"))
    assert links == [MAIN_LINK, f"lab/tree/notebooks/{START}"]


def test_the_start_notebook_stores_a_picture_of_each_game():
    cells = nbformat.read(ROOT / "notebooks" / START, as_version=4).cells
    # An untrusted notebook shows an <img>, but no SVG output.
    pictured = [
        cell.source for cell in cells for out in cell.get("outputs", ()) if "<img" in out.data.get("text/html", "")
    ]
    assert re.findall(r'tutor\.play\("(\w+)"', "".join(pictured)) == list(LISTED_GAMES)


def test_the_start_script_names_the_folder_of_our_jupyter_settings():
    shown = subprocess.check_output([BINDER / "start", "sh", "-c", "echo $JUPYTER_CONFIG_PATH"], text=True)
    assert (Path(shown.strip().split(":")[-1]) / "labconfig" / "default_setting_overrides.json").is_file()
