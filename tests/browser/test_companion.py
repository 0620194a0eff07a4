from playwright.sync_api import expect

from tests.browser.test_chests import drag

OPEN = "import tutor\ntutor.real_table({!r}, lang={!r})"


def test_enter_dice_and_set_up_a_lab_by_keyboard_then_print_it(lab):
    lab.notebook(OPEN.format("mammoth", "en"))
    table = lab.table()
    table.part("face:1").focus()
    table.press(*"1123334256536", "1", "1", "1")
    expect(table.text).to_contain_text("Badge × 3")
    table.button("Set up a position").press("Enter")
    table.part("tool:door").focus()
    table.press("p", "5", "6")
    table.button("Play with your dice").press("Enter")
    expect(table.part("track:doors")).to_contain_text("2 / 4")
    table.button("Print the game").click()
    table.part("print:1").click()
    expect(table.board.frame_locator("iframe").locator(".mm-card-name")).to_have_count(16)
    assert lab.script_errors == []


def test_keep_the_score_and_drag_a_model_to_a_chest_in_french(lab):
    lab.notebook(OPEN.format("chests", "fr"))
    table = lab.table()
    table.click("pick 1 1", "pick 2 3", "end")
    expect(table.text).to_contain_text("Score : 1 – 1 – 0")
    table.button("Composer une bataille").click()
    table.click("model:1a")
    drag(table, "draft", 4, 10.6)
    table.click("put")
    table.button("Jouer avec vos dés").click()
    expect(table.part("pass")).to_be_visible()
    table.click("model:1a", "chest:1")
    expect(table.text).to_contain_text("valeur 4")
    assert lab.script_errors == []
