import re
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from tests.browser.following import follow_the_plan
from tests.support.positions import LONG_SEARCH, WIN_IN_ONE

SEED_7 = 'import tutor\ngame = tutor.play("mammoth", seed=7)\ngame'


def test_the_server_wants_its_token(server):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert direct.open(f"{server.url}/api/contents?token={server.token}").status == 200
    with pytest.raises(urllib.error.HTTPError, match="403"):
        direct.open(f"{server.url}/api/contents")


def test_ask_for_a_plan_then_win_by_clicking(lab):
    lab.notebook(SEED_7, "game.winner, game.helped")
    screen = lab.screen()
    screen.push("Solve")
    expect(screen.card("question")).to_contain_text("looks at the coming dice")
    screen.push("Show the plan")
    expect(screen.card("answer")).to_contain_text("you can win on turn 5, and no sooner")
    follow_the_plan(screen)
    expect(screen.card("ending-won")).to_contain_text("You win!")
    expect(screen.card("ending-won")).to_be_in_viewport(ratio=1)
    expect(screen.root).to_contain_text("Helped")
    expect(lab.run(1)).to_contain_text("(1, True)")


@pytest.mark.full
def test_a_search_shows_its_progress_leaves_the_notebook_free_and_can_be_cancelled(lab):
    lab.notebook(f"import tutor\ntutor.load({LONG_SEARCH})", "6 * 7")
    screen = lab.screen()
    screen.button("Solve").click()
    screen.button("Show the plan").click()
    expect(screen.answer).to_contain_text(re.compile("Still searching.*A better plan is not ruled out"))
    expect(screen.answer.locator(".tt-searching")).to_be_visible()
    expect(lab.run(1)).to_contain_text("42")
    screen.button("Stop").click()
    expect(screen.card("answer")).to_contain_text("The search was stopped")
    expect(screen.card("answer")).to_contain_text("A better plan is not ruled out")


@pytest.mark.full
def test_two_boards_the_keyboard_and_python(lab):
    boards = f"import tutor\na, b = (tutor.load({WIN_IN_ONE}) for _ in 'ab')\ndisplay(a, b)"
    lab.notebook(boards, "b.play('walk 2'); a.winner, b.winner")
    first, second = lab.screen(0), lab.screen(1)
    first.board.focus()
    first.press("b", "Escape", "b", "5")
    first.part("card:net:1").focus()
    lab.page.keyboard.press("ArrowRight")
    first.press("Enter")
    expect(first.answer).to_contain_text("You win!")
    expect(second.prompt).to_contain_text("You are in room 1")
    expect(lab.run(1)).to_contain_text("(1, None)")
    expect(second.prompt).to_contain_text("You are in room 2")
    expect(lab.page.locator(".jp-Cell")).to_have_count(2)


@pytest.mark.full
def test_the_dice_come_one_by_one_and_can_be_skipped(lab):
    lab.page.emulate_media(reduced_motion="no-preference")
    lab.notebook(SEED_7)
    screen = lab.screen()
    dice = screen.board.locator('[data-key^="die:"]')
    screen.part("end").hover()  # JupyterLab needs its clock to take away whatever still covers the board
    lab.wait_until_saved()
    with lab.paused_clock() as clock:
        screen.part("end").dblclick()
        expect(dice).to_have_count(1)
        clock.run_for(1200)
        expect(dice).to_have_count(2)
        screen.button("Skip").click()
    expect(dice).to_have_count(0)
    expect(screen.title).to_contain_text("Turn 2")
