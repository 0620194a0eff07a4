"""Contrast, roles and touch, on every kind of screen and in each host."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser import audit
from tests.browser.keyboard import Keyboard
from tests.browser.lab import Lab, news_setting
from tests.browser.voila import ROOT
from tests.support.positions import AT_THE_CHEST, LONG_SEARCH

pytestmark = pytest.mark.full

TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
PAPERS = {"Light": "rgb(251, 250, 247)", "Dark": "rgb(23, 27, 33)"}
GALLERY = f"import sys\nsys.path.append({str(ROOT)!r})\nfrom tests.browser import gallery\ngallery.show()"
BOARDS = 16


@pytest.fixture
def tablet(server, browser):
    lab = Lab(server, browser, **TABLET)
    lab.context.route(lambda url: not url.startswith((server.url, "blob:")), lambda route: route.abort())
    yield lab
    lab.close()
    assert lab.script_errors == []


def wait_for_theme(lab, theme):
    expect(lab.page.locator(".tt-board").first).to_have_css("background-color", PAPERS[theme])
    expect(lab.page.locator("#jupyterlab-splash")).to_have_count(0)


@contextmanager
def in_the_dark(lab):
    """The server keeps the theme, for the other tests too."""
    lab.command("apputils:change-theme", theme="JupyterLab Dark")
    try:
        wait_for_theme(lab, "Dark")
        yield
    finally:
        lab.command("apputils:change-theme", theme="JupyterLab Light")
        expect(lab.page.locator("body")).to_have_attribute("data-jp-theme-light", "true")


def test_every_screen_in_jupyterlab_passes_in_both_themes_and_fits_a_finger(tablet):
    page = tablet.page
    tablet.notebook(GALLERY)
    expect(page.locator(".tt-board[data-revision]:visible")).to_have_count(BOARDS, timeout=120_000)
    gallery = page.locator(".jp-OutputArea-output > .widget-vbox")
    # axe judges colours only where they are not scrolled out of sight.
    page.set_viewport_size({"width": 768, "height": round(gallery.bounding_box()["height"]) + 600})
    faults = {"small": audit.small_targets(gallery), "wide": audit.too_wide(gallery)}
    faults |= {"axe, light": audit.axe_faults(page), "faint, light": audit.faint_texts(gallery)}
    with in_the_dark(tablet):
        faults |= {"axe, dark": audit.axe_faults(page), "faint, dark": audit.faint_texts(gallery)}
    assert {kind: found for kind, found in faults.items() if found} == {}


def play_by_touch_and_keys(lab):
    page, keys, screen, search = lab.page, Keyboard(lab.page), lab.screen(), lab.screen(1)
    for part in ("model:1a", "chest:2"):
        with screen.redrawn():
            screen.part(part).tap()
    with screen.redrawn():
        screen.part("ground").tap(position={"x": 150, "y": 150})
    expect(screen.part("put")).to_be_visible()
    keys.reach(screen.board)
    screen.press("Escape", "p")
    keys.hears("End the activation")
    assert audit.small_targets(screen.root) + audit.too_wide(screen.root) + audit.axe_faults(page) == []

    search.button("Solve").tap()
    search.button("Show the plan").tap()
    expect(search.board.locator(".tt-progress")).to_be_visible()
    assert search.board.evaluate("board => board.getAnimations({ subtree: true }).length") == 0
    search.button("Stop searching").evaluate("button => button.scrollIntoView({ block: 'center' })")
    expect(search.notice).to_be_in_viewport()
    search.button("Stop searching").tap()
    keys.hears("The search was stopped")


TWO_GAMES = f"import tutor\ndisplay(tutor.load({AT_THE_CHEST}), tutor.load({LONG_SEARCH}))"


def test_notebook_7_on_a_tablet(tablet):
    tablet.notebook(TWO_GAMES, host="notebook")
    assert tablet.page.evaluate("jupyterapp.name") == "Jupyter Notebook"
    play_by_touch_and_keys(tablet)
    assert tablet.page.locator(".jp-Cell-outputArea").first.bounding_box()["height"] > TABLET["viewport"]["height"]
    with in_the_dark(tablet):
        assert audit.axe_faults(tablet.page) == []


def test_voila_on_a_tablet_in_the_dark(tablet):
    url, token, _ = tablet.server
    tablet.page.goto(f"{url}/voila/render/{tablet.write(TWO_GAMES)}?token={token}&theme=dark")
    wait_for_theme(tablet, "Dark")
    play_by_touch_and_keys(tablet)


def test_jupyterlab_is_told_not_to_ask_about_news_and_the_users_settings_stay_empty(server):
    assert news_setting(server.url, server.token) == ("false", {})
