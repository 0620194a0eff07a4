"""The parts of the static site's build that tests/browser/test_static_site.py does not reach."""

import hashlib
import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from lite.__main__ import build
from lite.pyodide import ROOT, BuildError, fetch_from_pyodide

NOT_IN_A_BROWSER = {"cloudpickle", "jupyter-server", "jupyterlab", "loky", "ortools"}
FROM_PYODIDE = {"pandas", "shapely"}


def test_the_pins_satisfy_the_project():
    pins = dict(re.findall(r"^(\S+)==(\S+)", (ROOT / "lite" / "requirements.txt").read_text(), re.M))
    needs = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"])
    by_name = {canonicalize_name(need.name): need.specifier for need in needs}
    unmet = {name for name, allowed in by_name.items() if name not in pins or pins[name] not in allowed}
    assert unmet == NOT_IN_A_BROWSER | FROM_PYODIDE


def test_shapely_is_taken_only_with_its_checksum(tmp_path):
    (source := tmp_path / "source").mkdir()
    package = {"file_name": "shapely.whl", "sha256": hashlib.sha256(b"wheel").hexdigest()}
    with pytest.raises(BuildError, match="--without-chests"):
        fetch_from_pyodide(package, tmp_path, source.as_uri())
    (source / "shapely.whl").write_bytes(b"other")
    with pytest.raises(BuildError, match="checksum"):
        fetch_from_pyodide(package, tmp_path, source.as_uri())
    (source / "shapely.whl").write_bytes(b"wheel")
    fetch_from_pyodide(package, tmp_path, source.as_uri())
    assert (tmp_path / "shapely.whl").read_bytes() == b"wheel"


def test_a_folder_with_other_files_is_not_replaced(tmp_path):
    (tmp_path / "marks.csv").write_text("mine")
    with pytest.raises(BuildError, match="holds other files"):
        build(tmp_path, with_chests=False)
    assert (tmp_path / "marks.csv").read_text() == "mine"
