"""What the home screen knows of a game without importing it must agree with the game."""

import subprocess
import sys

import pytest

from tutor.core import covers
from tutor.core.registry import GAMES, LISTED_GAMES, spec_of


@pytest.mark.parametrize("game", GAMES)
def test_it_has_the_games_numbers_of_players(game):
    assert GAMES[game].seat_counts == spec_of(game).game.seat_counts


@pytest.mark.parametrize("game", LISTED_GAMES)
def test_the_stored_cover_is_current(game):
    """After a change to the art, `python -m docs.covers` stores it again."""
    assert covers.stored(game) == covers.drawn_afresh(game)


def test_the_home_screen_imports_no_game():
    script = "import sys, tutor; tutor.home()._repr_mimebundle_(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "tutor.ui.screens.home" in loaded
    assert [name for name in loaded if name.startswith(("tutor.games.", "numpy", "networkx"))] == []
