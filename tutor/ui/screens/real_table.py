"""The row of modes over the board of the one that is open."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as ipw

from tutor.core.translation import message
from tutor.learn.real_table.mode_sessions import ModeSessions
from tutor.learn.real_table.variants import EditorPresenter
from tutor.ui.screens.editor import EditorScreen
from tutor.ui.screens.game import GameScreen
from tutor.ui.screens.session_screen import SessionScreen
from tutor.ui.widgets.controls import Controls, close_tree, row, switch
from tutor.ui.widgets.question import Question


class RealTableScreen:
    def __init__(self, sittings: ModeSessions) -> None:
        self._sittings = sittings
        self.controls = controls = Controls(sittings.translator, self._guarded)
        self._question = Question(controls)
        self.buttons = {
            name: controls.button(f"companion-{sittings.game}-{name}", partial(self._enter, name))
            for name in sittings.modes
        }
        for button in self.buttons.values():
            button.add_class("tt-toggle")
        self._note = controls.note(lambda _: "")
        afresh = controls.button("companion-afresh", lambda: self._question.ask("companion-ask", sittings.begin_again))
        self._holder = ipw.VBox()
        self.root = controls.screen(row(*self.buttons.values(), afresh), self._note, self._question.root, self._holder)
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
        self.controls.set_language(self._sittings.translator)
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
            board = (mode.presenter.bench or EditorScreen)(mode.presenter, session)
        else:
            board = GameScreen(mode.presenter, session, plain=True)
        self._holder.children = [board.root]
        self.controls.text(self._note, "value", message(f"companion-{self._sittings.game}-{mode.name}-note"))
        for name, button in self.buttons.items():
            button.button_style = "primary" if name == mode.name else ""
            switch(button, name == mode.name)
        self.controls.announce(self._note.value)
        return board

    def _take_down(self) -> None:
        if self._holder.children:
            self._holder.children = []
            self.board.close()
