"""A real JupyterLab, started as users start it, and a real Chromium."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.lab import Lab, launch_browser, running_server

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_browser(playwright)


@pytest.fixture
def lab(server, browser):
    lab = Lab(server, browser)
    yield lab
    lab.close()
    assert lab.script_errors == []
