"""The kernel sends only the edits of a layer, so every page and view must still end up with the whole screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab
from tests.support.positions import THROUGH_A_PASSAGE

MANOR = f"import tutor\ngame = tutor.load({THROUGH_A_PASSAGE}, players=['human', 'easy'])\ngame"

# Attributes are sorted, since their order depends on the redraws that an element has been through.
# A preview, and the tabindex of a part that has kept the focus, belong to one view alone.
_CONTENT = """root => [...root.querySelectorAll("h2, .tt-prompt, .tt-board *, .tt-hand *, .tt-answers *")].map(
    (part) => [part.tagName, part.children.length ? "" : part.textContent, ...[...part.attributes]
        .filter(({ name }) => !part.matches({ d: "[data-preview]", tabindex: ":not([role])" }[name] ?? ":not(*)"))
        .map(({ name, value }) => `${name}=${value}`).sort()].join(" "))"""


def assert_same(*screens):
    first, *others = screens
    for other in others:
        expect(other.root).to_have_attribute("data-revision", first.root.get_attribute("data-revision"))
        assert other.root.evaluate(_CONTENT) == first.root.evaluate(_CONTENT)


@pytest.mark.full
def test_a_second_view_a_second_page_and_a_reloaded_page_get_the_whole_screen(lab, browser):
    name = lab.write(MANOR, "game")
    lab.open(name)
    lab.run(0)
    first = lab.screen()
    first.click("pawn:maid", "square:n2")
    lab.run(1)
    second = lab.screen(1)
    assert_same(first, second)
    lab.wait_until_saved()

    # This page has seen no edit, so it shows the kernel's own layers.
    other = Lab(lab.server, browser)
    other.open(name)
    assert_same(first, other.screen())
    second.click("card:stairs+fireplace")
    expect(first.part("pawn:maid")).to_have_count(0)
    other.screen().click("pawn:chef")
    assert_same(other.screen(), first, second)

    lab.page.reload()
    assert_same(other.screen(), lab.screen())
    lab.screen().click("pawn:cat")
    assert_same(lab.screen(), other.screen())
    other.context.close()
    assert other.script_errors == []


@pytest.mark.full
def test_a_page_that_has_missed_an_update_catches_up(lab):
    lose_a_move = """from unittest.mock import patch
with patch("ipywidgets.Widget._send"):
    game.play("maid 6 n2")
game.play("trap stairs+fireplace")"""
    lab.notebook(MANOR, lose_a_move)
    screen = lab.screen()
    screen.click("pawn:maid")
    lab.run(1)
    expect(screen.part("pawn:maid")).to_have_count(0)
    screen.open_tab("Moves")
    expect(screen.root.get_by_role("tabpanel")).to_contain_text("through a secret passage")
    screen.click("pawn:chef")
    expect(screen.part("pawn:chef")).to_have_attribute("aria-pressed", "true")


@pytest.mark.full
def test_a_pawn_lights_its_squares_and_takes_the_move_before_the_kernel_answers(lab):
    hold_the_screen = """import threading, time
from tutor.ui.controller.board import SCREEN_LOCK
def hold():
    with SCREEN_LOCK:
        time.sleep(3)
threading.Thread(target=hold).start()
print("held")"""
    lab.notebook(MANOR, hold_the_screen)
    screen = lab.screen()
    lab.page.wait_for_timeout(1000)
    expect(lab.run(1)).to_contain_text("held")
    revision = screen.root.get_attribute("data-revision")
    screen.part("pawn:maid").click()
    assert screen.part("square:n2").get_attribute("data-lit") is not None
    assert screen.part("square:i9").get_attribute("data-lit") is None
    screen.part("square:n2").click()
    assert screen.root.get_attribute("data-revision") == revision
    expect(screen.part("card:stairs+fireplace")).to_have_attribute("data-legal", "")
    expect(screen.root.locator("[data-lit]")).to_have_count(0)
