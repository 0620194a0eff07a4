"""Drives JupyterLab and the boards in it."""

import json
import os
import re
import socket
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

import nbformat
from playwright.sync_api import expect

from run import find_chromium

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
LAPTOP = {"viewport": {"width": 1366, "height": 768}, "reduced_motion": "reduce", "locale": "en-GB"}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# JupyterLab reports a changed file when a busy disk holds up its autosave, or when two pages save one notebook.
OVERWRITE_WHEN_ASKED = """addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
    const buttons = [...document.querySelectorAll("body > .jp-Dialog button")];
    buttons.find((button) => button.textContent === "Overwrite")?.click();
}).observe(document.body, { childList: true }))"""


class Server(NamedTuple):
    url: str
    token: str
    folder: object


@contextmanager
def running_server(home, command=(sys.executable, "-m", "tutor"), env=os.environ):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    folder, log, config = home / "notebooks", home / "server.log", home / "config"
    config.mkdir()
    # A careless user's settings, which the launcher must override.
    careless = {"IdentityProvider": {"token": ""}, "LabApp": {"expose_app_in_browser": True}}
    careless["JupyterNotebookApp"] = careless["LabApp"]
    (config / "jupyter_server_config.json").write_text(json.dumps(careless))
    private = {f"JUPYTER_{name}_DIR": str(home / name.lower()) for name in ("CONFIG", "DATA", "RUNTIME")}
    arguments = [*command, "--no-browser", "--dir", folder, "--port", str(port)]
    with log.open("w") as stream:
        process = subprocess.Popen(arguments, stdout=stream, stderr=stream, env={**env, **private}, cwd=home)
    try:
        deadline = time.monotonic() + 120
        while not (found := re.search(r"(http://127\.0\.0\.1:\d+)/\S*\?token=(\w+)", log.read_text())):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield Server(*found.groups(), folder)
    finally:
        process.terminate()
        process.wait(60)


def news_setting(url, token):
    """The default for JupyterLab's question about news, where "none" asks, and the user's own settings beside it."""
    address = f"{url}/lab/api/settings/@jupyterlab/apputils-extension:notification?token={token}"
    with build_opener(ProxyHandler({})).open(address) as answer:
        found = json.load(answer)
    return found["schema"]["properties"]["fetchNews"]["default"], found["settings"]


def launch_browser(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)


class Lab:
    def __init__(self, server, browser, **device):
        self.server = server
        self.context = browser.new_context(**LAPTOP | device)
        self.context.add_init_script(OVERWRITE_WHEN_ASKED)
        self.page = self.context.new_page()
        self.page.set_default_timeout(60_000)
        self.script_errors = []
        self.page.on("pageerror", self._note_error)

    def _note_error(self, error):
        if "blob:" in (error.stack or ""):  # The board's script is loaded from a blob; JupyterLab's own are not.
            self.script_errors.append(error.stack)

    def open(self, name, host="lab"):
        """The host is JupyterLab, or "notebook" for Notebook 7."""
        page, place = self.page, f"lab/workspaces/{uuid.uuid4().hex}/tree" if host == "lab" else "notebooks"
        page.goto(f"{self.server.url}/{place}/{name}?token={self.server.token}")
        self.wait_for_kernel()
        if host == "lab" and page.viewport_size["width"] < 600:  # on a laptop the file browser stays open
            page.evaluate("jupyterapp.shell.collapseLeft()")

    def wait_for_kernel(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
        )

    def notebook(self, *cells, host="lab"):
        """Open a new notebook with these cells, and run the first."""
        self.open(self.write(*cells), host)
        self.run(0)

    def write(self, *cells):
        name = f"test-{uuid.uuid4().hex[:8]}.ipynb"
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)), metadata=kernel)
        nbformat.write(notebook, self.server.folder / name)
        return name

    def run(self, index):
        """Run a cell, and give its output."""
        self.page.evaluate("index => { jupyterapp.shell.currentWidget.content.activeCellIndex = index }", index)
        self.command("notebook:run-cell")
        return self.page.locator(".jp-Cell").nth(index).locator(".jp-OutputArea")

    def show(self, code):
        """Put other code in the first cell and run it. Gives the new screen."""
        old = self.page.locator(".tabletop-tutor").element_handles()
        self.page.evaluate(
            "code => jupyterapp.shell.currentWidget.content.model.cells.get(0).sharedModel.setSource(code)", code
        )
        self.run(0)
        self.page.wait_for_function("screens => screens.every((screen) => !screen.isConnected)", arg=old)
        return self.screen()

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }", [name, arguments]
        )

    def wait_until_saved(self):
        """By the autosave. A save of our own could cross it, and JupyterLab would then wait for an answer for ever."""
        self.page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")

    @contextmanager
    def paused_clock(self):
        """It runs again even after a failure, or `close` would wait for ever."""
        self.page.clock.install()
        try:
            self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)
            yield self.page.clock
        finally:
            self.page.clock.resume()

    def screen(self, index=0):
        return ScreenPage(self.page.locator(".tabletop-tutor").nth(index))

    def close(self):
        self.page.evaluate("async () => { await window.jupyterapp?.serviceManager.sessions.shutdownAll() }")
        self.context.close()


