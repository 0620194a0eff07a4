import json

import pytest
from playwright.sync_api import expect

from tests.browser.following import answered, follow_the_marks
from tests.support.positions import FILES

pytestmark = pytest.mark.full


def test_a_mammoth_lesson_by_keyboard_alone(lab):
    lab.notebook('import tutor\ntutor.lesson("mammoth-walking")')
    screen = lab.screen()
    screen.board.focus()
    screen.press("6")
    expect(screen.answer).to_contain_text("taken back")
    for n, keys in enumerate(("2", "16", "a4", "65a4"), 1):
        expect(screen.title).to_contain_text(f"{n} of 4")
        expect(screen.board).to_be_focused()
        for key in keys:
            with answered(screen):
                screen.press(key)
            expect(screen.card("info", "success")).to_be_visible()
        expect(screen.card("success")).to_be_visible()
        if n < 4:
            expect(screen.button("Next")).to_be_focused()
            screen.press("Enter")


def test_a_manor_lesson_in_french_on_a_phone(phone):
    phone.notebook('import tutor\ntutor.lesson("manor-moving", lang="fr")')
    screen = phone.screen()
    for n in range(1, 6):
        expect(screen.title).to_contain_text(f"{n} sur 5")
        follow_the_marks(screen, "Montrez-moi", screen.tap)
        if n < 5:
            with screen.redrawn():
                screen.button("Suivant").dblclick()  # which must skip no exercise


def test_a_chests_lesson_from_home_and_its_progress_downloaded_and_uploaded(lab, tmp_path):
    lab.notebook("import tutor\ntutor.home()")
    page, screen = lab.page, lab.screen()
    screen.inside("The chests", "Learn").click()
    screen.push("Begin")
    for n in range(1, 5):
        expect(screen.title).to_contain_text(f"{n} of 4")
        follow_the_marks(screen)
        screen.push("Next" if n < 4 else "Next lesson")
    screen.push("Lessons", "Home", "My progress")
    expect(screen.root.get_by_role("group", name="The chests")).to_contain_text("1 of 33 lessons")
    with page.expect_download() as download:
        screen.button("Download my progress").click()
    assert json.loads(download.value.path().read_text())["exercises"] == {"chests-first-steps": [1, 2, 3, 4]}

    def upload(label, path):
        with page.expect_file_chooser() as chooser:
            screen.root.get_by_text(label, exact=True).click()
        chooser.value.set_files(path)

    upload("Add progress from a file", FILES / "progress-v1.json")
    expect(screen.sheet).to_contain_text("has been added")
    screen.push("Close")
    expect(screen.button("1 drill due")).to_be_visible()
    screen.push("Open…")
    (tmp_path / "big.json").write_bytes(b" " * 11_000_000)
    upload("Upload a file", tmp_path / "big.json")
    expect(screen.sheet.get_by_role("alert")).to_contain_text("big.json")
