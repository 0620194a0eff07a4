"""A real JupyterLab, started as users start it, and a real Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.lab import PHONE, Lab, launch_browser, running_server

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def kernels_progress(tmp_path_factory):
    return tmp_path_factory.mktemp("lab") / "progress"


@pytest.fixture(scope="session")
def server(kernels_progress):
    env = {**os.environ, "TABLETOP_TUTOR_HOME": str(kernels_progress)}
    with running_server(kernels_progress.parent, env=env) as server:
        yield server


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_browser(playwright)


@pytest.fixture
def no_progress(kernels_progress):
    shutil.rmtree(kernels_progress, ignore_errors=True)


@pytest.fixture
def open_lab(server, browser, no_progress):
    """Opens a window, for a user with no progress and no settings yet. It reaches nothing but the server."""
    labs = []

    def opened(**device):
        labs.append(lab := Lab(server, browser, **device))
        lab.context.route(lambda url: not url.startswith((server.url, "blob:")), lambda route: route.abort())
        return lab

    yield opened
    for lab in labs:
        lab.close()
    assert [error for lab in labs for error in lab.script_errors] == []


@pytest.fixture
def lab(open_lab):
    """A laptop of 1366 by 768."""
    return open_lab()


@pytest.fixture
def phone(open_lab):
    return open_lab(**PHONE)
