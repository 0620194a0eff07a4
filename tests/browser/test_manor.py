from playwright.sync_api import expect

from tests.support.positions import THROUGH_A_PASSAGE, TWO_TURNS


def test_play_to_a_trap_through_a_secret_passage(lab):
    lab.page.emulate_media(reduced_motion="no-preference")
    lab.notebook(f"import tutor\ntutor.load({THROUGH_A_PASSAGE}, players=['human', 'strong'])")
    table = lab.table()
    table.click("pawn:maid")
    table.part("square:i9").click()
    expect(table.notice).to_contain_text("Too far")
    table.part("square:n2").hover()
    expect(table.part("preview").locator(".mn-hop")).to_have_count(1)
    table.board.evaluate("""board => {
        const maid = board.querySelector('[data-key="pawn:maid"]');
        const animate = maid.animate.bind(maid);
        maid.animate = (frames, timing) => { window.walked = frames.length; return animate(frames, timing); };
    }""")
    table.click("square:n2")
    assert lab.page.evaluate("window.walked") == 7
    table.click("card:stairs+fireplace")
    expect(table.part("pawn:maid")).to_have_count(0)
    expect(table.root.locator(".tt-log")).to_contain_text("through a secret passage")
    expect(table.root.locator(".tt-log")).to_contain_text("Maid is eliminated, and belonged to player 2")


def test_the_cover_a_two_turn_proof_and_the_keyboard(lab):
    lab.notebook(f"import tutor\ntutor.load({TWO_TURNS})")
    table = lab.table()
    expect(table.board).not_to_contain_text("Your characters")
    with table.redrawn():
        table.root.locator(".tt-cover").press("Enter")
    table.button("Solve").click()
    table.root.get_by_label("Defender's roll").select_option("2–3")
    table.root.get_by_label("Your next roll").select_option("3–4")
    table.button("Search two turns").click()
    expect(table.notice).to_contain_text("Forced in two turns, and proved")
    expect(table.board.locator(".mn-arrow")).to_have_count(1)
    with table.redrawn():
        table.button("Back to the game").click()
    table.part("pawn:doctor").focus()
    table.press("Enter", "1")
    lab.page.keyboard.press("ArrowLeft")
    table.press("Enter")
    expect(table.text).to_contain_text("Doctor g9")
    table.click("pawn:chef", "square:l10")
    expect(table.root.locator(".tt-cover")).to_contain_text("Pass the screen to player 2")
