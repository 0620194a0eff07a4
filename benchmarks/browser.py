"""From a click to the redrawn board, in Chromium and JupyterLab, by the page's own clock."""

import os
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.figures import Row, spread
from benchmarks.run import Run
from tests.browser.lab import Lab, launch_browser, running_server
from tutor.core.registry import LISTED_GAMES

TITLE = "A click to the redrawn board"
CLICKS = 200  # in each game
TARGET = 0.1

# What is dragged follows the pointer at once, and a tool's sheet covers the table.
_TARGETS = "[data-legal][role=button]:not([data-gesture], [data-key^='tool:'])"
_SELECTED = "[aria-pressed=true]"

# A task queued from an animation frame runs once that frame is painted.
_STOPWATCH = """board => {
    window.redrawn = new Promise(resolve => board.addEventListener("pointerup", click => {
        const watcher = new MutationObserver(() => {
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - click.timeStamp)));
        });
        watcher.observe(board, { attributeFilter: ["data-revision"] });
        setTimeout(() => resolve(null), 3000);
    }, { once: true }));
}"""


def clicks(lab: Lab, game: str, seed: int, count: int) -> list[float]:
    """Random legal clicks against the easy bots, from the set-up on. A game that ends is begun again."""
    lab.notebook(f"import tutor\ngame = tutor.play({game!r}, seed={seed})\ngame")
    screen, rng, seconds = lab.screen(), Random(seed), list[float]()
    targets = screen.board.locator(f"{_TARGETS}:not({_SELECTED})")
    while len(seconds) < count:
        for _ in range(100):
            if targets.count():
                break
            lab.page.wait_for_timeout(50)
        else:
            with screen.redrawn():
                screen.button("New game").click()
            continue
        screen.board.evaluate(_STOPWATCH)
        targets.nth(rng.randrange(targets.count())).click(force=True)
        if (taken := lab.page.evaluate("window.redrawn")) is not None:  # else a refusal, which redraws nothing
            seconds.append(taken / 1000)
    return seconds


def measure(run: Run) -> Iterator[Row]:
    seeds, everything = run.seeds(CLICKS), []
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        browser = launch_browser(playwright)
        with running_server(Path(home), env={**os.environ, "TABLETOP_TUTOR_HOME": home}) as server:
            for game in LISTED_GAMES:
                lab = Lab(server, browser)
                seconds = clicks(lab, game, seeds[0], len(seeds))
                lab.close()
                everything += seconds
                yield spread(game.title(), seconds, TARGET)
    yield spread("All three", everything, TARGET)
