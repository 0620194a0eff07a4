"""Takes the manual's screenshots in JupyterLab: `python -m docs.screenshots`. It needs what the tests need."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.lab import PHONE, Lab, launch_browser, running_server
from tests.support.positions import AT_THE_CHEST, THROUGH_A_PASSAGE, UNDER_FIRE

FOLDER = Path(__file__).parent / "pictures"
PAUSE = 1500  # for a search or the gauge, in milliseconds

REVIEWED_GAME = """import tutor
game = tutor.play("mammoth", seed=7)
for number in range(60):
    if not game.over:
        game.play("end" if number in (3, 4, 12) else game.hint().move)
game"""


def home(lab: Lab) -> None:
    lab.notebook("import tutor\ntutor.home()")


def lesson(lab: Lab) -> None:
    lab.notebook("import tutor\ntutor.lesson('manor-moving')")
    lab.screen().push("Show me")


def mammoth(lab: Lab, lang: str = "en", buttons: tuple[str, str] = ("Hint", "Tell me more")) -> None:
    lab.notebook(f"import tutor\ntutor.play('mammoth', seed=7, lang={lang!r})")
    for name in (*buttons, buttons[1]):
        lab.screen().push(name)
        lab.page.wait_for_timeout(PAUSE)


def manor(lab: Lab) -> None:
    lab.notebook(f"import tutor\ntutor.load({THROUGH_A_PASSAGE}, players=['human', 'strong'])")
    lab.screen().click("pawn:maid")
    lab.screen().part("square:n2").hover()


def phone(lab: Lab) -> None:
    lab.notebook(f"import tutor\ntutor.load({THROUGH_A_PASSAGE}, players=['human', 'strong'])", host="notebook")
    lab.screen().push("Hint", "Tell me more", "Tell me more")


def chests(lab: Lab) -> None:
    lab.notebook(f"import tutor\ntutor.load({AT_THE_CHEST})")
    lab.screen().click("model:1a")


def chests_sight(lab: Lab) -> None:
    lab.notebook(f"import tutor\ntutor.load({UNDER_FIRE})")
    lab.screen().click("model:1c")


def review(lab: Lab) -> None:
    lab.notebook(REVIEWED_GAME)
    lab.screen().push("Review", "Next turning point")


PICTURES: dict[str, Callable[[Lab], None]] = {
    "home": home,
    "lesson": lesson,
    "mammoth": mammoth,
    "mammoth-fr": lambda lab: mammoth(lab, "fr", ("Indice", "En savoir plus")),
    "manor": manor,
    "phone": phone,
    "chests": chests,
    "chests-sight": chests_sight,
    "review": review,
}

if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch_browser(playwright)
        with running_server(Path(folder), env={**os.environ, "TABLETOP_TUTOR_HOME": folder}) as server:
            for name, set_up in PICTURES.items():
                lab = Lab(server, browser, **PHONE if name == "phone" else {})
                set_up(lab)
                lab.page.wait_for_timeout(PAUSE)
                lab.screen().root.screenshot(path=FOLDER / f"{name}.png")
                lab.close()
