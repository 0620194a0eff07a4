"""What VS Code's notebook page does to a widget, played out in JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.browser import journey

pytestmark = pytest.mark.full

LISTEN = """() => {
    window.heard = [];
    document.body.addEventListener("click", ({ target }) => target.download && heard.push(target.download));
    window.addEventListener("keydown", ({ key }) => heard.push(key));
}"""
LIGHT, DARK = "rgb(251, 250, 247)", "rgb(23, 27, 33)"


def test_a_download_reaches_the_body_a_plain_key_does_not_and_the_theme_is_followed(lab):
    lab.notebook('import tutor\ntutor.play("mammoth", seed=7)')
    screen = lab.screen()
    lab.page.evaluate(LISTEN)
    screen.board.focus()
    screen.press("e")
    expect(screen.title).to_contain_text("Turn 2")
    lab.page.keyboard.press("Control+F8")
    screen.push("Home", "My progress")
    journey.downloaded(screen, "Download my progress")
    assert lab.page.evaluate("heard") == ["Control", "F8", "progress.json"]

    for kind, colour in {"dark": DARK, "high-contrast": DARK, "high-contrast-light": LIGHT, "light": LIGHT}.items():
        lab.page.evaluate(
            "kind => { document.body.className = document.body.dataset.vscodeThemeKind = kind }", f"vscode-{kind}"
        )
        expect(screen.root).to_have_css("background-color", colour)
