"""How often the bots win at each of the mammoth lab's difficulties."""

from collections.abc import Iterator
from functools import partial

from benchmarks.figures import Row, share
from benchmarks.mammoth_play import play
from benchmarks.run import Run
from solvers.mammoth.evaluate.bots import BOTS
from solvers.mammoth.rules.difficulty import PRESETS
from solvers.mammoth.rules.fixed_chance import fixed_chance_of
from solvers.mammoth.rules.game import GAME

TITLE = "Mammoth lab: the difficulties"
DEALS = 1000
TARGETS = {"hard": 0.9, "expert": 0.7, "desperate": 0.45}
TOLERANCE = 0.05


def wins(bot: str, difficulty: str, seed: int) -> bool:
    start = GAME.start(1, {"difficulty": difficulty}, seed)
    return play(BOTS[bot], start.state, fixed_chance_of(start), seed).won


def measure(run: Run) -> Iterator[Row]:
    seeds = run.seeds(DEALS)
    for name in PRESETS:
        strong, easy = (share(sum(run.map(partial(wins, bot, name), seeds)), len(seeds)) for bot in ("strong", "easy"))
        row = Row(f"`{name}`, {len(seeds)} deals: `strong` wins", strong.percent, f"`easy`: {easy.percent}")
        if target := TARGETS.get(name):
            row = row._replace(target=f"{target:.0%} ± {TOLERANCE:.0%}", met=abs(strong.value - target) <= TOLERANCE)
        yield row
