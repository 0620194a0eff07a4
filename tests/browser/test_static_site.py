"""The static site, built as a user builds it and served by a plain web server, with Python running in the browser."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser import journey
from tests.browser.lab import PHONE, ScreenPage
from tests.browser.layout import layout_faults
from tests.browser.servers import ROOT, free_port, serving, window
from tests.browser.voila import screen_at

pytestmark = pytest.mark.full


def test_the_site_teaches_and_keeps_progress_with_no_server(browser, tmp_path):
    # Shapely, for the chests, comes only from Pyodide's own servers, which a test must not need.
    subprocess.run([sys.executable, "-m", "lite", tmp_path / "tutor", "--without-chests"], cwd=ROOT, check=True)
    port = free_port()
    url = f"http://127.0.0.1:{port}/tutor/"  # in a folder, as on GitHub Pages
    with serving([sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(port)], port, tmp_path):
        with window(browser) as page:
            screen = screen_at(page, url)
            expect(screen.root.get_by_role("group", name="The chests")).to_contain_text("needs the library Shapely")
            expect(page.locator(".jp-RenderedText")).to_have_count(0)  # no warning
            journey.main_journey(screen)
            page.wait_for_function("localStorage.getItem('tabletop-tutor')?.includes('games/')")

            page.goto(f"{url}jupyter/lab/index.html?path=start.ipynb")
            # A cell that is run before there is a kernel makes JupyterLab ask which one to start.
            page.get_by_text("Python (Pyodide) | Idle").wait_for(timeout=90_000)
            page.locator(".jp-Notebook .cm-content").first.press("Shift+Enter")
            screen = ScreenPage(page.locator(".tabletop-tutor"))
            screen.root.get_by_role("button", name="Continue").click()
            expect(screen.title).to_contain_text("The manor")

            # Each tab has a disk of its own, and the first must not bring back what is erased in the second.
            other = screen_at(page.context.new_page(), url)
            expect(other.root.get_by_role("button", name="Continue")).to_be_visible()
            other.push("My progress", "Forget me", "Erase it all")
            expect(screen.sheet).to_contain_text("have been erased")
            page.wait_for_timeout(2000)
            assert page.evaluate("localStorage.getItem('tabletop-tutor')") is None

        with window(browser, **PHONE) as page:
            screen = screen_at(page, f"{url}?lang=fr&puzzle=daily")
            expect(screen.title).to_contain_text("niveau")
            assert layout_faults(screen) == []
