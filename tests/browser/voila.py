"""Starts Voilà as Binder does, as part of a Jupyter server, and visits the page where the main link lands."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.browser.lab import LAPTOP, ScreenPage

ROOT = Path(__file__).parent.parent.parent
MAIN_LINK = "voila/render/notebooks/home.ipynb"
OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]


@contextmanager
def running_voila(home, python=sys.executable):
    """Gives the main link's address, with its token. Progress is kept in `home / "progress"`."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    served, log, token = home / "served", home / "server.log", secrets.token_hex(16)
    shutil.copytree(ROOT / "notebooks", served / "notebooks")
    private = {f"JUPYTER_{name}_DIR": str(home / name.lower()) for name in ("CONFIG", "DATA", "RUNTIME")}
    env = {**os.environ, **private, "TABLETOP_TUTOR_HOME": str(home / "progress"), "JUPYTER_TOKEN": token}
    options = ["--ip=127.0.0.1", f"--port={port}", "--no-browser", "--allow-root", *OFFLINE]
    arguments = [ROOT / "binder" / "start", python, "-m", "jupyterlab", *options]
    with log.open("w") as stream:
        process = subprocess.Popen(arguments, stdout=stream, stderr=stream, env=env, cwd=served)
    try:
        deadline = time.monotonic() + 120
        while not (found := re.search(r"is running at:.*?(http://127\.0\.0\.1:\d+)", log.read_text(), re.S)):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield f"{found[1]}/{MAIN_LINK}?token={token}"
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:  # as it does after a test has taken a kernel from under Voilà
            process.kill()


@contextmanager
def visiting(browser, url):
    """Gives the screen, once it shows the home page. Each visit has a kernel of its own."""
    with browser.new_context(**LAPTOP) as context:
        # Voilà's page asks a CDN for an icon font, which the tutor does not use.
        context.route(re.compile(r"^https?://(?!127\.0\.0\.1:)"), lambda route: route.abort())
        page, errors = context.new_page(), []
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: errors.append(error.stack or ""))
        page.goto(url)
        yield ScreenPage(page.locator(".tabletop-tutor"))
    assert [stack for stack in errors if "blob:" in stack] == []  # Only the board's script is loaded from a blob.
