"""Runs the shipped notebooks again and stores their outputs: `python -m docs.refresh`.

A saved widget shows "model not found" in a fresh kernel, so only the still pictures and the text are kept.
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbclient import NotebookClient

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
WIDGET = "application/vnd.jupyter.widget-view+json"


def refresh(path: Path) -> None:
    library: Any = nbformat
    notebook = library.read(path, as_version=4)
    with TemporaryDirectory() as folder:
        os.environ["TABLETOP_TUTOR_HOME"] = folder  # so that nobody's own progress shows in an output
        NotebookClient(notebook, record_timing=False, store_widget_state=False, coalesce_streams=True).execute(
            cwd=folder
        )
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET, None)
    library.write(notebook, path)


if __name__ == "__main__":
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        refresh(path)
