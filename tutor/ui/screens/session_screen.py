"""What a game's table and an editor's bench share: a board that follows a session, with undo, saving and language."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

import ipywidgets as ipw

from solvers.core.game import State, View
from tutor.core.presenter import Presenter
from tutor.core.session import Session, Step
from tutor.ui.controller.board import BoardController
from tutor.ui.widgets.controls import Controls, close_tree
from tutor.ui.widgets.save_controls import SaveControls


class SessionScreen(ABC, Generic[State, View]):
    """A subclass makes its own controls, and then calls `_lay_out`."""

    def __init__(
        self, presenter: Presenter[State, View], session: Session[State, View], *, offers_last: bool = False
    ) -> None:
        self._session = session
        self.stage = BoardController(presenter, session)
        self.controls = controls = Controls(session.translator, self.stage.guarded)
        self._undo = controls.button("button-undo", session.undo, repeats=True)
        self._redo = controls.button("button-redo", session.redo, repeats=True)
        self._language = controls.language_button(lambda translator: session.set_language(translator))
        self._keeping = SaveControls(self.stage, controls, offers_last=offers_last)

    def close(self) -> None:
        with self._session.lock:
            self._session.listeners.remove(self._update)
            self._stop()
            self._keeping.close()
            close_tree(self.root)

    def _lay_out(self, *children: ipw.DOMWidget) -> None:
        self.root = self.controls.screen(*children)
        self.root.add_class("tt-table")
        with self._session.lock:
            self._session.listeners.append(self._update)
            self._update([])

    def _update(self, added: Sequence[Step[State]]) -> None:
        self.controls.set_language(self._session.translator)
        self._draw(added)
        self._undo.disabled, self._redo.disabled = not self._session.can_undo, not self._session.undone

    @abstractmethod
    def _draw(self, added: Sequence[Step[State]]) -> None:
        """Catch up with the session."""

    @abstractmethod
    def _stop(self) -> None:
        """Drop every job that is running."""
