"""The first screen: start a game, or open a file from the notebook's folder."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import ipywidgets as ipw

from solvers.errors import TutorError
from tutor import entry
from tutor.drawing import el
from tutor.games import GAMES
from tutor.handle import Handle
from tutor.locale import Words, phrase
from tutor.widgets.board import STATIC
from tutor.widgets.parts import Kit, close_tree, row, show


class Menu:
    """`game` is the game that is open, or None."""

    def __init__(self, words: Words) -> None:
        self.game: Handle[Any, Any] | None = None
        self._kit = kit = Kit(words, self._guarded)
        self._open: dict[str, Handle[Any, Any]] = {}
        self._files = kit.named(ipw.Dropdown(), phrase("home-file"))
        self._opener = row(self._files, kit.button("button-open", self._load))
        self._trouble = kit.note(lambda _: "")
        heading = kit.text(ipw.HTML(), "value", lambda words: _blurb("h2", words("home-title"), words("home-lead")))
        switch = kit.button("button-language", lambda: kit.speak(kit.words.other))
        self._choices = ipw.VBox([heading, row(*map(self._tile, GAMES)), row(self._opener, switch), self._trouble])
        self._return = row(kit.button("button-home", self._go_home))
        self._seat = ipw.VBox()
        style = ipw.HTML(f"<style>{(STATIC / 'menu.css').read_text(encoding='utf-8')}</style>")
        show(style, False)
        self._root = ipw.VBox([style, self._choices, self._return, self._seat])
        self._go_home()

    def close(self) -> None:
        """Take the menu and its games off the screen, and free them."""
        self._seat.children = []
        for game in self._open.values():
            game.close()
        close_tree(self._root)

    def __repr__(self) -> str:
        words = self._kit.words
        lines = (f'tutor.play("{game}")  {words(f"{game}-title")}' for game in GAMES)
        return "\n".join([words("home-title"), *lines])

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return {**self._root._repr_mimebundle_(), "text/plain": repr(self)}

    def _tile(self, game: str) -> ipw.VBox:
        kit = self._kit
        blurb = kit.text(ipw.HTML(), "value", lambda words: _blurb("h3", words(f"{game}-title"), words(f"{game}-goal")))
        tile = ipw.VBox([blurb, kit.button(f"{game}-play", lambda: self._play(game), "primary")])
        tile.add_class("tt-tile")
        return tile

    def _guarded(self, action: Callable[[], object]) -> None:
        self._trouble.value = ""
        try:
            action()
        except TutorError as error:
            self._trouble.value = self._kit.words.refusal(error)
        except Exception as error:
            self._trouble.value = self._kit.words("unexpected-error", cause=repr(error))

    def _play(self, game: str) -> None:
        """A game that was left for the menu goes on where it was."""
        self._sit(game, self._open.get(game) or entry.play(game))

    def _load(self) -> None:
        name = self._files.value
        self._sit(name, self._open.get(name) or entry.load(name, lang=self._kit.words.lang))

    def _sit(self, name: str, game: Handle[Any, Any]) -> None:
        self.game = self._open[name] = game
        game.lang = self._kit.words.lang
        self._seat.children = [game._shown().root]
        show(self._choices, False)
        show(self._return, True)

    def _go_home(self) -> None:
        if self.game:
            self._kit.speak(self.game._session.words)
        self.game, self._seat.children = None, []
        self._files.options = sorted(file.name for file in Path().iterdir() if file.suffix in (".json", ".toml"))
        self._files.index = 0 if self._files.options else None
        show(self._opener, bool(self._files.options))
        show(self._choices, True)
        show(self._return, False)


def _blurb(heading: str, title: str, text: str) -> str:
    return str(el("div", "tt-blurb", el(heading, "", title), el("p", "", text)))
