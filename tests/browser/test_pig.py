import pytest
from playwright.sync_api import expect


@pytest.mark.full
def test_roll_by_click_and_hold_by_key_then_the_bot_plays(lab):
    lab.notebook('import tutor\ntutor.play("pig", seed=1)')
    screen = lab.screen()
    held = screen.board.locator(".pig-held").first
    expect(held).to_have_attribute("width", "0")
    expect(screen.button("Hint")).to_have_count(0)
    screen.click("roll")
    screen.press("h")
    expect(held).not_to_have_attribute("width", "0")
    expect(screen.answer).to_contain_text("Player 2")
    expect(screen.part("roll")).to_have_attribute("data-legal", "")
