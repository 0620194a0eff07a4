"""What every screen with a board shares."""

import ipywidgets as ipw

from tutor.core.translation import Translator
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer
from tutor.ui.widgets.board import BoardWidget
from tutor.ui.widgets.controls import Controls, close_tree
from tutor.ui.widgets.save_controls import SaveControls


class BoardScreen(Observer):
    """A subclass makes its own controls, and then calls `_lay_out`."""

    def __init__(self, controller: BoardController) -> None:
        self.controller = controller
        self.controls = Controls(controller.session.translator, controller.guarded)
        self.board = BoardWidget(controller)
        self._language_button = self.controls.language_button(self._set_language)

    def screen_changed(self) -> None:
        self.controls.set_language(self.controller.session.translator)

    def close(self) -> None:
        with self.controller.lock:
            self.controller.close()
            close_tree(self.root)

    def _lay_out(self, *children: ipw.DOMWidget) -> None:
        self.root = self.controls.screen(*children)
        self.root.add_class("tt-table")
        self.controller.observe(self)
        self.controller.refresh()

    def _set_language(self, translator: Translator) -> None:
        self.controller.session.set_language(translator)


class SessionScreen(BoardScreen):
    """The board of a game or an editor, whose moves can be undone and saved."""

    def __init__(self, controller: BoardController, *, offers_resume: bool = False) -> None:
        super().__init__(controller)
        self._session = session = controller.session
        self._undo = self.controls.button("button-undo", session.undo, repeats=True)
        self._redo = self.controls.button("button-redo", session.redo, repeats=True)
        self._saving = SaveControls(controller, self.controls, offers_resume=offers_resume)

    def screen_changed(self) -> None:
        super().screen_changed()
        self._undo.disabled, self._redo.disabled = not self._session.can_undo, not self._session.undone