class ScreenPage:
    """One screen of the tutor. It is worked by the mouse or a finger where things are, so nothing is scrolled to."""

    def __init__(self, root):
        self.root = root
        self.board = root.locator(".tt-board")
        self.prompt = root.locator(".tt-prompt")
        self.answer = root.locator(".tt-answers")
        self.title = root.get_by_role("heading", level=2)
        self.sheet = root.locator(".tt-sheet")
        expect(root).to_have_attribute("data-revision", re.compile(r"\d"), timeout=60_000)

    def part(self, key):
        return self.root.locator(f'[data-key="{key}"]')

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    @contextmanager
    def redrawn(self):
        """Wait until the kernel has answered what is done inside."""
        before = self.root.get_attribute("data-version")
        yield
        expect(self.root).not_to_have_attribute("data-version", before)

    def click(self, *keys):
        for key in keys:
            expect(self.root).not_to_have_attribute("data-animating", "")  # a click would only skip it
            with self.redrawn():
                self.part(key).click()

    def push(self, *names):
        """Press buttons by their names. The menu is opened for one that is in it."""
        for name in names:
            in_menu = self.root.locator(".tt-menu").get_by_role("button", name=name, exact=True, include_hidden=True)
            if in_menu.count() and not self.button(name).count():
                self.root.locator('[data-does="menu"]').click()
            with self.redrawn():
                self.button(name).first.click()

    def tap(self, *keys):
        """A target that asks to be confirmed gets its second tap."""
        for key in keys:
            with self.redrawn():
                self.part(key).tap()
                if self.root.locator("[data-shown]").count():
                    self.part(key).tap()

    def card(self, *tones):
        """What the tutor says in one of these tones."""
        return self.answer.locator(", ".join(f'[data-tone="{tone}"]' for tone in tones))

    def inside(self, group, name):
        """A button in one game's part of the home screen."""
        return self.root.get_by_role("group", name=group).get_by_role("button", name=name, exact=True)

    def marked_keys(self):
        """What the tutor points at, less what it has selected already. A card comes before its aim."""
        expect(self.root).not_to_have_attribute("data-animating", "")  # nothing is marked meanwhile
        marked = self.root.locator('[data-marked][data-legal]:not([aria-pressed="true"], [data-gesture])')
        keys = marked.evaluate_all("parts => parts.map(part => part.dataset.key)")
        return sorted(keys, key=lambda key: not key.startswith("card:"))

    def expect_in_position(self, text, button="The position as text", close="Close"):
        self.push(button)
        expect(self.sheet).to_contain_text(text)
        self.push(close)

    def open_tab(self, name):
        self.root.get_by_role("tab", name=name).click()

    def press(self, *keys):
        for key in keys:
            with self.redrawn():
                self.root.page.keyboard.press(key)
