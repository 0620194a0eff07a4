"""Opens the notebooks in JupyterLab, from a copy that the user may edit."""

import hashlib
import json
import os
import secrets
from contextlib import suppress
from pathlib import Path

from tutor.core.storage import disk_errors, write_atomically

DEFAULT_FOLDER = Path("~/tabletop-tutor-notebooks")
START = "start.ipynb"
_FIRST_START_CELLS = "81de3d472ac3e11b"  # a digest of the cells of the first release's start notebook
_DEFAULTS = Path(__file__).parent / "jupyter"  # the server's and JupyterLab's settings, where the user has made none


def shipped_notebooks() -> Path:
    """A wheel holds them inside the package; a checkout, beside it."""
    package = Path(__file__).parents[1]
    return package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"


def copy_notebooks(folder: Path) -> None:
    """Add the notebooks that the folder lacks. One that is there may hold the user's work, so it stays."""
    with disk_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for notebook in shipped_notebooks().glob("*.ipynb"):
            if not (folder / notebook.name).exists() or _is_unedited_first_start(folder / notebook.name):
                write_atomically(folder / notebook.name, notebook.read_text(encoding="utf-8"))


def _is_unedited_first_start(path: Path) -> bool:
    """That notebook stores pictures which keep it from being trusted, so it loses its screen in a reload."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        if path.name == START:
            cells = "".join("".join(cell["source"]) for cell in json.loads(path.read_bytes())["cells"])
            return hashlib.sha256(cells.encode()).hexdigest().startswith(_FIRST_START_CELLS)
    return False


def open_notebooks(folder: Path, port: int, browser: bool) -> None:
    from jupyterlab.labapp import LabApp

    folder = folder.expanduser().resolve()
    copy_notebooks(folder)
    # Without them JupyterLab asks whether to fetch its news, and saves so seldom that a reload loses the screen.
    searched = (os.environ.get("JUPYTER_CONFIG_PATH"), str(_DEFAULTS))
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, searched))
    # Given as arguments, these win over any Jupyter configuration that opens the server or turns its token off.
    arguments = [
        "--ServerApp.ip=127.0.0.1",
        f"--IdentityProvider.token={secrets.token_hex(24)}",
        f"--ServerApp.port={port}",
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{START}",
        f"--LabApp.open_browser={browser}",
        f"--ServerApp.open_browser={browser}",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        arguments.append("--allow-root")
    server = LabApp.initialize_server(argv=arguments)  # type: ignore[no-untyped-call]
    # The server prints its address with the token only if it counts as generated, which this one is.
    server.identity_provider.token_generated = True
    server.start()
