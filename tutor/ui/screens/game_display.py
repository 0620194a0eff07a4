"""Chooses the screen for a game that has been opened."""

from functools import partial

from tutor.core.loading import OpenGame
from tutor.learn.real_table.mode_sessions import ModeSessions
from tutor.ui.display import Display, Screen
from tutor.ui.screens.game import GameScreen
from tutor.ui.screens.real_table import RealTableScreen


def game_display(game: OpenGame) -> Display[Screen]:
    """A game of a real-table mode shows as the whole real table, open at that mode."""
    spec, session = game
    if spec.mode:
        return Display(partial(RealTableScreen, ModeSessions(spec.name, session.translator, session)))
    return Display(partial(GameScreen, spec, session))
