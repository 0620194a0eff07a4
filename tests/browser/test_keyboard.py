"""In JupyterLab, from the cell onwards, with no pointer and no focus given by script."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.keyboard import Keyboard
from tests.browser.lab import BoardPage
from tests.support.positions import AT_THE_CHEST, ONE_PIECE, THROUGH_A_PASSAGE, WIN_IN_ONE

pytestmark = pytest.mark.full


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def follow_the_suggestions(keys, screen):
    success = screen.root.locator('.tt-notice[data-tone="success"]')
    while not success.count():
        keys.use(screen.button("Show me"))
        keys.hears("One way")
        expect(screen.board).to_be_focused()
        suggested = screen.board.get_by_role("button", name=re.compile("suggested$"))
        parts = suggested.evaluate_all("parts => parts.map(part => part.dataset.key)")
        parts = [part for part in parts if not part.startswith(("pawn:", "steps:", "draft"))]
        keys.play(screen, *sorted(parts, key=lambda part: not part.startswith("card:")))
        expect(screen.root.locator('.tt-notice:is([data-tone="success"], [data-tone="info"])')).to_be_visible()
    keys.hears(screen.notice.text_content())


def test_the_menu_and_a_lesson_and_a_puzzle_of_each_game(lab, tmp_path):
    lab.notebook(f"import os, tutor\nos.environ['TABLETOP_TUTOR_HOME'] = {str(tmp_path)!r}\ntutor.home()", "")
    page, keys, screen = lab.page, Keyboard(lab.page), BoardPage(lab.page.locator(".tt-table"))
    tiles = page.locator(".tt-tile")
    lessons = tiles.first.get_by_label("Lesson", exact=True)
    expect(page.get_by_role("group", name="The manor")).to_be_visible()
    keys.reach(lessons, "Tab")
    keys.press("ArrowDown")
    expect(lessons).to_have_js_property("selectedIndex", 1)
    keys.press("ArrowUp", "Tab", "x", "m", "b")  # in command mode they would cut, convert and add a cell
    expect(page.locator(".jp-CodeCell")).to_have_count(2)

    for tile in tiles.all():
        keys.use(tile.get_by_role("button", name="Learn"))
        keys.hears("1 of")
        expect(screen.board).to_be_focused()
        follow_the_suggestions(keys, screen)
        expect(screen.button("Next")).to_be_focused()
        keys.press("Enter")
        keys.hears("2 of")
        keys.use(button(page, "All games"))
        expect(tiles.first.get_by_role("button", name="Learn")).to_be_focused()
        keys.use(tile.get_by_role("button", name="Puzzles"))
        keys.hears("Puzzle")
        follow_the_suggestions(keys, screen)
        keys.use(button(page, "All games"))
        expect(tiles.first.get_by_role("button", name="Learn")).to_be_focused()

    keys.reach(page.locator(".tt-screen input[type=text]"))
    keys.press("z", "Tab")
    for _ in range(2):
        keys.press("Enter")
        keys.hears("Unknown puzzle")
    keys.use(button(page, "Français"))
    expect(page.locator(".tt-screen")).to_have_attribute("lang", "fr")
    expect(button(page, "English")).to_have_attribute("lang", "en")


def test_each_game_with_its_questions_toggles_and_review(lab):
    games = f"{WIN_IN_ONE}, {THROUGH_A_PASSAGE}, {ONE_PIECE}, {AT_THE_CHEST}"
    seats = "[None, ['human', 'easy'], None, None]"
    lab.notebook(f"import tutor\nfor game, seats in zip([{games}], {seats}): display(tutor.load(game, players=seats))")
    page, keys = lab.page, Keyboard(lab.page)
    mammoth, manor, setting, battle = (lab.screen(n) for n in range(4))

    for name, state in (("Options", "aria-expanded"), ("Coach", "aria-pressed")):
        keys.reach(mammoth.button(name), "Tab")
        for value in ("true", "false"):
            keys.press("Enter")
            expect(mammoth.button(name)).to_have_attribute(state, value)
    keys.use(mammoth.button("Hint"))
    keys.hears("You can win this turn")
    expect(mammoth.button("Tell me more")).to_be_focused()
    keys.use(mammoth.button("Solve"))
    keys.hears("looks at the coming dice")
    expect(mammoth.button("Keep playing")).to_be_focused()
    keys.press("Enter")
    expect(mammoth.board.first).to_be_focused()
    expect(mammoth.part("room:4")).to_have_accessible_name("Walk to room 4, not now")
    for _ in range(2):
        keys.press("4")
        keys.hears("Room 4 is not next to room 1")
    keys.press("PageDown", "x", "m")
    mammoth.press("b", "5")
    keys.play(mammoth, "card:gas:1")
    keys.hears("You won")
    keys.use(mammoth.button("Review"))
    expect(mammoth.root.get_by_role("group", name="Review", exact=True)).to_be_focused()
    keys.use(mammoth.button("Close the review"))
    expect(mammoth.board.first).to_be_focused()

    keys.reach(manor.board)
    keys.play(manor, "pawn:maid", "square:n2", "card:stairs+fireplace")
    keys.hears("Maid is eliminated")
    keys.play(manor, "pawn:cat")
    manor.press("Escape")
    keys.play(manor, "pawn:chef", "square:c13")
    keys.hears("Player 2 rolls")
    expect(manor.board.locator(".tt-news")).to_contain_text("Player 2 rolls")
    expect(manor.board.locator(".tt-news")).to_be_visible()

    keys.reach(setting.board)
    setting.press("q")
    keys.hears("turned")
    setting.press("m", "Shift+ArrowLeft", "ArrowUp", "Alt+ArrowUp", "Control+ArrowRight")
    keys.hears("(13.01 ; 7.26)")
    setting.press("Enter", "Shift+ArrowDown")
    keys.hears("The ruler reads 1″")
    setting.press("m", "v")
    keys.hears("Place scenery")

    keys.reach(battle.board)
    keys.play(battle, "model:1a")
    battle.press("2", "ArrowRight", "Enter", "2")
    keys.hears("The chest opens")
    keys.reach(battle.board.locator("summary").last)
    keys.press("Enter", "Tab")
    expect(battle.board.get_by_role("group", name="The position as text")).to_be_focused()
    keys.press("Tab")
    assert not page.evaluate("document.activeElement.closest('.tt-screen')")
