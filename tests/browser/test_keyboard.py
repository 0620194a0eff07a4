"""In JupyterLab, from the cell onwards, with no pointer and no focus given by script."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.following import answered, take_the_first_hints
from tests.browser.keyboard import Keyboard
from tests.support.positions import AT_THE_CHEST, ONE_PIECE, THROUGH_A_PASSAGE, WIN_IN_ONE

pytestmark = pytest.mark.full

GAMES = ("The mammoth lab", "The manor", "The chests")


def follow_the_suggestions(keys, screen):
    take_the_first_hints(screen, keys.use)
    with answered(screen):
        keys.use(screen.button("Show me"))
    while not screen.card("success").count():
        keys.hears("Try this")
        expect(screen.board).to_be_focused()
        with answered(screen):
            keys.play(screen, *screen.marked_keys())
    keys.hears(screen.card("success").locator("p").first.text_content())


def use_in_menu(keys, screen, name):
    keys.use(screen.button("Menu"))
    expect(screen.button("Menu")).to_have_attribute("aria-expanded", "true")
    keys.use(screen.root.locator(".tt-menu").get_by_role("button", name=name, exact=True))


def test_home_and_a_lesson_and_a_puzzle_of_each_game(lab):
    lab.notebook("import tutor\ntutor.home()", "")
    page, keys, screen = lab.page, Keyboard(lab.page), lab.screen()
    keys.reach(screen.inside(GAMES[0], "Learn"), "Tab")
    keys.press("x", "m", "b")  # in command mode they would cut, convert and add a cell
    expect(page.locator(".jp-CodeCell")).to_have_count(2)

    for game in GAMES:
        keys.use(screen.inside(game, "Learn"))
        expect(screen.button("Begin")).to_be_focused()
        keys.press("Enter")
        keys.hears("1 of")
        expect(screen.board).to_be_focused()
        follow_the_suggestions(keys, screen)
        expect(screen.button("Next")).to_be_focused()
        keys.press("Enter")
        keys.hears(screen.card("task").locator("p").first.text_content()[:5])
        keys.use(screen.button("Lessons"))
        keys.use(screen.button("Home"))
        keys.use(screen.inside(game, "Puzzles"))
        keys.hears("grade 1")
        follow_the_suggestions(keys, screen)
        keys.use(screen.button("Home"))

    keys.use(screen.button("Open…"))
    expect(screen.sheet.get_by_role("textbox")).to_be_focused()
    keys.press("z", "Enter")
    expect(screen.sheet.get_by_role("alert")).to_contain_text("There is no code in that text")
    screen.press("Escape")
    expect(screen.button("Open…")).to_be_focused()
    keys.use(screen.button("Français"))
    expect(screen.root).to_have_attribute("lang", "fr")
    expect(screen.button("English")).to_have_attribute("lang", "en")


def test_each_game_with_its_questions_switches_and_review(lab):
    games = f"{WIN_IN_ONE}, {THROUGH_A_PASSAGE}, {ONE_PIECE}, {AT_THE_CHEST}"
    seats = "[None, ['human', 'easy'], None, None]"
    lab.notebook(f"import tutor\nfor game, seats in zip([{games}], {seats}): display(tutor.load(game, players=seats))")
    page, keys = lab.page, Keyboard(lab.page)
    mammoth, manor, setting, battle = (lab.screen(n) for n in range(4))
    in_menu = partial(use_in_menu, keys)

    keys.reach(mammoth.button("Menu"), "Tab")
    in_menu(mammoth, "Warn me of blunders")
    expect(mammoth.button("Warn me of blunders")).to_have_attribute("aria-pressed", "true")
    keys.press("Enter")
    expect(mammoth.button("Warn me of blunders")).to_have_attribute("aria-pressed", "false")
    keys.press("Escape")
    expect(mammoth.button("Menu")).to_be_focused()
    keys.use(mammoth.button("Hint"))
    keys.hears("You can win this turn")
    expect(mammoth.button("Tell me more")).to_be_focused()
    keys.use(mammoth.button("Solve"))
    keys.hears("looks at the coming dice")
    expect(mammoth.button("Cancel")).to_be_focused()
    keys.press("Enter")
    expect(mammoth.board).to_be_focused()
    expect(mammoth.part("room:4")).to_have_accessible_name("Walk to room 4, not now")
    for _ in range(2):
        keys.press("4")
        keys.hears("Room 4 is not next to room 1")
    keys.press("PageDown", "x", "m")
    mammoth.press("b", "5")
    keys.play(mammoth, "card:gas:1")
    keys.hears("You win!")
    keys.use(mammoth.root.get_by_role("tab", name="Moves"))
    mammoth.press("ArrowLeft")
    keys.hears("Looking back")
    mammoth.press("ArrowRight")
    keys.use(mammoth.button("Review"))
    keys.hears(mammoth.answer.locator('[data-id="summary"] div.tt-said p').first.text_content()[:20])
    keys.use(mammoth.button("Back to the game"))
    expect(mammoth.button("Play again")).to_be_visible()

    keys.reach(manor.board)
    keys.play(manor, "pawn:maid", "square:n2", "card:stairs+fireplace")
    keys.hears("You trap the Maid")
    keys.play(manor, "pawn:cat")
    manor.press("Escape")
    keys.play(manor, "pawn:chef", "square:c13")
    keys.hears("Player 2 rolls")
    expect(manor.answer).to_contain_text("Player 2 rolls")

    keys.reach(setting.board)
    setting.press("q")
    keys.hears("turned")
    setting.press("m", "Shift+ArrowLeft", "ArrowUp", "Alt+ArrowUp", "Control+ArrowRight")
    keys.hears("(13.01 ; 7.26)")
    setting.press("Enter", "Shift+ArrowDown")
    keys.hears("The ruler reads 1″")
    setting.press("m", "v")
    keys.hears("places scenery")

    keys.reach(battle.board)
    keys.play(battle, "model:1a")
    battle.press("2", "ArrowRight", "Enter", "2")
    keys.hears("The chest opens")
    in_menu(battle, "The position as text")
    expect(battle.sheet.get_by_role("group", name="The position as text")).to_be_focused()
    keys.press("Tab")
    assert not page.evaluate("document.activeElement.closest('.tabletop-tutor')")
