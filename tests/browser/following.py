"""Does what the tutor suggests, by clicking what it points at."""

from contextlib import contextmanager

from playwright.sync_api import Locator, expect

from tests.browser.layout import layout_faults


def take_the_first_hints(screen, use=None):
    """A puzzle's steps of help, up to the one that shows the move."""
    for step in (1, 2):
        if (button := screen.root.locator(f'[data-control="help:{step}"]')).count():
            (use or Locator.click)(button)
            expect(button).to_have_count(0)


@contextmanager
def answered(screen):
    """Wait for a new notice. It is worked out in the background, so the last one outlasts the click's redraw."""
    notice = '[data-id^="notice"]:not([data-tone="remark"])'
    old = screen.answer.locator(notice).evaluate_all("cards => cards.map((card) => card.dataset.id)")
    yield
    expect(screen.answer.locator(notice + "".join(f':not([data-id="{id}"])' for id in old))).to_be_visible()


def follow_the_marks(screen, show_me="Show me", use=None):
    """Do an exercise or a puzzle. `use` works some targets, by default with the mouse."""
    take_the_first_hints(screen)
    with answered(screen):
        screen.push(show_me)
    while not screen.card("success").count():
        expect(screen.card("hint")).to_be_visible()
        assert layout_faults(screen) == []
        with answered(screen):
            (use or screen.click)(*screen.marked_keys())
    assert layout_faults(screen) == []


def follow_the_plan(screen):
    """Until it has no step left."""
    step = screen.answer.locator(".tt-plan [aria-current]")
    expect(step).to_be_visible()
    while step.count():
        done = screen.answer.locator(".tt-plan .tt-done").count()
        assert layout_faults(screen) == []
        screen.click(*screen.marked_keys())
        unfinished = screen.answer.locator(".tt-plan:has([aria-current])")
        expect(unfinished.filter(has_not=step.page.locator(".tt-done").nth(done))).to_have_count(0)
