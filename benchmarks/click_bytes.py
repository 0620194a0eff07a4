"""What the kernel sends to the browser for one click: the JSON of all the widgets' messages, without Jupyter's headers.

The figures do not depend on the machine, and no browser is needed.
"""

import json
import os
from collections.abc import Iterator
from functools import partial
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import ipywidgets

import tutor
from benchmarks.figures import Row, median, p95
from benchmarks.run import Run
from tests.support.screen import Screen, finish_jobs
from tutor.core.registry import LISTED_GAMES, spec_of

TITLE = "What a click sends"
CLICKS = 200  # in each game
MANOR_KILOBYTES = 15  # the target for one click


def kilobytes_per_click(name: str, rival: str, seed: int, count: int) -> list[float]:
    """Random legal clicks from the set-up on. A click's figure includes the dice and the bots' moves that follow it."""
    players = ["human"] + [rival] * (spec_of(name).game.seat_counts[0] - 1)
    rng, sizes = Random(seed), list[float]()
    while len(sizes) < count:
        game = tutor.play(name, players=players, seed=seed + len(sizes))
        screen = Screen(game)
        finish_jobs()
        screen.send(listening=screen.widget.layers_version)
        while len(sizes) < count and not game.over:
            keys = [key for key in screen.legal_keys if not screen.targets[key].gesture and not key.startswith("tool:")]
            with patch.object(ipywidgets.Widget, "_send") as send:
                screen.send(key="cover" if screen.state.cover else rng.choice(keys))
                finish_jobs()
            sizes.append(
                sum(len(json.dumps(call.args[0], ensure_ascii=False).encode()) for call in send.call_args_list) / 1000
            )
        game.close()
    return sizes


def row(seed: int, count: int, game_and_rival: tuple[str, str]) -> Row:
    name, rival = game_and_rival
    with TemporaryDirectory() as folder:
        os.environ["TABLETOP_TUTOR_HOME"] = folder
        sizes = kilobytes_per_click(name, rival, seed, count)
    title = name.title() + ("" if rival == "human" else ", with the bots' replies")
    measured = f"{title} ({count}): median; 95th percentile; largest"
    figures = f"{median(sizes).value:.1f} kB; {p95(sizes).value:.1f} kB; {max(sizes):.1f} kB"
    if (name, rival) != ("manor", "human"):
        return Row(measured, figures)
    return Row(measured, figures, "", f"{MANOR_KILOBYTES} kB", max(sizes) <= MANOR_KILOBYTES)


def measure(run: Run) -> Iterator[Row]:
    seeds = run.seeds(CLICKS)
    with_bots = [name for name in LISTED_GAMES if spec_of(name).game.seat_counts[0] > 1]
    cases = [(name, "human") for name in LISTED_GAMES] + [(name, "easy") for name in with_bots]
    yield from run.map(partial(row, seeds[0], len(seeds)), cases)
