"""The object that `tutor.home` returns."""

from functools import partial
from typing import Any

from tutor.api.live_game import LiveGame, live_game
from tutor.core.registry import LISTED_GAMES
from tutor.core.translation import Translator
from tutor.ui.display import Display
from tutor.ui.screens.home import HomeGame, HomeScreen, HomeState


class LiveHome:
    """The home screen. If it is closed and shown again, the games that were opened from it go on."""

    def __init__(self, translator: Translator) -> None:
        self._state = HomeState(translator)
        self._display = Display(partial(HomeScreen, self._state))
        self._games: dict[HomeGame, LiveGame[Any, Any]] = {}

    @property
    def game(self) -> LiveGame[Any, Any] | None:
        """The game that is open, or None."""
        opened = self._state.open_game
        return opened and self._games.setdefault(opened, live_game(opened.game, opened.display))

    def close(self) -> None:
        """Take the home screen and its games off the screen, and free them."""
        self._display.close()

    def __repr__(self) -> str:
        translator = self._state.translator
        lines = (f'tutor.play("{game}")  {translator(f"{game}-title")}' for game in LISTED_GAMES)
        return "\n".join([translator("home-title"), *lines])

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return self._display.show() | {"text/plain": repr(self)}
