"""The main journey in the Firefox that is installed on this machine, such as Debian's firefox-esr."""

from functools import partialmethod

import pytest
from playwright.sync_api import Locator

from run import find_firefox
from tests.browser import journey
from tests.browser.lab import Lab

pytestmark = pytest.mark.full


def test_the_main_journey(playwright, server, no_progress, monkeypatch):
    # Over this protocol Playwright would scroll each button to the middle of the window, as no user does.
    monkeypatch.setattr(Locator, "click", partialmethod(Locator.click, scroll="none"))
    assert find_firefox(), "Install Firefox, or set FIREFOX to its path."
    # This channel speaks the standard protocol, WebDriver BiDi, and so needs no patched build.
    with playwright.firefox.launch(channel="moz-firefox", executable_path=find_firefox()) as firefox:
        lab = Lab(server, firefox)
        lab.open("start.ipynb")
        lab.run(0)
        journey.main_journey(lab.screen())
        assert lab.script_errors == []
        lab.close()
