import json

import pytest
from playwright.sync_api import expect

from tests.support.positions import FILES

pytestmark = pytest.mark.full


def done(screen):
    expect(screen.root.locator('.tt-notice[data-tone="success"]')).to_be_visible()


def follow_the_marks(screen, show_me="Show me"):
    """Do an exercise by clicking what the tutor points at."""
    while not screen.root.locator('.tt-notice[data-tone="success"]').count():
        screen.button(show_me).click()
        expect(screen.root.locator('.tt-notice[data-tone="hint"]')).to_be_visible()
        marked = screen.board.locator("[data-marked]").evaluate_all("parts => parts.map(part => part.dataset.key)")
        cards = [key for key in marked if key.startswith("card:")]
        aims = [key for key in marked if not key.startswith(("card:", "pawn:", "steps:", "draft"))]
        screen.click(*cards, *aims)
        expect(
            screen.root.locator('.tt-notice:is([data-tone="success"], [data-tone="info"]) .tt-said')
        ).not_to_be_empty()


def test_a_mammoth_lesson_by_keyboard_alone(lab):
    lab.notebook('import tutor\ntutor.lesson("mammoth-walking")')
    screen = lab.screen()
    screen.board.focus()
    screen.press("6")
    expect(screen.notice).to_contain_text("taken back")
    for n, keys in enumerate(("2", "16", "a4", "65a4"), 1):
        expect(screen.root.locator(".tt-task")).to_contain_text(f"{n} of 4")
        expect(screen.board).to_be_focused()
        for key in keys:
            screen.press(key)
            expect(screen.notice).not_to_be_empty()
        done(screen)
        if n < 4:
            expect(screen.button("Next")).to_be_focused()
            screen.press("Enter")


def test_a_manor_lesson_in_french(lab):
    lab.notebook('import tutor\ntutor.lesson("manor-moving", lang="fr")')
    screen = lab.screen()
    for n in range(1, 6):
        expect(screen.root.locator(".tt-task")).to_contain_text(f"{n} sur 5")
        follow_the_marks(screen, "Montrez-moi")
        if n < 5:
            with screen.redrawn():
                screen.button("Suivant").dblclick()  # which must skip no exercise


def test_a_chests_lesson_from_the_menu_and_its_progress_downloaded_and_uploaded(lab, tmp_path):
    lab.notebook(f"import os, tutor\nos.environ['TABLETOP_TUTOR_HOME'] = {str(tmp_path)!r}\ntutor.home()")
    page, tile = lab.page, lab.page.locator(".tt-tile").nth(2)
    tile.get_by_role("button", name="Learn").click()
    screen = lab.screen()
    for n in range(1, 5):
        expect(screen.root.locator(".tt-task")).to_contain_text(f"{n} of 4")
        follow_the_marks(screen)
        screen.button("Next" if n < 4 else "Go on").click()
    expect(screen.root.locator(".tt-task")).to_contain_text("1 of")
    page.get_by_role("button", name="All games").click()
    expect(tile).to_contain_text("Lessons done: 1 of")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my progress").click()
    assert json.loads(download.value.path().read_text())["exercises"] == {"chests-first-steps": [1, 2, 3, 4]}
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Upload progress, a game or a pack").click()
    chooser.value.set_files(FILES / "progress-v1.json")
    expect(page.get_by_role("button", name="1 drill is due")).to_be_visible()
