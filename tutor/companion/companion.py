"""The object that `tutor.real_table` returns."""

from typing import Any

import ipywidgets as ipw

from tutor import games
from tutor.companion.frame import Frame
from tutor.companion.handle import RealHandle
from tutor.companion.sittings import Sittings
from tutor.locale import Words, worded
from tutor.session import Session
from tutor.widgets import kernel
from tutor.widgets.parts import Kit


class Companion:
    """`resumed` is a loaded game of one of the modes, to go on with. Widgets are made when they are first needed."""

    def __init__(self, game_name: str, words: Words, resumed: Session[Any, Any] | None = None) -> None:
        with worded(words):
            name = games.game_named(game_name)
        self._sittings = Sittings(name, words, resumed)
        self._games: dict[str, RealHandle] = {}
        self._frame: Frame | None = None

    @property
    def game(self) -> RealHandle:
        """The open mode's game. Dice and cards are moves of it, such as "roll 4"."""
        mode = self._sittings.mode
        return self._games.setdefault(mode.name, RealHandle(mode.presenter, self._sittings.session))

    @property
    def root(self) -> ipw.VBox:
        return self._shown().root

    @property
    def kit(self) -> Kit:
        return self._shown().kit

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

    def _shown(self) -> Frame:
        self._frame = self._frame or Frame(self._sittings)
        return self._frame
