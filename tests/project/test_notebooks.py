import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

NOTEBOOKS = sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb"))


def _quick_or_full(path):
    """The notebook that users open first runs every time."""
    return pytest.param(path, id=path.name, marks=() if path.stem == "start" else pytest.mark.full)


@pytest.mark.parametrize("notebook", [_quick_or_full(path) for path in NOTEBOOKS])
def test_it_runs_and_gives_its_stored_outputs(notebook, tmp_path):
    """After a change to a picture, `python -m docs.refresh` stores the new ones."""
    shutil.copy(notebook, tmp_path)
    command = [sys.executable, "-m", "pytest", "-q", "--nbval", "--nbval-current-env", notebook.name]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-3000:]


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: path.name)
def test_it_stores_outputs_but_no_widget(notebook):
    text = notebook.read_text(encoding="utf-8")
    assert any(cell.get("outputs") for cell in json.loads(text)["cells"])
    assert "vnd.jupyter.widget" not in text
