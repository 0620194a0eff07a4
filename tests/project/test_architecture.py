import ast
import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest

import tutor
from tutor.core.registry import GAMES

ROOT = Path(__file__).parents[2]
SOURCES = sorted(path.relative_to(ROOT) for package in ("solvers", "tutor") for path in (ROOT / package).rglob("*.py"))


def imports(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_solvers_know_nothing_of_the_tutor_or_notebooks():
    used = {name.split(".")[0] for path in SOURCES if path.parts[0] == "solvers" for name in imports(path)}
    assert "pydantic" in used
    assert not used & {"tutor", "ipywidgets", "anywidget", "fluent", "babel"}


@pytest.mark.parametrize("game", GAMES)
def test_only_a_games_own_folders_import_it(game):
    prefixes = (f"solvers.{game}", f"tutor.games.{game}")
    users = [path for path in SOURCES if any(name.startswith(prefixes) for name in imports(path))]
    assert users
    assert [path for path in users if game not in path.parts] == []


def test_no_submodule_would_replace_a_public_function():
    assert not {module.name for module in pkgutil.iter_modules(tutor.__path__)} & set(tutor.__all__)


@pytest.mark.parametrize("game", GAMES)
def test_the_first_board_does_not_wait_for_or_tools(game):
    script = f"import sys, tutor; tutor.play('{game}')._repr_mimebundle_(); print('ortools' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
