"""What import-linter cannot check. Its own contracts are in pyproject.toml."""

import ast
import pkgutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp
import networkx
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import tutor
from tutor.core.registry import GAMES

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OURS = {"tutor", "solvers", "tests", "benchmarks", "docs", "lite", "run"}


@pytest.fixture(scope="module")
def imports():
    graph = grimp.build_graph("tutor", "solvers", cache_dir=None)
    return networkx.DiGraph((a, b) for a in graph.modules for b in graph.find_modules_directly_imported_by(a))


def packages_imported_in(*folders):
    names = set()
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                names |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                names.add(node.module.partition(".")[0])
    return names - OURS - sys.stdlib_module_names


@pytest.mark.parametrize(
    ("folders", "extras"),
    [
        (("tutor", "solvers"), ("dask", "openspiel")),
        (("tests", "benchmarks", "docs", "lite"), ("dask", "openspiel", "site", "train", "test")),
    ],
    ids=["the product", "its checks"],
)
def test_every_imported_package_is_declared(folders, extras):
    lines = PROJECT["dependencies"] + [line for extra in extras for line in PROJECT["optional-dependencies"][extra]]
    declared = {canonicalize_name(Requirement(line).name) for line in lines}
    providers, used = packages_distributions(), packages_imported_in(*folders)
    assert "numpy" in used
    assert [name for name in used if not declared & set(map(canonicalize_name, providers[name]))] == []


def test_there_is_no_import_circle(imports):
    assert len(imports) > 200
    assert [circle for circle in networkx.strongly_connected_components(imports) if len(circle) > 1] == []


@pytest.mark.parametrize("game", GAMES)
def test_only_a_games_own_folders_import_it(imports, game):
    own = (f"solvers.{game}", f"tutor.games.{game}")
    users = {user for user, used in imports.edges if used.startswith(own)}
    assert users
    assert [user for user in users if not user.startswith(own)] == []


def test_only_the_registry_imports_by_name():
    sources = (path for package in ("tutor", "solvers") for path in (ROOT / package).rglob("*.py"))
    assert [path.name for path in sources if "import_module(" in path.read_text(encoding="utf-8")] == ["registry.py"]


def test_no_submodule_would_replace_a_public_function():
    assert not {module.name for module in pkgutil.iter_modules(tutor.__path__)} & set(tutor.__all__)


@pytest.mark.parametrize("game", GAMES)
def test_the_first_board_does_not_wait_for_or_tools_or_networkx(game):
    script = f"import sys, tutor; tutor.play('{game}')._repr_mimebundle_(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"anywidget", "ortools", "networkx"}.intersection(loaded) == {"anywidget"}
