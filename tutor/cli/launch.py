"""Opens the notebooks in JupyterLab, from a copy that the user may edit."""

import hashlib
import json
import logging
import os
import secrets
import signal
from contextlib import suppress
from pathlib import Path

from solvers.core.errors import BadInput
from solvers.core.names import short_text
from tutor.core.storage import disk_errors, write_atomically
from tutor.core.translation import Translator

DEFAULT_FOLDER = Path("~/tabletop-tutor-notebooks")
START = "start.ipynb"
_LAST_PORT = 65535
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


def open_notebooks(folder: Path, port: int, browser: bool, translator: Translator) -> None:
    from jupyterlab.labapp import LabApp

    if not 0 <= port <= _LAST_PORT:
        raise BadInput("cli-bad-port", port=short_text(port)).at("--port")
    folder = folder.expanduser().resolve()
    copy_notebooks(folder)
    print(translator("cli-starting", folder=str(folder)), flush=True)
    # Without them JupyterLab asks whether to fetch its news, and saves so seldom that a reload loses the screen.
    # It must not save too often either: when a save outlasts the interval, the next one reports a changed file.
    searched = (os.environ.get("JUPYTER_CONFIG_PATH"), str(_DEFAULTS))
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, searched))
    token = secrets.token_hex(24)
    # Given as arguments, these win over any Jupyter configuration that opens the server or turns its token off.
    arguments = [
        "--ServerApp.ip=127.0.0.1",
        f"--IdentityProvider.token={token}",
        f"--ServerApp.port={port}",
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{START}",
        f"--LabApp.open_browser={browser}",
        f"--ServerApp.open_browser={browser}",
        "--ServerApp.log_level=ERROR",
        "--LabApp.log_level=ERROR",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        arguments.append("--allow-root")
    logging.captureWarnings(True)  # or Jupyter's packages print their warnings about one another
    server = LabApp.initialize_server(argv=arguments)  # type: ignore[no-untyped-call]
    address = f"{server.connection_url}lab/tree/{START}?token={token}"
    lines = translator("cli-address"), f"    {address}", translator("cli-how-to-stop")
    server.io_loop.add_callback(print, *lines, sep="\n", flush=True)  # once the server listens
    # Jupyter's own handler asks a question in English, and shows most of it only in the log.
    signal.signal(signal.SIGINT, lambda *_: server.stop(from_signal=True))
    server.start()
