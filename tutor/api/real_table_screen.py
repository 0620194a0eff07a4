"""The object that `tutor.real_table` returns."""

from typing import Any

import ipywidgets as ipw

from tutor.api.real_table_game import RealTableGame
from tutor.core import registry
from tutor.core.session import Session
from tutor.core.translation import Translator, translated_errors
from tutor.learn.real_table.mode_sessions import ModeSessions
from tutor.ui import kernel
from tutor.ui.screens.real_table import RealTableScreen
from tutor.ui.widgets.controls import Controls


class LiveRealTable:
    """`resumed` is a loaded game of one of the modes, to go on with. Widgets are made when they are first needed."""

    def __init__(self, game_name: str, translator: Translator, resumed: Session[Any, Any] | None = None) -> None:
        with translated_errors(translator):
            name = registry.game_named(game_name)
        self._sittings = ModeSessions(name, translator, resumed)
        self._games: dict[str, RealTableGame] = {}
        self._frame: RealTableScreen | None = None

    @property
    def game(self) -> RealTableGame:
        """The open mode's game. Dice and cards are moves of it, such as "roll 4"."""
        mode = self._sittings.mode
        return self._games.setdefault(mode.name, RealTableGame(mode.presenter, self._sittings.session))

    @property
    def root(self) -> ipw.VBox:
        return self._shown().root

    @property
    def controls(self) -> Controls:
        return self._shown().controls

    def close(self) -> None:
        """Take it off the screen, and free its widgets. Each mode's game goes on."""
        if self._frame:
            self._frame.close()
            self._frame = None

    def __repr__(self) -> str:
        return repr(self.game)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        kernel.shown(self)
        return {**self.root._repr_mimebundle_(), "image/svg+xml": self.game._repr_svg_(), "text/plain": repr(self)}

    def _shown(self) -> RealTableScreen:
        self._frame = self._frame or RealTableScreen(self._sittings)
        return self._frame
