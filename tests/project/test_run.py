"""run.py, on made-up environments. Nothing is installed."""

import ast
import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

import run

ROOT = Path(__file__).parents[2]
SITE = "lib/python3/site-packages"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Gives a function that sets up a checkout in `tmp_path`, and returns the modules that it ran: venv, pip."""
    home, ran, real_run = tmp_path / ".venv", [], subprocess.run
    (tmp_path / "pyproject.toml").write_text("first")
    for name, value in {"ROOT": tmp_path, "HOME": home, "PYTHON": home / "bin/python"}.items():
        monkeypatch.setattr(run, name, value)

    def fake_run(command, **options):
        if command[1] != "-m":
            return real_run(command, **options)
        ran.append(command[2])
        if command[2] == "venv":
            shutil.rmtree(home, ignore_errors=True)
            write(home / "pyvenv.cfg", f"command = python -m venv --clear {home}\n")
            write(home / "bin/python", f"#!/bin/sh\necho {run.VERSION}\n").chmod(0o755)
        else:
            write(home / SITE / "numpy.py", "")
            write(home / SITE / "numpy-2.dist-info/RECORD", "numpy.py,,\n__pycache__/numpy.pyc,,\n")
        return None

    def install():
        ran.clear()
        run.install("")
        return list(ran)

    monkeypatch.setattr(subprocess, "run", fake_run)
    return install


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


REBUILT, TOPPED_UP = ["venv", "pip"], ["pip"]
DAMAGE = {
    "no interpreter": (lambda home: (home / "bin/python").unlink(), REBUILT),
    "an interpreter that fails": (lambda home: write(home / "bin/python", "#!/bin/sh\nexit 1"), REBUILT),
    "an interpreter that is junk": (lambda home: write(home / "bin/python", "junk"), REBUILT),
    "another Python": (lambda home: write(home / "bin/python", "#!/bin/sh\necho 3.9"), REBUILT),
    "moved": (lambda home: write(home / "pyvenv.cfg", "command = python -m venv /old/.venv\n"), REBUILT),
    "a lost file": (lambda home: (home / SITE / "numpy.py").unlink(), REBUILT),
    "half a package": (lambda home: (home / SITE / "numpy-2.dist-info/RECORD").unlink(), REBUILT),
    "a lost package": (lambda home: shutil.rmtree(home / SITE / "numpy-2.dist-info"), TOPPED_UP),
    "cut short": (lambda home: write(home / "installed", ""), TOPPED_UP),
    "outdated": (lambda home: write(home.parent / "pyproject.toml", "second"), TOPPED_UP),
    "a package of the user's": (lambda home: write(home / SITE / "more-1.dist-info/RECORD", ""), []),
}


@pytest.mark.parametrize("name", DAMAGE)
def test_the_environment_is_repaired_once(name, install):
    damage, repair = DAMAGE[name]
    assert install() == REBUILT
    damage(run.HOME)
    assert (install(), install()) == (repair, [])


def test_a_linked_environment_is_not_cleared(install, tmp_path):
    kept = write(tmp_path / "theirs/work.txt", "mine")
    run.HOME.symlink_to(kept.parent)
    assert install() == REBUILT
    assert [*kept.parent.iterdir()] == [kept]


@pytest.mark.parametrize(("minor", "lang", "said"), [(9, "en", "or 3.14, and this is"), (15, "fr", "ou 3.14, et non")])
def test_another_python_is_told_the_versions_before_any_install(minor, lang, said, tmp_path):
    shutil.copy(ROOT / "run.py", tmp_path)
    code = f"import sys; sys.version_info = (3, {minor}, 0); __file__ = 'run.py'; exec(open(__file__, 'rb').read())"
    result = subprocess.run([sys.executable, "-c", code, "--lang", lang], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "")
    assert f"3.11, 3.12, 3.13 {said} Python 3.{minor}." in result.stderr
    assert not (tmp_path / ".venv").exists()


def test_an_old_python_can_read_it():
    nodes = list(ast.walk(ast.parse((ROOT / "run.py").read_bytes(), feature_version=(3, 6))))
    types = [getattr(node, field, None) for node in nodes for field in ("annotation", "returns")]
    # `list[str]` and `str | None` would be evaluated, and fail, before the version is checked.
    assert {type(node) for node in types if node} == {ast.Name, ast.Constant}


def test_the_versions_are_those_of_the_project():
    allowed = SpecifierSet(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["requires-python"])
    assert tuple(allowed.filter(f"3.{minor}" for minor in range(30))) == run.VERSIONS


def test_node_does_not_take_the_scripts_in_venv_for_modules():
    """JupyterLab runs its yarn.js as it starts. Node reads the nearest package.json above it, which is ours."""
    assert "type" not in json.loads((ROOT / "package.json").read_bytes())
