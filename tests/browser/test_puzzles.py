import pytest
from playwright.sync_api import expect

from tests.browser.following import follow_the_marks
from tests.browser.layout import layout_faults
from tests.support.puzzles import offered
from tutor.core.translation import translator_for

EN = translator_for("en")


def test_a_wrong_move_is_replayed_and_the_verdict_is_in_view(lab):
    puzzle = next(each for each in offered("mammoth", "no-escape") if len(each.task(EN).attempt("end").steps) > 1)
    lab.notebook(f"import tutor\ntutor.puzzle({puzzle.id!r})")
    screen = lab.screen()
    screen.click("end")
    expect(screen.card("refusal")).to_be_visible()
    assert layout_faults(screen) == []
    screen.push("See why, step by step")
    expect(screen.root).to_have_attribute("data-preview-shown", "")
    with screen.redrawn():
        screen.board.click()
    expect(screen.root).not_to_contain_text(puzzle.theme_title(EN))
    follow_the_marks(screen)
    expect(screen.answer).to_contain_text(puzzle.theme_title(EN))
    screen.push("Solution")
    expect(screen.answer).to_contain_text("Why not")
    screen.push("Next step")
    expect(screen.root).to_contain_text("The solution: move 1 of")
    assert layout_faults(screen) == []


@pytest.mark.full
def test_a_puzzle_is_shared_by_copying_and_pasting(open_lab):
    lab = open_lab(permissions=["clipboard-read", "clipboard-write"])
    lab.notebook("import tutor\ntutor.puzzle(tutor.puzzles()[8])")
    screen = lab.screen()
    task = screen.card("task").inner_text()
    screen.push("Share")
    screen.button("Copy").click()
    expect(screen.button("Copied")).to_be_visible()
    screen.push("Home", "Open…")
    lab.page.keyboard.type("Try this one: ")
    lab.page.keyboard.press("Control+v")
    screen.press("Enter")
    assert screen.card("task").inner_text() == task
