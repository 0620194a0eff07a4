"""Takes the manual's screenshots in JupyterLab: `python -m docs.screenshots`. It needs what the tests need."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.browser.lab import Lab, launch_browser, running_server
from tests.support.positions import AT_THE_CHEST, THROUGH_A_PASSAGE

FOLDER = Path(__file__).parent / "pictures"


def home(lab: Lab) -> None:
    lab.notebook("import tutor\ntutor.home()")
    expect(lab.page.locator(".tt-tile")).to_have_count(3)


def lesson(lab: Lab) -> None:
    lab.notebook("import tutor\ntutor.lesson(next(id for id in tutor.lessons() if 'manor' in id))")
    screen = lab.screen()
    screen.button("Show me").click()
    expect(screen.board.locator("[data-marked]").first).to_be_attached()


def mammoth(lab: Lab, lang: str = "en", buttons: tuple[str, str] = ("Hint", "Tell me more")) -> None:
    lab.notebook(f"import tutor\ntutor.play('mammoth', seed=7, lang={lang!r})")
    screen = lab.screen()
    for name in (*buttons, buttons[1]):
        screen.button(name).click()
        lab.page.wait_for_timeout(1500)


def manor(lab: Lab) -> None:
    lab.notebook(f"import tutor\ntutor.load({THROUGH_A_PASSAGE}, players=['human', 'strong'])")
    screen = lab.screen()
    screen.click("pawn:maid")
    screen.part("square:n2").hover()


def chests(lab: Lab) -> None:
    lab.notebook(f"import tutor\ntutor.load({AT_THE_CHEST})")
    screen = lab.screen()
    screen.click("model:1a")


PICTURES: dict[str, Callable[[Lab], None]] = {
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
            for name, set_up in PICTURES.items():
                lab = Lab(server, browser)
                lab.page.set_viewport_size({"width": 1250, "height": 1500})
                set_up(lab)
                lab.page.locator(".tt-screen").first.screenshot(path=FOLDER / f"{name}.png")
                lab.close()
