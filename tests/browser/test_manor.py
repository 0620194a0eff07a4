import pytest
from playwright.sync_api import expect

from tests.browser.following import follow_the_plan
from tests.support.positions import THROUGH_A_PASSAGE, TWO_TURNS


def test_play_to_a_trap_through_a_secret_passage(lab):
    lab.page.emulate_media(reduced_motion="no-preference")
    lab.notebook(f"import tutor\ntutor.load({THROUGH_A_PASSAGE}, players=['human', 'strong'])")
    screen = lab.screen()
    screen.click("pawn:maid")
    screen.part("square:i9").click()
    expect(screen.answer).to_contain_text("Too far")
    hop = screen.board.locator(".mn-hop[data-preview][d]")
    expect(hop).to_have_count(0)
    screen.part("square:n2").hover()
    expect(hop).to_have_count(1)
    screen.press("Escape")
    expect(hop).to_have_count(0)
    screen.click("pawn:maid")
    screen.board.evaluate("""board => {
        const maid = board.querySelector('[data-key="pawn:maid"]');
        const animate = maid.animate.bind(maid);
        maid.animate = (frames, timing) => { window.walked = frames.length; return animate(frames, timing); };
    }""")
    screen.click("square:n2")
    assert lab.page.evaluate("window.walked") == 7
    screen.click("card:stairs+fireplace")
    expect(screen.part("pawn:maid")).to_have_count(0)
    expect(screen.answer).to_contain_text("It belonged to player 2")
    screen.open_tab("Moves")
    expect(screen.root.get_by_role("tabpanel")).to_contain_text("through a secret passage")


@pytest.mark.full
def test_the_cover_a_two_turn_proof_and_the_keyboard(lab):
    lab.notebook(f"import tutor\ntutor.load({TWO_TURNS})")
    screen = lab.screen()
    expect(screen.root.locator(".tt-hand")).not_to_contain_text("Joker")
    with screen.redrawn():
        screen.root.locator(".tt-cover").press("Enter")
    expect(screen.root.locator(".tt-hand")).to_contain_text("Joker")
    screen.button("Solve").click()
    screen.root.get_by_label("Defender's roll").select_option("2–3")
    screen.root.get_by_label("Your next roll").select_option("3–4")
    screen.button("Search").click()
    expect(screen.answer).to_contain_text("forces a trap in your next, if the defender rolls 2–3")
    follow_the_plan(screen)
    expect(screen.root.locator(".tt-cover")).to_contain_text("Pass the screen to player 2")
