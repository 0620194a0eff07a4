"""The row of modes over the board of the one that is open."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as ipw

from tutor.companion.bench import Bench
from tutor.companion.sittings import Sittings
from tutor.companion.variants import EditorPresenter
from tutor.locale import phrase
from tutor.widgets.parts import Kit, close_tree, row, switch
from tutor.widgets.question import Question
from tutor.widgets.session_screen import SessionScreen
from tutor.widgets.table import Table


class Frame:
    def __init__(self, sittings: Sittings) -> None:
        self._sittings = sittings
        self.kit = kit = Kit(sittings.words, self._guarded)
        self._question = Question(kit)
        self.buttons = {
            name: kit.button(f"companion-{sittings.game}-{name}", partial(self._enter, name)) for name in sittings.modes
        }
        for button in self.buttons.values():
            button.add_class("tt-toggle")
        self._note = kit.note(lambda _: "")
        afresh = kit.button("companion-afresh", lambda: self._question.ask("companion-ask", sittings.begin_again))
        self._holder = ipw.VBox()
        self.root = kit.screen(row(*self.buttons.values(), afresh), self._note, self._question.root, self._holder)
        self.root.add_class("tt-table")
        self.board = self._open_board()
        sittings.on_change = self._heard

    def close(self) -> None:
        self._sittings.on_change = None
        self._take_down()
        close_tree(self.root)

    def _guarded(self, action: Callable[[], object]) -> None:
        self.board.stage.guarded(action)

    def _heard(self, moved: bool) -> None:
        self.kit.speak(self._sittings.words)
        if moved:
            self._question.drop()

    def _enter(self, name: str) -> None:
        self._sittings.enter(name)
        self._question.drop()
        self._take_down()
        self.board = self._open_board()

    def _open_board(self) -> SessionScreen[Any, Any]:
        mode, session = self._sittings.mode, self._sittings.session
        board: SessionScreen[Any, Any]
        if isinstance(mode.presenter, EditorPresenter):
            board = (mode.presenter.bench or Bench)(mode.presenter, session)
        else:
            board = Table(mode.presenter, session, plain=True)
        self._holder.children = [board.root]
        self.kit.text(self._note, "value", phrase(f"companion-{self._sittings.game}-{mode.name}-note"))
        for name, button in self.buttons.items():
            button.button_style = "primary" if name == mode.name else ""
            switch(button, name == mode.name)
        self.kit.announce(self._note.value)
        return board

    def _take_down(self) -> None:
        if self._holder.children:
            self._holder.children = []
            self.board.close()
