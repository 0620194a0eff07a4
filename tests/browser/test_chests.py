from playwright.sync_api import expect

from tests.support.positions import AT_THE_CHEST, ONE_PIECE


def on_screen(table, x, y):
    grass = table.board.locator(".ch-grass").evaluate("grass => grass.getBoundingClientRect().toJSON()")
    return grass["x"] + grass["width"] * x / 24, grass["y"] + grass["height"] * (1 - y / 24)


def drag(table, key, x, y):
    mouse, ring = table.root.page.mouse, table.part(key).locator("> .tt-ring").bounding_box()
    with table.redrawn():
        mouse.move(ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)
        mouse.down()
        mouse.move(*on_screen(table, x, y), steps=4)
        mouse.up()


def test_drag_scenery_into_a_fault_and_out_again_then_open_a_chest(lab):
    lab.notebook(f"import tutor\ntutor.load({ONE_PIECE})", f"tutor.load({AT_THE_CHEST})")
    table = lab.table()
    drag(table, "draft", 12, 8)
    expect(table.notice).to_contain_text("from chest 2. [Rule sheet: Scenery is more than 3″ from every chest.]")
    expect(table.board.locator(".ch-short").first).to_contain_text("″")
    drag(table, "draft", 7, 5)
    expect(table.board.locator(".ch-short")).to_have_count(0)
    drag(table, "turn", 7, 9)
    table.click("put")
    expect(table.text).to_contain_text("turned 90°")

    lab.run(1)
    table = lab.table(1)
    table.click("model:1a")
    expect(table.notice).to_contain_text("If chest 2 opens, its trap")
    table.click("chest:2")
    table.part("chest:2").click()
    expect(table.notice).to_contain_text("has just picked")
    table.part("draft").focus()
    table.press("ArrowRight", "Enter", "2")
    expect(table.text).to_contain_text("Chest 2: open, held by player 1.")
    expect(table.root.locator(".tt-log")).to_contain_text("The chest opens")


def test_a_finger_moves_the_draft_and_the_plan_prints(lab):
    lab.notebook(f"import tutor\ntutor.load({ONE_PIECE})")
    table, touch = lab.table(), lab.context.new_cdp_session(lab.page)
    ring = table.part("draft").locator("> .tt-ring").bounding_box()
    start, end = (ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2), on_screen(table, 12, 8)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]})
    expect(table.notice).to_contain_text("from chest 2")
    table.click("tool:plan")
    table.part("print").click()
    expect(table.board.frame_locator("iframe").locator("svg")).to_contain_text("two opposite corners")
