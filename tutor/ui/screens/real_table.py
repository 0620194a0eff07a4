"""A real table on the screen: the row of modes, over the board of the one that is open."""

from functools import partial

import ipywidgets as ipw

from tutor.core.jobs import Callback
from tutor.core.translation import message
from tutor.learn.real_table.mode_sessions import ModeSessions
from tutor.learn.real_table.variants import Editor
from tutor.ui.screens.board_screen import SessionScreen
from tutor.ui.screens.editor import EditorScreen
from tutor.ui.screens.game import GameScreen
from tutor.ui.widgets.controls import Controls, close_tree, row, switch


class RealTableScreen:
    def __init__(self, sessions: ModeSessions) -> None:
        self._sessions = sessions
        self.controls = controls = Controls(sessions.translator, self._guarded)
        self.mode_buttons = {
            name: controls.button(f"companion-{sessions.game}-{name}", partial(self._enter, name))
            for name in sessions.modes
        }
        for button in self.mode_buttons.values():
            button.add_class("tt-toggle")
        self._note = controls.note(lambda _: "")
        self._content = ipw.VBox()
        start_afresh = controls.button("companion-afresh", self._ask_to_begin_again)
        self.root = controls.screen(row(*self.mode_buttons.values(), start_afresh), self._note, self._content)
        self.root.add_class("tt-table")
        self.mode_screen = self._open_mode()

    def close(self) -> None:
        self._close_mode()
        close_tree(self.root)

    def _guarded(self, action: Callback) -> None:
        self.mode_screen.controller.guarded(action)

    def _ask_to_begin_again(self) -> None:
        self.mode_screen.controller.ask("companion-ask", self._sessions.begin_again)

    def _enter(self, name: str) -> None:
        self._sessions.enter(name)
        self._close_mode()
        self.mode_screen = self._open_mode()

    def _open_mode(self) -> SessionScreen:
        mode, session, game = self._sessions.mode, self._sessions.session, self._sessions.mode.spec.game
        screen = EditorScreen(mode, game, session) if isinstance(game, Editor) else GameScreen(mode.spec, session)
        screen.controls.on_language = self.controls.set_language
        self._content.children = [screen.root]
        self.controls.text(self._note, "value", message(f"companion-{self._sessions.game}-{mode.name}-note"))
        for name, button in self.mode_buttons.items():
            button.button_style = "primary" if name == mode.name else ""
            switch(button, name == mode.name)
        self.controls.announce(self._note.value)
        return screen

    def _close_mode(self) -> None:
        if self._content.children:
            self._content.children = []
            self.mode_screen.close()
