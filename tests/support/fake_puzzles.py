"""Instant stand-ins for `pack.mine_puzzle`, in a module that other processes can import."""

import os
import random
import time
from contextlib import suppress
from pathlib import Path

from solvers.core.errors import TutorError
from tutor.learn.puzzles.pack import Puzzle


def plain(game, seed, number):
    """Ids repeat often, and neighbours finish out of order."""
    draw = random.Random(f"{seed}/{number}")
    time.sleep(draw.random() / 50)
    name = f"{game}-{draw.randrange(15)}"
    return Puzzle(id=name, game=game, theme="any", grade=1, goal={"kind": "any"}, position={"number": number})


def fatal_once(game, seed, number):
    if number == 4:
        with suppress(FileExistsError):
            Path(os.environ["FAKE_PUZZLES_MARKER"]).touch(exist_ok=False)
            os._exit(9)
    return plain(game, seed, number)


def fatal(game, seed, number):
    os._exit(9)


def stuck_once(game, seed, number):
    """The first process to take number 4 gives its id, and waits to be killed."""
    if number == 4:
        with suppress(FileExistsError):
            with Path(os.environ["FAKE_PUZZLES_MARKER"]).open("x") as marker:
                marker.write(f"{os.getpid()}\n")
            time.sleep(120)
    return plain(game, seed, number)


def from_four(game, seed, number):
    assert number >= 4, "mined twice"
    return plain(game, seed, number)


def refusing(game, seed, number):
    if number == 4:
        raise TutorError("prove-trivial")
    return plain(game, seed, number)
