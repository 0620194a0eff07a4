import pytest
from playwright.sync_api import expect

from tests.support.positions import THROUGH_A_PASSAGE, TWO_TURNS


def test_play_to_a_trap_through_a_secret_passage(lab):
    lab.page.emulate_media(reduced_motion="no-preference")
    lab.notebook(f"import tutor\ntutor.load({THROUGH_A_PASSAGE}, players=['human', 'strong'])")
    screen = lab.screen()
    screen.click("pawn:maid")
    screen.part("square:i9").click()
    expect(screen.notice).to_contain_text("Too far")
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
    expect(screen.root.locator(".tt-log")).to_contain_text("through a secret passage")
    expect(screen.root.locator(".tt-log")).to_contain_text("Maid is eliminated, and belonged to player 2")


@pytest.mark.full
def test_the_cover_a_two_turn_proof_and_the_keyboard(lab):
    lab.notebook(f"import tutor\ntutor.load({TWO_TURNS})")
    screen = lab.screen()
    expect(screen.board).not_to_contain_text("Your characters")
    with screen.redrawn():
        screen.root.locator(".tt-cover").press("Enter")
    screen.button("Solve").click()
    screen.root.get_by_label("Defender's roll").select_option("2–3")
    screen.root.get_by_label("Your next roll").select_option("3–4")
    screen.button("Search two turns").click()
    expect(screen.notice).to_contain_text("Forced in two turns, and proved")
    expect(screen.board.locator(".mn-arrow:not(.mn-preview)")).to_have_count(1)
    with screen.redrawn():
        screen.button("Back to the game").click()
    screen.part("pawn:doctor").focus()
    screen.press("Enter", "1")
    lab.page.keyboard.press("ArrowLeft")
    screen.press("Enter")
    expect(screen.text).to_contain_text("Doctor g9")
    screen.click("pawn:chef", "square:l10")
    expect(screen.root.locator(".tt-cover")).to_contain_text("Pass the screen to player 2")
