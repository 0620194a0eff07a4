"""What a game's table and an editor's bench share: a board that follows a session, with undo, saving and language."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

import ipywidgets as ipw

from solvers.game import State, View
from tutor.games.presenter import Presenter
from tutor.session import Session, Step
from tutor.widgets.keeping import Keeping
from tutor.widgets.parts import Kit, close_tree
from tutor.widgets.stage import Stage


class SessionScreen(ABC, Generic[State, View]):
    """A subclass makes its own controls, and then calls `_lay_out`."""

    def __init__(
        self, presenter: Presenter[State, View], session: Session[State, View], *, offers_last: bool = False
    ) -> None:
        self._session = session
        self.stage = Stage(presenter, session)
        self.kit = kit = Kit(session.words, self.stage.guarded)
        self._undo = kit.button("button-undo", session.undo, repeats=True)
        self._redo = kit.button("button-redo", session.redo, repeats=True)
        self._language = kit.language_button(lambda words: session.speak(words))
        self._keeping = Keeping(self.stage, kit, offers_last=offers_last)

    def close(self) -> None:
        with self._session.lock:
            self._session.listeners.remove(self._update)
            self._stop()
            self._keeping.close()
            close_tree(self.root)

    def _lay_out(self, *children: ipw.DOMWidget) -> None:
        self.root = self.kit.screen(*children)
        self.root.add_class("tt-table")
        with self._session.lock:
            self._session.listeners.append(self._update)
            self._update([])

    def _update(self, added: Sequence[Step[State]]) -> None:
        self.kit.speak(self._session.words)
        self._draw(added)
        self._undo.disabled, self._redo.disabled = not self._session.can_undo, not self._session.undone

    @abstractmethod
    def _draw(self, added: Sequence[Step[State]]) -> None:
        """Catch up with the session."""

    @abstractmethod
    def _stop(self) -> None:
        """Drop every job that is running."""
