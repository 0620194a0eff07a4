"""The calls on one position at the documented limits, and the memory that closed games leave. It needs Linux."""

import gc
import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tutor
from benchmarks.figures import Row, timed
from benchmarks.run import Run
from tests.support import extremes
from tutor.core.registry import LISTED_GAMES

TITLE = "At the limits"
MOST_SECONDS = 3
GAMES = 100
SETTLED_AFTER = 50  # games; by then the caches of fixed size are full
MOST_GROWTH = 10  # megabytes

POSITIONS: dict[str, Callable[[], Any]] = {
    "Mammoth lab, 99 turns and 768 cards": extremes.longest_mammoth_game,
    "Manor, 3,000 traps, before the roll": extremes.among_3000_traps,
    "Manor, 3,000 traps, a double six": lambda: {**extremes.among_3000_traps(), "roll": [6, 6]},
    "Chests, 48 models that charge 24″": extremes.crowded_table,
}
CALLS: dict[str, Callable[[Any], object]] = {
    "show": lambda game: game._repr_mimebundle_(),
    "legal_moves": lambda game: game.legal_moves(),
    "hint": lambda game: game.hint(),
    "what_if": lambda game: game.what_if(game.legal_moves()[0]),
    "solve(1)": lambda game: game.solve(1),
    "code": lambda game: game.code(),
    "odds": lambda game: game.odds(),
}


def time_call(name_and_call: tuple[str, str]) -> float:
    """Each in a process of its own, with nothing warm: the call's imports count."""
    name, call = name_and_call
    game = tutor.load(POSITIONS[name]())
    return timed(partial(CALLS[call], game))[1]


def resident_megabytes() -> float:
    gc.collect()
    (size,) = re.findall(r"VmRSS:\s+(\d+) kB", Path("/proc/self/status").read_text())
    return int(size) * 1024 / 1e6


def memory_row(name: str) -> Row:
    sizes = []
    for number in range(1, GAMES + 1):
        game = tutor.load(extremes.game_of_its_own(name, number))
        game._repr_mimebundle_()
        game.play(game.hint().move)
        game.close()
        if number in (SETTLED_AFTER, GAMES):
            sizes.append(resident_megabytes())
    measure = f"{name.title()}: memory after {SETTLED_AFTER} and after {GAMES} closed games"
    return Row(
        measure, f"{sizes[0]:.0f} MB; {sizes[1]:.0f} MB", "", f"+{MOST_GROWTH} MB", sizes[1] - sizes[0] <= MOST_GROWTH
    )


def measure(run: Run) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        os.environ["TABLETOP_TUTOR_HOME"] = folder
        for name in POSITIONS:
            calls = [call for call in CALLS if call != "odds" or name.startswith("Chests")]
            seconds = {call: run.map(time_call, [(name, call)])[0] for call in calls}
            figures = "; ".join(f"{call} {taken:.1f} s" for call, taken in seconds.items())
            yield Row(name, figures, "", f"{MOST_SECONDS} s", max(seconds.values()) <= MOST_SECONDS)
        for game in LISTED_GAMES:
            yield from run.map(memory_row, [game])
