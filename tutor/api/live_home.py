"""The object that `tutor.home` returns."""

from typing import Any

from tutor.api.live_game import LiveGame, live_game
from tutor.core import drawing
from tutor.core.loading import OpenGame
from tutor.core.registry import LISTED_GAMES, spec_of
from tutor.core.translation import Translator
from tutor.ui.app import App
from tutor.ui.display import Display

_COVER_WIDTH, _COVER_HEIGHT, _GAP = 300, 140, 12


class LiveHome:
    """The home screen. If it is closed and shown again, the games that were opened from it go on."""

    def __init__(self, translator: Translator, *, follows_user: bool) -> None:
        self._display = Display(translator, _open_first, follows_user=follows_user)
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

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return self._display.show() | drawing.static_outputs(self._still_picture(), repr(self))

    def _still_picture(self) -> str:
        """The games' covers, for a notebook that is read without a kernel."""
        translator, specs = self._display.translator, [spec for spec in map(spec_of, LISTED_GAMES) if spec.cover]
        tiles = [
            drawing.at(
                n * (_COVER_WIDTH + _GAP),
                0,
                drawing.element("svg", "", spec.cover.get().markup, width=_COVER_WIDTH, height=_COVER_HEIGHT),
                drawing.label("tt-title", _COVER_WIDTH / 2, _COVER_HEIGHT + 28, translator(f"{spec.name}-title")),
            )
            for n, spec in enumerate(specs)
        ]
        panel = drawing.Panel(
            "home", len(specs) * (_COVER_WIDTH + _GAP) - _GAP, _COVER_HEIGHT + 36, drawing.joined(tiles)
        )
        return drawing.standalone_svg([panel], "".join(spec.renderer.style for spec in specs), repr(self))


def _open_first(app: App) -> None:
    if app.games.current:
        app.open_in_own_language(app.games.current)
    else:
        app.go_home()
