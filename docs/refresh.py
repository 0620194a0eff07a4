"""Runs the shipped notebooks again and stores their outputs: `python -m docs.refresh [NAME ...]`.

A saved widget shows "model not found" in a fresh kernel, so only the still pictures and the text are kept.
"""

import os
import sys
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
        NotebookClient(notebook, record_timing=False, coalesce_streams=True).execute(cwd=folder)
    notebook.metadata.pop("widgets", None)
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in list(cell.get("outputs", ())):
            if output.get("data", {}).pop(WIDGET, None) and output.data.keys() == {"text/plain"}:
                cell.outputs.remove(output)  # a slider, whose text is only its code
            elif output.get("name") == "stderr" and not output.text.strip():
                cell.outputs.remove(output)  # a progress bar that has been wiped
    library.write(notebook, path)


if __name__ == "__main__":
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        if path.stem in sys.argv[1:] or len(sys.argv) == 1:
            refresh(path)
