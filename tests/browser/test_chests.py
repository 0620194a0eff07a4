import pytest
from playwright.sync_api import expect

from tests.games.chests.army_lists import WORKBOOKS
from tests.support.positions import AT_THE_CHEST, ONE_PIECE, UNDER_FIRE


def on_screen(screen, x, y):
    grass = screen.board.locator(".ch-grass").evaluate("grass => grass.getBoundingClientRect().toJSON()")
    return grass["x"] + grass["width"] * x / 24, grass["y"] + grass["height"] * (1 - y / 24)


def drag(screen, key, x, y):
    mouse, ring = screen.root.page.mouse, screen.part(key).locator("> .tt-ring").bounding_box()
    with screen.redrawn():
        mouse.move(ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)
        mouse.down()
        mouse.move(*on_screen(screen, x, y), steps=4)
        mouse.up()


def test_drag_scenery_into_a_fault_and_out_again_then_open_a_chest(lab):
    lab.notebook(f"import tutor\ntutor.load({ONE_PIECE})", f"tutor.load({AT_THE_CHEST})")
    screen = lab.screen()
    drag(screen, "draft", 12, 8)
    expect(screen.answer).to_contain_text("from chest 2")
    expect(screen.board.locator(".ch-short").first).to_contain_text("″")
    drag(screen, "draft", 7, 5)
    expect(screen.board.locator(".ch-short")).to_have_count(0)
    drag(screen, "turn", 7, 9)
    screen.click("put")
    screen.expect_in_position("turned 90°")

    lab.run(1)
    screen = lab.screen(1)
    screen.click("model:1a")
    expect(screen.answer).to_contain_text("If chest 2 opens, its trap")
    route = screen.board.locator("[data-preview][d]")
    screen.part("model:2a").focus()
    expect(route).not_to_have_count(0)
    screen.press("Escape")
    expect(route).to_have_count(0)
    screen.click("model:1a", "chest:2")
    screen.part("chest:2").click()
    expect(screen.answer).to_contain_text("has just picked")
    screen.part("draft").focus()
    screen.press("ArrowRight", "Enter", "2")
    screen.expect_in_position("Chest 2: open, held by player 1.")
    expect(screen.answer).to_contain_text("The chest opens")


@pytest.mark.full
def test_a_finger_moves_the_draft_and_the_plan_prints(lab):
    lab.notebook(f"import tutor\ntutor.load({ONE_PIECE})")
    screen, touch = lab.screen(), lab.context.new_cdp_session(lab.page)
    ring = screen.part("draft").locator("> .tt-ring").bounding_box()
    start, end = (ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2), on_screen(screen, 12, 8)

    def send(kind, *points):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]})

    place = screen.part("draft").get_attribute("transform")
    send("touchStart", start)
    send("touchMove", end)
    expect(screen.part("draft")).not_to_have_attribute("transform", place)
    send("touchCancel")
    expect(screen.part("draft")).to_have_attribute("transform", place)

    send("touchStart", start)
    send("touchMove", end)
    send("touchEnd")
    expect(screen.answer).to_contain_text("from chest 2")
    screen.open_tab("Tools")
    screen.click("tool:plan")
    screen.part("print").click()
    expect(screen.root.frame_locator("iframe").locator("svg")).to_contain_text("two opposite corners")


@pytest.mark.full
@pytest.mark.parametrize("device", ["lab", "phone"])
def test_what_is_said_of_an_uploaded_workbook_comes_into_view(device, request):
    lab = request.getfixturevalue(device)
    lab.notebook("import tutor\ntutor.play('chests', seed=1)")
    screen = lab.screen()
    screen.push("New game…")
    screen.sheet.get_by_text("More options").click()
    field = screen.sheet.get_by_role("group", name="Player 3’s warband")
    field.locator("input[type=file]").set_input_files(WORKBOOKS[0])
    expect(field.get_by_text("Patience, Long bec, Carapace")).to_be_in_viewport(ratio=0.99)
    field.get_by_label("Frondeur des marais").select_option("2")
    expect(field).to_contain_text("4 models, 125 points")
    screen.push("Start")
    screen.expect_in_position("Player 3 (warband-real-columns)")


@pytest.mark.full
def test_a_shot_a_shot_back_and_a_formula_by_the_keyboard(lab):
    lab.notebook(f"import tutor\ntutor.load({UNDER_FIRE})")
    screen = lab.screen()
    screen.click("roster:1c")
    expect(screen.board.locator(".ch-hidden")).to_have_count(1)
    screen.part("model:2c").focus()
    screen.press("Enter")
    expect(screen.answer).to_contain_text("may shoot back")
    screen.press("v", "1")
    expect(screen.answer).to_contain_text("Player 2 shoots back")
    screen.press("p", "p", "p")
    screen.click("roster:1b")
    screen.press("o", "t", "5")
    screen.part("model:2a").focus()
    screen.press("Enter", "Enter")
    expect(screen.answer).to_contain_text("Naiad casts Geyser at Diana")
