"""What a pupil does in a first sitting, from the home screen. Each host is tested with it."""

import json

from playwright.sync_api import expect

import tutor
from tests.browser.following import follow_the_marks, follow_the_plan
from tests.browser.gallery import LAST_TURN
from tests.browser.layout import layout_faults
from tests.support.positions import TWO_TURNS


def main_journey(screen):
    assert layout_faults(screen) == []
    do_an_exercise(screen)
    for game in ("The mammoth lab", "The manor"):
        screen.inside(game, "Puzzles").click()
        expect(screen.title).to_contain_text("rade 1")
        follow_the_marks(screen)
        screen.push("Home")
    play_against_a_bot(screen)
    screen.push("Ask a rule")
    screen.root.get_by_role("searchbox").fill("can I use the trapdor?")
    expect(screen.root.get_by_text("Yes. Hopping from a secret passage")).to_be_visible()
    screen.push("Close", "Home")
    solve_and_review(screen)
    force_a_trap(screen)


def do_an_exercise(screen):
    screen.inside("The mammoth lab", "Learn").click()
    screen.push("Begin")
    follow_the_marks(screen)
    screen.push("Lessons", "Home")


def play_against_a_bot(screen):
    """Two turns by the hint, so the bot has played between them."""
    screen.inside("The manor", "Play").click()
    screen.sheet.get_by_text("More options").click()
    screen.sheet.get_by_label("Seed").fill("7")
    screen.push("Start")
    turns = set()
    while len(turns) < 3:
        expect(screen.button("Hint")).to_be_enabled()
        turns.add(screen.title.inner_text())
        screen.push("Hint")
        expect(screen.card("hint")).to_be_visible()
        while screen.button("Tell me more").count():
            screen.push("Tell me more")
        follow_the_plan(screen)


def open_position(screen, position):
    screen.push("Open…")
    with screen.redrawn():
        upload = {"name": "position.json", "mimeType": "application/json", "buffer": json.dumps(position).encode()}
        screen.root.locator("input[type=file]").set_input_files(upload)


def open_code(screen, position):
    screen.push("Open…")
    screen.sheet.get_by_role("textbox").fill(tutor.load(position).code())
    screen.press("Enter")


def solve_and_review(screen):
    open_position(screen, LAST_TURN)
    screen.push("Solve", "Show the plan")
    expect(screen.card("answer")).to_contain_text("You can win this turn")
    screen.click("end")
    screen.push("Review")
    expect(screen.answer).to_contain_text("let a certain win slip")
    screen.push("Back to the game", "Home")


def force_a_trap(screen):
    open_code(screen, TWO_TURNS)
    screen.button("Solve").click()
    screen.root.get_by_label("Defender's roll").select_option("2–3")
    screen.root.get_by_label("Your next roll").select_option("3–4")
    screen.button("Search").click()
    expect(screen.answer).to_contain_text("forces a trap in your next, if the defender rolls 2–3")
    screen.push("Home")


def downloaded(screen, button):
    with screen.root.page.expect_download() as download:
        screen.button(button).click()
    return json.loads(download.value.path().read_text(encoding="utf-8"))
