"""From a click to the redrawn board, in JupyterLab, by the page's own clock. The peer is the first release."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks import first_release
from benchmarks.figures import Row, median, p95, spread, tail_speed_up
from benchmarks.run import Run
from tests.browser.lab import Lab, launch_browser, running_server
from tutor.core.registry import LISTED_GAMES

TITLE = "A click to the redrawn board"
CLICKS = 200  # in each game, for each version
ROUNDS = 2  # the versions take turns, so that a slow minute of the machine hits both
TIMES_FASTER = 2

# In both versions this element holds the targets, and has a new number once the kernel's answer is drawn.
_SCREEN = "[data-revision]"
# What is dragged follows the pointer at once, and a tool's sheet covers the table.
_TARGETS = "[data-legal]:not([data-grab], [data-gesture], [data-key^='tool:'], [aria-pressed=true]):visible"

# A task queued from an animation frame runs once that frame is painted.
_STOPWATCH = """screen => {
    window.redrawn = new Promise(resolve => screen.addEventListener("pointerup", click => {
        const watcher = new MutationObserver((changes) => {
            if (changes[0].oldValue === screen.dataset.revision) return;
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - click.timeStamp)));
        });
        watcher.observe(screen, { attributeFilter: ["data-revision"], attributeOldValue: true });
        setTimeout(() => resolve(null), 3000);
    }, { once: true }));
}"""

# What Jupyter and the browser take by themselves: a widget that only counts its clicks.
_BARE_WIDGET = """import anywidget, traitlets
class Bare(anywidget.AnyWidget):
    count = traitlets.Int().tag(sync=True)
    _esm = '''export default { render({ model, el }) {
        el.innerHTML = "<button data-legal>0</button>";
        el.dataset.revision = 0;
        el.onclick = () => model.send({});
        model.on("change:count", () => (el.dataset.revision = el.firstChild.textContent = model.get("count")));
    } }'''
bare = Bare()
bare.on_msg(lambda *_: setattr(bare, "count", bare.count + 1))
bare"""


def clicks(lab: Lab, code: str, seed: int, count: int) -> list[float]:
    """Random legal clicks against the easy bots, from the set-up on. A game that ends is begun again."""
    lab.notebook(code)
    screen, rng, seconds = lab.page.locator(_SCREEN), Random(seed), list[float]()
    targets = screen.locator(_TARGETS)
    screen.wait_for()
    while len(seconds) < count:
        for _ in range(60):
            if targets.count():
                break
            lab.page.wait_for_timeout(50)
        else:
            lab.page.get_by_role("button", name="New game", exact=True).or_(
                screen.get_by_role("button", name="Play again")
            ).click()
            continue
        screen.evaluate(_STOPWATCH)
        targets.nth(rng.randrange(targets.count())).click(force=True)
        if (taken := lab.page.evaluate("window.redrawn")) is not None:  # else a refusal, which redraws nothing
            seconds.append(taken / 1000)
    return seconds


def measure(run: Run) -> Iterator[Row]:
    seeds = run.seeds(CLICKS)
    with ExitStack() as stack:
        browser, servers = launch_browser(stack.enter_context(sync_playwright())), []
        for version in stack.enter_context(first_release.both_versions()):
            home = Path(stack.enter_context(TemporaryDirectory()))
            servers.append(stack.enter_context(running_server(home, env=first_release.environment(version, home))))
        for game in LISTED_GAMES:
            first, today = list[float](), list[float]()
            for seed in seeds[:ROUNDS]:
                for server, seconds in zip(servers, (first, today), strict=True):
                    lab = Lab(server, browser)
                    code = f"import tutor\ntutor.play({game!r}, seed={seed})"
                    seconds += clicks(lab, code, seed, len(seeds) // ROUNDS)
                    lab.close()
            ours, peer = (f"{median(each).time}; {p95(each).time}" for each in (today, first))
            yield Row(f"{game.title()} ({len(today)}): median; 95th percentile", ours, peer)
            ratio = tail_speed_up(first, today)
            yield Row(
                f"{game.title()}: times faster at the 95th percentile",
                ratio.times,
                "",
                f"{TIMES_FASTER} ×",
                ratio.value >= TIMES_FASTER,
            )
        lab = Lab(servers[-1], browser)
        yield spread("A widget that only counts its clicks", clicks(lab, _BARE_WIDGET, 0, len(seeds)))
        lab.close()
