"""The object that `tutor.real_table` returns."""

from functools import partial
from typing import Any

import ipywidgets as ipw

from tutor.api.live_game import LiveGame, live_game
from tutor.core.loading import OpenGame
from tutor.core.translation import Translator
from tutor.learn.real_table.mode_sessions import ModeSessions
from tutor.ui.display import Display
from tutor.ui.screens.real_table import RealTableScreen


class LiveRealTable:
    """Help with a game at a real table. In a notebook it shows as a row of modes over a board."""

    def __init__(self, game: str, translator: Translator) -> None:
        self._sessions = ModeSessions(game, translator)
        self._display = Display(partial(RealTableScreen, self._sessions))
        self._games: dict[str, LiveGame[Any, Any]] = {}

    @property
    def game(self) -> LiveGame[Any, Any]:
        """The open mode's game. Dice and cards are moves of it, such as "roll 4"."""
        mode = self._sessions.mode
        return self._games.setdefault(mode.name, live_game(OpenGame(mode.spec, self._sessions.session)))

    @property
    def root(self) -> ipw.VBox:
        """Its outermost widget."""
        return self._display.screen.root

    def close(self) -> None:
        """Take it off the screen, and free its widgets. Each mode's game goes on."""
        self._display.close()

    def __repr__(self) -> str:
        return repr(self.game)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return self._display.show() | {"image/svg+xml": self.game._repr_svg_(), "text/plain": repr(self)}
