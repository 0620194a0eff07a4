import pytest
from playwright.sync_api import expect

from tests.browser.lab import BoardPage
from tests.browser.test_lessons import follow_the_marks
from tests.browser.voila import running_voila, visiting


@pytest.mark.full
def test_from_the_main_link_to_a_lesson_and_puzzles_with_no_typing(browser, tmp_path):
    with running_voila(tmp_path) as url, visiting(browser, url) as page:
        screen, tiles = BoardPage(page.locator(".tt-table")), page.locator(".tt-tile")
        page.get_by_role("button", name="Français").click()
        tiles.first.get_by_role("button", name="Apprendre").click()
        for n in range(1, 5):
            expect(screen.root.locator(".tt-task")).to_contain_text(f"{n} sur 4")
            follow_the_marks(screen, "Montrez-moi")
            screen.button("Suivant" if n < 4 else "Continuer").click()
        expect(screen.root.locator(".tt-task")).to_contain_text("1 sur")
        for n in range(3):
            page.get_by_role("button", name="Tous les jeux").click()
            tiles.nth(n).get_by_role("button", name="Problèmes").click()
            expect(screen.root.locator(".tt-task")).to_contain_text("Problème")
            if n == 0:
                screen.click("end")
                expect(screen.root.locator('.tt-notice[data-tone="refusal"]')).to_be_visible()
            follow_the_marks(screen, "Montrez-moi")
            expect(screen.notice).to_contain_text("Thème")
        page.get_by_role("button", name="Tous les jeux").click()
        expect(tiles.first).to_contain_text("Leçons terminées : 1")
        expect(tiles.first).to_contain_text("classement 750")


def test_a_puzzle_in_jupyterlab(lab):
    lab.notebook("import tutor\ntutor.puzzle(tutor.puzzles()[8])")
    screen = lab.screen()
    expect(screen.root).not_to_contain_text("Theme")
    follow_the_marks(screen)
    expect(screen.notice).to_contain_text("Theme")
