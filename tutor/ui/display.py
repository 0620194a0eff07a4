"""Something that a notebook shows. Its screen is made when it is shown, freed when it is closed, and can come back."""

from collections.abc import Callable
from typing import Any

from tutor.core.translation import Translator
from tutor.ui import kernel
from tutor.ui.app import App
from tutor.ui.controller.board import SCREEN_LOCK
from tutor.ui.open_games import OpenGames
from tutor.ui.widgets.screen import ScreenWidget

Output = dict[str, Any] | tuple[dict[str, Any], dict[str, Any]]
"""By media type, with its metadata if there is any."""


class Display:
    """`open_first` opens its page. The user may then go anywhere, and their games and language outlast the screen."""

    def __init__(
        self,
        translator: Translator,
        open_first: Callable[[App], None],
        *,
        follows_user: bool = False,
        follows_links: bool = False,
    ) -> None:
        self._translator, self._open_first, self._follows_user = translator, open_first, follows_user
        self._follows_links = follows_links
        self._widget: ScreenWidget | None = None
        self._first_page = 0  # its number
        self.games = OpenGames()

    @property
    def translator(self) -> Translator:
        return self._widget.app.translator if self._widget else self._translator

    @property
    def widget(self) -> ScreenWidget:
        if not self._widget:
            app = App(self.games, self._translator, self._open_first, follows_user=self._follows_user)
            app.follows_links = self._follows_links
            self._widget, self._first_page = ScreenWidget(app), app.page_number
        return self._widget

    def return_to_first_page(self) -> None:
        """If the user has gone to another."""
        app = self.widget.app
        with SCREEN_LOCK:
            if app.page_number != self._first_page:
                self._open_first(app)
                self._first_page = app.page_number

    def show(self, static_forms: dict[str, str]) -> Output:
        """A cell's output: the widget, and the forms for a notebook that is read without a kernel."""
        kernel.shown(self)
        data, metadata = self.widget.output()
        return (data | static_forms, metadata) if metadata else data | static_forms

    def close(self) -> None:
        if self._widget:
            self._translator = self.translator
            self._widget.close()
            self._widget = None
