from playwright.sync_api import expect

from tests.browser.lab import BoardPage
from tests.support.positions import WIN_IN_ONE

LAST_TURN = {**WIN_IN_ONE, "seed": 1, "rules": {"turn_limit": 6}}


def test_review_a_lost_game_and_retry_the_mistake(lab):
    lab.notebook(f"import tutor\ntutor.load({LAST_TURN!r})")
    screen = lab.screen()
    screen.click("end")
    screen.button("Review").click()

    chart = BoardPage(screen.root.locator(".widget-vbox:has(> * > .tt-board:visible)").last)
    expect(chart.notice).to_contain_text("one mistake")
    chart.click("mark:0")
    expect(chart.notice).to_contain_text("This is certain")
    chart.press("Escape")
    expect(chart.notice).to_contain_text("one mistake")
    chart.part("point:0").focus()
    chart.press("Enter")
    screen.button("Retry this move").click()

    retry = lab.screen(1)
    with retry.redrawn():
        retry.board.locator('[data-key^="card:sprint:"]').click()
    retry.click("room:5")
    expect(retry.notice).to_contain_text("Good")
    screen.button("Back to the review").click()
    expect(chart.notice).to_contain_text("This is certain")
    screen.button("Close the review").click()
    expect(screen.button("Undo")).to_be_visible()
