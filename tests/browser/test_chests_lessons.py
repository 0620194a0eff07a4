"""The lessons on the rule book's rules, done with the clicks that their texts name."""

from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from tests.browser.following import answered
from tests.browser.test_chests import on_screen

REFEREE = ["Tools", "tool:referee"]
JUDGED = ("put", "done", "concentrate")  # these end a move, and the board takes no other until it has been judged
CLICKS = {  # a key of the picture, a point of the table, or the name of a tab
    "reactivating": [
        ["model:1a", "chest:2"],
        ["model:1a", (13, 10.3), "put", "chest:2"],
        ["model:1a", (12, 10.2), "put", "done", "model:1a", "chest:2"],
    ],
    "sight": [["model:1a", (15, 3), "put"], ["model:1a", (12, 3), "put"], ["model:1a", (12.2, 10.3), "put"]],
    "shooting": [
        ["model:1a", "model:2a", "put"],
        ["model:1a", (8, 9.5), "put", "model:2a", "put"],
        ["model:1a", (16.5, 8.5), "put", "model:2a", "put"],
        ["reply"],
    ],
    "alchemy": [
        ["model:1a", (8.4, 5.2), "put", "collect"],
        ["model:1a", "concentrate", "formula:2", "model:2b", "put"],
        ["model:1a", "formula:1", "model:1b", "put"],
    ],
    "special": [
        [*REFEREE, "model:1a", "special", "model:2b", "wound", "special"],
        [*REFEREE, "model:1a", "special", (12, 10.2), "put", "special"],
        [*REFEREE, "model:2b", "special", "cost +", "special"],
    ],
}


def click(screen, what):
    expect(screen.root).not_to_have_attribute("data-animating", "")
    if what == "Tools":
        screen.open_tab(what)
    elif isinstance(what, tuple):
        with screen.redrawn():
            screen.root.page.mouse.click(*on_screen(screen, *what))
    else:
        screen.click(what)


@pytest.mark.full
def test_each_exercise_is_done_by_clicks(phone):
    """A phone's board zooms in, so this also checks that what an exercise names is in view."""
    phone.notebook("import tutor")
    for lesson, exercises in CLICKS.items():
        screen = phone.show(f"tutor.lesson('chests-{lesson}')")
        for number, clicks in enumerate(exercises):
            if number:
                screen.push("Next")
            for what in clicks:
                ends_a_move = what in JUDGED and lesson != "special"  # there, all the clicks make one move
                with answered(screen) if ends_a_move else nullcontext():
                    click(screen, what)
            expect(screen.card("task-done")).to_have_count(1)
