"""Takes the manual's screenshots in JupyterLab: `python -m docs.screenshots`. It needs what the tests need."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator, expect, sync_playwright

from tests.browser.lab import Lab, launch_browser, running_server
from tests.support.positions import AT_THE_CHEST, THROUGH_A_PASSAGE

FOLDER = Path(__file__).parent / "pictures"


def home(lab: Lab) -> Locator:
    lab.notebook("import tutor\ntutor.home()")
    expect(lab.page.locator(".tt-tile")).to_have_count(3)
    return lab.page.locator(".jp-OutputArea-output").first


def lesson(lab: Lab) -> Locator:
    lab.notebook("import tutor\ntutor.lesson(next(id for id in tutor.lessons() if 'manor' in id))")
    table = lab.table()
    table.button("Show me").click()
    expect(table.board.locator("[data-marked]").first).to_be_attached()
    return table.root


def mammoth(lab: Lab, lang: str = "en", buttons: tuple[str, str] = ("Hint", "Tell me more")) -> Locator:
    lab.notebook(f"import tutor\ntutor.play('mammoth', seed=7, lang={lang!r})")
    table = lab.table()
    for name in (*buttons, buttons[1]):
        table.button(name).click()
        lab.page.wait_for_timeout(1500)
    return table.root


def manor(lab: Lab) -> Locator:
    lab.notebook(f"import tutor\ntutor.load({THROUGH_A_PASSAGE}, players=['human', 'strong'])")
    table = lab.table()
    table.click("pawn:maid")
    table.part("square:n2").hover()
    return table.root


def chests(lab: Lab) -> Locator:
    lab.notebook(f"import tutor\ntutor.load({AT_THE_CHEST})")
    table = lab.table()
    table.click("model:1a")
    return table.root


PICTURES: dict[str, Callable[[Lab], Locator]] = {
    "home": home,
    "lesson": lesson,
    "mammoth": mammoth,
    "mammoth-fr": lambda lab: mammoth(lab, "fr", ("Indice", "En savoir plus")),
    "manor": manor,
    "chests": chests,
}

if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch_browser(playwright)
        with running_server(Path(folder), env={**os.environ, "TABLETOP_TUTOR_HOME": folder}) as server:
            for name, posed in PICTURES.items():
                lab = Lab(server, browser)
                lab.page.set_viewport_size({"width": 1250, "height": 1500})
                posed(lab).screenshot(path=FOLDER / f"{name}.png")
                lab.close()
