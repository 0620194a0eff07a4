"""Ten pupils playing at once on a JupyterHub, and what thirty would need. The browsers' own work is not counted."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.figures import Row, spread
from benchmarks.run import Run
from tests.browser.hub import log_in, running_hub
from tests.browser.lab import launch_browser
from tests.browser.servers import window
from tutor.core.registry import LISTED_GAMES
from tutor.core.translation import translator_for

TITLE = "A class on JupyterHub"
PUPILS, CLASS = 10, 30
SECONDS = 150
PACE = {"pause": 3, "hintShare": 0.15}

_PUPIL = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").rstrip(";\n")


def processor_seconds(hub: Any) -> float:
    return float(sum(sum(each.cpu_times()[:2]) for each in [hub, *hub.children(recursive=True)]))


def megabytes(hub: Any) -> float:
    """Memory that several processes share is counted once."""
    return float(sum(each.memory_full_info().pss for each in [hub, *hub.children(recursive=True)]) / 1e6)


def measure(run: Run) -> Iterator[Row]:
    names, screens = [f"pupil{number}" for number in range(PUPILS)], []
    with ExitStack() as stack:
        browser = launch_browser(stack.enter_context(sync_playwright()))
        url, hub = stack.enter_context(running_hub(Path(stack.enter_context(TemporaryDirectory())), names))
        time.sleep(3)
        idle, before = megabytes(hub), processor_seconds(hub)
        for number, name in enumerate(names):
            screens.append(screen := log_in(stack.enter_context(window(browser)), url, name))
            screen.inside(translator_for("en")(f"{LISTED_GAMES[number % len(LISTED_GAMES)]}-title"), "Play").click()
            screen.push("Start")
        started, began = processor_seconds(hub), time.monotonic()
        for screen in screens:
            screen.root.evaluate(_PUPIL, PACE | {"seconds": SECONDS * run.share})
        waits = [wait for screen in screens for wait in screen.root.page.evaluate("window.waits")]
        cores, each = (processor_seconds(hub) - started) / (time.monotonic() - began), (megabytes(hub) - idle) / PUPILS
    answered = [wait for wait in waits if wait is not None]
    yield Row("Memory: the hub alone; each pupil", f"{idle:.0f} MB; {each:.0f} MB")
    yield Row("Processor time for one pupil to log in and start a game", f"{(started - before) / PUPILS:.1f} s")
    yield Row(f"Cores in use while {PUPILS} play", f"{cores:.2f}")
    yield spread(f"From a click to its answer ({len(waits) - len(answered)} clicks had none)", answered)
    yield Row(
        f"For {CLASS} pupils, in proportion",
        f"{(idle + CLASS * each) / 1000:.1f} GB; {cores * CLASS / PUPILS:.1f} cores",
    )
