from playwright.sync_api import expect

from tests.browser.following import follow_the_marks
from tests.browser.gallery import LAST_TURN
from tests.browser.layout import layout_faults


def test_review_a_lost_game_and_retry_the_mistake(lab):
    lab.notebook(f"import tutor\ntutor.load({LAST_TURN!r})")
    screen = lab.screen()
    screen.click("end")
    expect(screen.card("ending-lost")).to_be_in_viewport(ratio=1)
    screen.push("Review")
    expect(screen.answer).to_contain_text("let a certain win slip")
    with screen.redrawn():
        screen.root.get_by_role("slider").click(position={"x": 4, "y": 40})
    expect(screen.answer).to_contain_text("You played: End the turn")
    assert layout_faults(screen) == []
    screen.push("Try this turn again")
    follow_the_marks(screen)
    expect(screen.answer).to_contain_text("Well played")
    screen.push("Back to the review")
    expect(screen.answer).to_contain_text("You played: End the turn")
    screen.push("Back to the game")
    expect(screen.button("Play again")).to_be_visible()
