"""The object that `tutor.home` returns."""

from typing import Any

from tutor.api.live_game import LiveGame, live_game
from tutor.core import covers, drawing
from tutor.core.loading import OpenGame
from tutor.core.registry import LISTED_GAMES
from tutor.core.translation import Translator
from tutor.ui.app import App
from tutor.ui.display import Display, Output

_GAP = 12


class LiveHome:
    """The home screen. If it is closed and shown again, the games that were opened from it go on."""

    def __init__(self, translator: Translator, *, follows_user: bool) -> None:
        self._display = Display(translator, _open_first, follows_user=follows_user, follows_links=True)
        self._game: tuple[OpenGame, LiveGame[Any, Any]] | None = None

    @property
    def game(self) -> LiveGame[Any, Any] | None:
        """The game that is open, or None."""
        opened = self._display.games.current
        if opened and not (self._game and self._game[0] == opened):
            self._game = opened, live_game(opened)
        return self._game[1] if opened and self._game else None

    def close(self) -> None:
        """Take the home screen and its games off the screen, and free them."""
        self._display.close()

    def __repr__(self) -> str:
        translator = self._display.translator
        lines = (f'tutor.play("{game}")  {translator(f"{game}-title")}' for game in LISTED_GAMES)
        return "\n".join([translator("home-title"), *lines])

    def _repr_mimebundle_(self, **_: object) -> Output:
        return self._display.show(drawing.static_outputs(self._still_picture(), repr(self)))

    def _still_picture(self) -> str:
        """The games' covers, for a notebook that is read without a kernel."""
        translator, pitch = self._display.translator, covers.WIDTH + _GAP
        size = {"width": str(covers.WIDTH), "height": str(covers.HEIGHT)}
        tiles = [
            drawing.at(
                n * pitch,
                0,
                drawing.element("image", key="", href=drawing.data_address(covers.stored(game)), **size),
                drawing.label("tt-title", covers.WIDTH / 2, covers.HEIGHT + 28, translator(f"{game}-title")),
            )
            for n, game in enumerate(LISTED_GAMES)
        ]
        panel = drawing.Panel("home", len(tiles) * pitch - _GAP, covers.HEIGHT + 36, drawing.joined(tiles))
        return drawing.standalone_svg([panel], "", repr(self))


def _open_first(app: App) -> None:
    if app.games.current:
        app.open_in_own_language(app.games.current)
    else:
        app.go_home()
