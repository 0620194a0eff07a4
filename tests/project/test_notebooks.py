import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from IPython.core.formatters import DisplayFormatter
from jupyter_client.jsonutil import json_default
from nbconvert import LatexExporter
from nbconvert.preprocessors import SVG2PDFPreprocessor

import tutor

ROOT = Path(__file__).parents[2]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
CLASS_NOTEBOOKS = [path for path in NOTEBOOKS if path.stem.startswith("class-")]


MOVE_THE_SLIDERS = """
import gc, ipywidgets

panels = [each for each in gc.get_objects() if isinstance(each, ipywidgets.interactive)]
assert panels
for panel in panels:
    for slider in panel.kwargs_widgets:
        for value in (slider.min, slider.max):
            panel.f(**{each._kwarg: each.value for each in panel.kwargs_widgets} | {slider._kwarg: value})
"""


def _check_with_nbval(mode, notebook):
    command = [sys.executable, "-m", "pytest", "-q", mode, "--nbval-current-env", notebook.name]
    result = subprocess.run(command, cwd=notebook.parent, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-3000:]


def _quick_or_full(path):
    """The notebook that users open first runs every time."""
    return pytest.param(path, id=path.name, marks=() if path.stem == "start" else pytest.mark.full)


@pytest.mark.parametrize("notebook", [_quick_or_full(path) for path in NOTEBOOKS])
def test_it_runs_and_gives_its_stored_outputs(notebook, tmp_path):
    """After a change to a picture, `python -m docs.refresh` stores the new ones."""
    _check_with_nbval("--nbval", Path(shutil.copy(notebook, tmp_path)))


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: path.name)
def test_it_stores_outputs_but_no_widget(notebook):
    text = notebook.read_text(encoding="utf-8")
    assert any(cell.get("outputs") for cell in json.loads(text)["cells"])
    assert "vnd.jupyter.widget" not in text


def _solution(cell):
    """The code of a solution, or "" for any other cell."""
    is_solution = cell.source.startswith("<details><summary>Solution")
    return "\n".join(re.findall(r"```python\n(.*?)```", cell.source, re.S)) if is_solution else ""


@pytest.mark.full
@pytest.mark.parametrize("notebook", CLASS_NOTEBOOKS, ids=lambda path: path.name)
def test_the_solutions_run_without_the_exercises_cells_and_so_do_the_sliders(notebook, tmp_path):
    """A pupil may paste each solution over the cell before it, so nothing may rely on that cell."""
    cells = nbformat.read(notebook, 4).cells
    solutions = [_solution(cell) for cell in cells]
    assert sum(map(bool, solutions)) == sum("### Exercise" in cell.source for cell in cells) > 0
    script = [
        solution or cell.source
        for cell, solution, next_solution in zip(cells, solutions, [*solutions[1:], ""], strict=True)
        if solution or (cell.cell_type == "code" and not next_solution)
    ]
    solved = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, [*script, MOVE_THE_SLIDERS])))
    nbformat.write(solved, tmp_path / notebook.name)
    _check_with_nbval("--nbval-lax", tmp_path / notebook.name)


def test_every_solver_that_we_show_leaves_interrupt_alone():
    shown = "\n".join(path.read_text(encoding="utf-8") for path in (*NOTEBOOKS, *ROOT.glob("docs/**/*.md")))
    assert len(re.findall(r"CpSolver\(\).*\n.*catch_sigint_signal = False", shown)) == shown.count("CpSolver()") > 0


@pytest.mark.parametrize("shown", ["game", "review", "home"])
def test_a_picture_is_exported_to_latex_without_inkscape(shown, monkeypatch):
    monkeypatch.setattr(SVG2PDFPreprocessor, "convert_figure", lambda *_: pytest.fail("Inkscape was called"))
    game = tutor.play("mammoth", seed=1, lang="fr")
    game.play("end")
    data, _ = DisplayFormatter().format({"game": lambda: game, "review": game.review, "home": tutor.home}[shown]())
    output = nbformat.v4.new_output("display_data", json.loads(json.dumps(data, default=json_default)))
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(outputs=[output])])
    latex, resources = LatexExporter().from_notebook_node(notebook)
    [name] = re.findall(r"\\adjustimage.*\{(.*\.pdf)\}", latex)
    first_word = data["text/plain"].split()[0]
    assert first_word.encode("cp1252").hex().encode() in resources["outputs"][name]
    assert '<img src="data:image/svg+xml' in data["text/html"]  # what an untrusted notebook shows
