"""Starting and stopping the servers of the other hosts, all on this machine."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.browser.lab import LAPTOP

ROOT = Path(__file__).parents[2]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def new_environment(folder, *requirements):
    """Gives its Python."""
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    install(python, *requirements)
    return python


def install(python, *requirements):
    subprocess.run([python, "-m", "pip", "install", "-qq", "--no-compile", *requirements], check=True)


def private_folders(home):
    folders = {f"JUPYTER_{name}_DIR": str(home / name.lower()) for name in ("CONFIG", "DATA", "RUNTIME")}
    return folders | {"TABLETOP_TUTOR_HOME": str(home / "progress")}


@contextmanager
def serving(command, port, home, env=None):
    """Runs the command in `home` until it listens on the port. At the end it is killed, with all that it started."""
    log = home / "server.log"
    with log.open("w") as stream:
        process = psutil.Popen(command, stdout=stream, stderr=stream, cwd=home, env=os.environ | (env or {}))
    try:
        deadline = time.monotonic() + 120
        while not _listens(port):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield process
    finally:
        kill(process)


def kill(process):
    with suppress(psutil.NoSuchProcess):
        for each in [process, *process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                each.kill()
    process.wait()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def window(browser, **device):
    """A page that reaches nothing but this machine. An error in the tutor's own script fails the test."""
    with browser.new_context(**LAPTOP | device) as context:
        context.route(lambda url: not url.startswith(("http://127.0.0.1:", "blob:")), lambda route: route.abort())
        page, errors = context.new_page(), []
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: errors.append(error.stack or ""))
        yield page
    assert [stack for stack in errors if "blob:" in stack] == []  # Only that script is loaded from a blob.
