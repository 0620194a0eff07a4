import re
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

import tutor
from tests.support.positions import LONG_SEARCH, WIN_IN_ONE

SEED_7 = 'import tutor\ngame = tutor.play("mammoth", seed=7)\ngame'


def click_move(screen, move):
    verb, _, aim = move.partition(" ")
    if verb not in ("walk", "end"):
        with screen.redrawn():
            screen.board.locator(f'[data-key^="card:{verb}:"]').first.click()
    if aim or verb == "end":
        screen.click(f"room:{aim}" if aim.isdigit() else f"lab:{aim}" if aim else "end")


def test_the_server_wants_its_token(server):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert direct.open(f"{server.url}/api/contents?token={server.token}").status == 200
    with pytest.raises(urllib.error.HTTPError, match="403"):
        direct.open(f"{server.url}/api/contents")


def test_ask_for_a_plan_then_win_by_clicking(lab):
    lab.notebook(SEED_7, "game.winner, game.helped")
    screen = lab.screen()
    screen.part("room:2").click()
    expect(screen.notice).to_contain_text("Room 2 is not next to room 5, where you are. [Rule sheet:")
    screen.button("Hint").click()
    expect(screen.notice).to_contain_text("Estimated chance of winning")
    screen.button("Solve").click()
    expect(screen.root.locator(".tt-question:visible")).to_contain_text("looks at the coming dice")
    screen.button("Show the plan").click()
    expect(screen.notice).to_contain_text("Optimal, and proved")
    expect(screen.part("timeline")).to_contain_text("When each door closes")
    screen.button("Next step").click()
    expect(screen.prompt).to_contain_text("Step 1 of")
    plan = re.split(r", | \| ", screen.notice.inner_text().split("Plan: ")[1])
    with screen.redrawn():
        screen.button("Back to the game").click()
    for move in plan:
        click_move(screen, move)
    expect(screen.prompt).to_contain_text("You won on turn 5")
    expect(screen.board).to_contain_text("Helped")
    expect(lab.run(1)).to_contain_text("(1, True)")


@pytest.mark.full
def test_a_search_shows_its_progress_leaves_the_notebook_free_and_can_be_cancelled(lab):
    lab.notebook(f"import tutor\ntutor.load({LONG_SEARCH})", "6 * 7")
    screen = lab.screen()
    screen.button("Solve").click()
    screen.button("Show the plan").click()
    expect(screen.notice).to_contain_text("Still searching. Best plan found, not proved optimal")
    expect(screen.board.locator(".tt-progress")).to_be_visible()
    expect(lab.run(1)).to_contain_text("42")
    expect(screen.notice).to_contain_text("Any win takes at least")  # the bound comes later than the first plan
    screen.button("Stop searching").click()
    expect(screen.notice).to_contain_text("The search was stopped. Best plan found, not proved optimal")
    expect(screen.notice).to_contain_text("Any win takes at least")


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
    expect(first.prompt).to_contain_text("You won")
    expect(second.prompt).to_contain_text("You are in room 1")
    expect(lab.run(1)).to_contain_text("(1, None)")
    expect(second.prompt).to_contain_text("You are in room 2")
    expect(lab.page.locator(".jp-Cell")).to_have_count(2)


def test_the_dice_come_one_by_one_and_can_be_skipped(lab):
    lab.page.emulate_media(reduced_motion="no-preference")
    lab.notebook(SEED_7)
    screen = lab.screen()
    lab.page.clock.install()
    lab.page.clock.pause_at(lab.page.evaluate("Date.now()") / 1000 + 5)
    screen.part("end").dblclick()
    dice = screen.board.locator('[data-key^="die:"]')
    expect(dice).to_have_count(1)
    lab.page.clock.run_for(1200)
    expect(dice).to_have_count(2)
    screen.button("Skip").click()
    lab.page.clock.resume()
    expect(dice).to_have_count(0)
    expect(screen.text).to_contain_text("turn 2 of 18")


@pytest.mark.full
def test_the_start_notebook_in_french_in_a_dark_narrow_window(lab):
    lab.open("start.ipynb")
    menu = lab.run(1)
    menu.get_by_role("button", name="Français").click()
    menu.get_by_role("button", name="Jouer au labo des mammouths").click()
    screen = lab.screen()
    expect(screen.board).to_contain_text("pas de l’éditeur")
    expect(screen.board).to_have_css("background-color", "rgb(251, 250, 247)")
    lab.command("apputils:change-theme", theme="JupyterLab Dark")
    expect(screen.board).to_have_css("background-color", "rgb(23, 27, 33)")
    lab.command("apputils:change-theme", theme="JupyterLab Light")
    lab.page.set_viewport_size({"width": 480, "height": 900})
    lab.page.wait_for_function("document.querySelector('.tt-board').getBoundingClientRect().right <= 480")
    floor, side_panel = (screen.part(key).bounding_box() for key in ("floor", "side-panel"))
    assert side_panel["y"] >= floor["y"] + floor["height"]
    assert screen.root.evaluate("root => root.scrollWidth <= root.clientWidth")


@pytest.mark.full
def test_a_saved_notebook_shows_a_still_picture_before_it_is_run(lab):
    lab.open("mammoth.ipynb")
    first_line = repr(tutor.play("mammoth", seed=7)).splitlines()[0]
    picture = lab.page.locator(f'img[alt^="{first_line}"]')
    expect(picture).to_be_visible()
    assert picture.evaluate("image => image.naturalWidth") > 900
