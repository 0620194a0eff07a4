"""Starts Voilà as Binder does, as part of a Jupyter server, and visits the page where the main link lands."""

import secrets
import shutil
import sys
from contextlib import contextmanager

from tests.browser.lab import ScreenPage
from tests.browser.servers import ROOT, free_port, private_folders, serving, window

MAIN_LINK = "voila/render/notebooks/home.ipynb"
OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]


@contextmanager
def running_voila(home, python=sys.executable, port=None):
    """Gives the main link's address, with its token. Progress is kept in `home / "progress"`."""
    port, token = port or free_port(), secrets.token_hex(16)
    shutil.copytree(ROOT / "notebooks", home / "notebooks")
    options = ["--ip=127.0.0.1", f"--port={port}", "--no-browser", "--allow-root", *OFFLINE]
    command = [ROOT / "binder" / "start", python, "-m", "jupyterlab", *options]
    with serving(command, port, home, private_folders(home) | {"JUPYTER_TOKEN": token}):
        yield f"http://127.0.0.1:{port}/{MAIN_LINK}?token={token}"


def screen_at(page, url):
    page.goto(url)
    return ScreenPage(page.locator(".tabletop-tutor"))


@contextmanager
def visiting(browser, url):
    """Gives the screen, once it shows the home page. Each visit has a kernel of its own."""
    with window(browser) as page:
        yield screen_at(page, url)
