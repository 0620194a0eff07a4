"""The registered games and their real-table modes, for the tests that run on each."""

import pytest

import tutor
from tests.support.positions import AT_THE_CHEST, THROUGH_A_PASSAGE
from tutor.core.registry import GAMES, modes_of, spec_of


def games_with(*capabilities):
    """The games whose spec has all of these, such as "lessons"."""
    return [game for game in GAMES if all(getattr(spec_of(game), capability) for capability in capabilities)]


MODES = [f"{game}/{mode}" for game in games_with("real_table") for mode in modes_of(game)]


def begun(name):
    """A game or a mode, such as "manor/play", with people in every seat and something to do."""
    if "/" not in name:
        return tutor.play(name, players=["human"] * spec_of(name).game.seat_counts[0], seed=1)
    position = {"manor/play": THROUGH_A_PASSAGE, "chests/play": AT_THE_CHEST}.get(name)
    seats = ["human"] * (3 if name == "chests/play" else 1)
    return tutor.load({"version": 1, "game": name, "players": seats, "seed": 0, "log": [], "position": position})


def full(*values, id=None):
    """A case of a parametrized test that runs only with --full."""
    return pytest.param(*values, marks=pytest.mark.full, id=id)
