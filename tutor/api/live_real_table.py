"""The object that `tutor.real_table` returns."""

from typing import Any

from tutor.api.live_game import LiveGame, live_game
from tutor.core import drawing
from tutor.core.loading import OpenGame
from tutor.core.translation import Translator
from tutor.ui.display import Display, Output
from tutor.ui.widgets.screen import ScreenWidget


class LiveRealTable:
    """Help with a game at a real table. In a notebook it shows as a row of modes over a board."""

    def __init__(self, game: str, translator: Translator) -> None:
        self._name = game
        self._display = Display(translator, lambda app: app.open_real_table(game))
        self._display.games.real_table(game, translator)
        self._games: dict[OpenGame, LiveGame[Any, Any]] = {}

    @property
    def game(self) -> LiveGame[Any, Any]:
        """The open mode's game. Dice and cards are moves of it, such as "roll 4"."""
        table = self._display.games.real_table(self._name, self._display.translator)
        opened = OpenGame(table.mode.spec, table.session)
        return self._games.setdefault(opened, live_game(opened))

    @property
    def root(self) -> ScreenWidget:
        """Its widget."""
        return self._display.widget

    def close(self) -> None:
        """Take it off the screen, and free its widgets. Each mode's game goes on."""
        self._display.close()

    def __repr__(self) -> str:
        return repr(self.game)

    def _repr_mimebundle_(self, **_: object) -> Output:
        self._display.return_to_first_page()
        return self._display.show(drawing.static_outputs(self.game._repr_svg_(), repr(self)))
