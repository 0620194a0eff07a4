import pytest
from playwright.sync_api import expect

from tests.browser import audit
from tests.browser.lab import news_setting
from tests.browser.voila import MAIN_LINK, running_voila, screen_on, visiting

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def main_link(tmp_path_factory):
    with running_voila(tmp_path_factory.mktemp("voila")) as url:
        yield url


def test_the_main_link_shows_a_live_menu_and_no_code(browser, main_link, tmp_path):
    with visiting(browser, main_link) as page:
        expect(page).to_have_title("Tabletop Tutor")
        assert "import tutor" not in page.locator("body").inner_text()
        page.screenshot(path=tmp_path / "menu.png")
        page.get_by_role("button", name="Français").click()
        page.get_by_role("button", name="Jouer au labo des mammouths", exact=True).click()
        screen = screen_on(page)
        screen.click("end")
        with screen.redrawn():
            screen.button("Annuler").click()
        page.screenshot(path=tmp_path / "board.png")


def test_the_menu_and_a_board_follow_the_theme_and_pass_axe_in_both(browser, main_link, tmp_path):
    inks = set()
    for theme in ("light", "dark"):
        with visiting(browser, f"{main_link}&theme={theme}") as page:
            page.screenshot(path=tmp_path / f"menu-{theme}.png")
            assert audit.axe_faults(page) == []
            page.get_by_role("button", name="Play the mammoth lab", exact=True).click()
            label = screen_on(page).part("room:5").locator("text").first
            inks.add(label.evaluate("label => getComputedStyle(label).fill"))
            page.screenshot(path=tmp_path / f"board-{theme}.png")
            assert audit.axe_faults(page) == []
    assert len(inks) == 2


def test_under_the_start_script_jupyterlab_does_not_ask_about_news(main_link):
    assert news_setting(*main_link.split(f"/{MAIN_LINK}?token=")) == ("false", {})


def test_the_second_link_shows_the_games_before_any_cell_is_run(browser, main_link, tmp_path):
    with browser.new_page(viewport={"width": 1250, "height": 3000}) as page:
        page.goto(main_link.replace(MAIN_LINK, "lab/tree/notebooks/start.ipynb"))
        pictures = page.locator(".jp-OutputArea img")
        expect(pictures).to_have_count(3, timeout=60_000)
        for picture in pictures.all():
            expect(picture).not_to_have_js_property("naturalWidth", 0)
        page.screenshot(path=tmp_path / "start.png")
