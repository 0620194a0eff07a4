import re
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

import tutor
from tests.support.positions import LONG_SEARCH, WIN_IN_ONE

SEED_7 = 'import tutor\ngame = tutor.play("mammoth", seed=7)\ngame'


def click_move(table, move):
    verb, _, aim = move.partition(" ")
    if verb not in ("walk", "end"):
        with table.redrawn():
            table.board.locator(f'[data-key^="card:{verb}:"]').first.click()
    if aim or verb == "end":
        table.click(f"room:{aim}" if aim.isdigit() else f"lab:{aim}" if aim else "end")


def test_the_server_wants_its_token(server):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert direct.open(f"{server.url}/api/contents?token={server.token}").status == 200
    with pytest.raises(urllib.error.HTTPError, match="403"):
        direct.open(f"{server.url}/api/contents")


def test_ask_for_a_plan_then_win_by_clicking(lab):
    lab.notebook(SEED_7, "game.winner, game.helped")
    table = lab.table()
    table.part("room:2").click()
    expect(table.notice).to_contain_text("Room 2 is not next to room 5, where you are. [Rule sheet:")
    table.button("Hint").click()
    expect(table.notice).to_contain_text("Estimated chance of winning")
    table.button("Solve").click()
    expect(table.root.locator(".tt-question:visible")).to_contain_text("looks at the coming dice")
    table.button("Show the plan").click()
    expect(table.notice).to_contain_text("Optimal, and proved")
    expect(table.part("timeline")).to_contain_text("When each door closes")
    table.button("Next step").click()
    expect(table.prompt).to_contain_text("Step 1 of")
    plan = re.split(r", | \| ", table.notice.inner_text().split("Plan: ")[1])
    with table.redrawn():
        table.button("Back to the game").click()
    for move in plan:
        click_move(table, move)
    expect(table.prompt).to_contain_text("You won on turn 5")
    expect(table.board).to_contain_text("Helped")
    expect(lab.run(1)).to_contain_text("(1, True)")


def test_a_search_shows_its_progress_leaves_the_notebook_free_and_can_be_cancelled(lab):
    lab.notebook(f"import tutor\ntutor.load({LONG_SEARCH})", "6 * 7")
    table = lab.table()
    table.button("Solve").click()
    table.button("Show the plan").click()
    expect(table.notice).to_contain_text("Still searching. Best plan found, not proved optimal")
    expect(table.board.locator(".tt-progress")).to_be_visible()
    expect(lab.run(1)).to_contain_text("42")
    expect(table.notice).to_contain_text("Any win takes at least")  # the bound comes later than the first plan
    table.button("Stop searching").click()
    expect(table.notice).to_contain_text("The search was stopped. Best plan found, not proved optimal")
    expect(table.notice).to_contain_text("Any win takes at least")


def test_two_boards_the_keyboard_and_python(lab):
    boards = f"import tutor\na, b = (tutor.load({WIN_IN_ONE}) for _ in 'ab')\ndisplay(a, b)"
    lab.notebook(boards, "b.play('walk 2'); a.winner, b.winner")
    first, second = lab.table(0), lab.table(1)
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
    table = lab.table()
    lab.page.clock.install()
    lab.page.clock.pause_at(lab.page.evaluate("Date.now()") / 1000 + 5)
    table.part("end").dblclick()
    dice = table.board.locator('[data-key^="die:"]')
    expect(dice).to_have_count(1)
    lab.page.clock.run_for(1200)
    expect(dice).to_have_count(2)
    table.button("Skip").click()
    lab.page.clock.resume()
    expect(dice).to_have_count(0)
    expect(table.text).to_contain_text("turn 2 of 18")


def test_the_start_notebook_in_french_in_a_dark_narrow_window(lab):
    lab.open("start.ipynb")
    menu = lab.run(1)
    menu.get_by_role("button", name="Français").click()
    menu.get_by_role("button", name="Jouer au labo des mammouths").click()
    table = lab.table()
    expect(table.board).to_contain_text("pas de l’éditeur")
    expect(table.board).to_have_css("background-color", "rgb(251, 250, 247)")
    lab.command("apputils:change-theme", theme="JupyterLab Dark")
    expect(table.board).to_have_css("background-color", "rgb(23, 27, 33)")
    lab.command("apputils:change-theme", theme="JupyterLab Light")
    lab.page.set_viewport_size({"width": 480, "height": 900})
    lab.page.wait_for_function("document.querySelector('.tt-board').getBoundingClientRect().right <= 480")
    floor, desk = (table.part(key).bounding_box() for key in ("floor", "desk"))
    assert desk["y"] >= floor["y"] + floor["height"]
    assert table.root.evaluate("root => root.scrollWidth <= root.clientWidth")


def test_a_saved_notebook_shows_a_still_picture_before_it_is_run(lab):
    lab.open("mammoth.ipynb")
    first_line = repr(tutor.play("mammoth", seed=7)).splitlines()[0]
    picture = lab.page.locator(f'img[alt^="{first_line}"]')
    expect(picture).to_be_visible()
    assert picture.evaluate("image => image.naturalWidth") > 900
