import pytest
from playwright.sync_api import expect

from tests.browser.test_chests import drag

pytestmark = pytest.mark.full

OPEN = "import tutor\ntutor.real_table({!r}, lang={!r})"


def test_enter_dice_and_set_up_a_lab_by_keyboard_then_print_it(lab):
    lab.notebook(OPEN.format("mammoth", "en"))
    screen = lab.screen()
    screen.part("face:1").focus()
    screen.press(*"1123334256536", "2", "2", "2")
    screen.expect_in_position("Badge × 3")
    screen.button("Set up a position").press("Enter")
    screen.part("tool:door").focus()
    screen.press("p", "5", "6")
    screen.button("Play with your dice").press("Enter")
    expect(screen.root.locator(".tt-hand")).to_contain_text("2/4")
    screen.button("Print the game").click()
    screen.part("print:1").click()
    expect(screen.root.frame_locator("iframe").locator(".mm-card-name")).to_have_count(16)


def test_keep_the_score_and_drag_a_model_to_a_chest_in_french(lab):
    lab.notebook(OPEN.format("chests", "fr"))
    screen = lab.screen()
    screen.button("Composer une bataille").click()
    screen.click("model:1a")
    drag(screen, "draft", 4, 10.6)
    screen.click("put")
    screen.button("Jouer avec vos dés").click()
    expect(screen.part("pass")).to_be_visible()
    screen.click("model:1a", "chest:1")
    screen.expect_in_position("valeur 4", "La position en texte", "Fermer")
    screen.push("Tenir le score")
    screen.click("pick 1 1", "pick 2 3", "end")
    screen.expect_in_position("Score : 1 – 1 – 0", "La position en texte", "Fermer")
