"""The row of modes over the board of the one that is open."""

import itertools
from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as ipw

from tutor import games, origins
from tutor.companion.bench import Bench
from tutor.companion.handle import RealHandle
from tutor.companion.variants import EditorPresenter, Mode
from tutor.locale import Words, phrase, worded
from tutor.session import HUMAN, Origin, Session
from tutor.widgets import kernel
from tutor.widgets.parts import Kit, close_tree, row, switch
from tutor.widgets.question import Question
from tutor.widgets.table import Table


class Companion:
    """`resumed` is a loaded game of one of the modes, to go on with."""

    def __init__(self, game_name: str, words: Words, resumed: Session[Any, Any] | None = None) -> None:
        with worded(words):
            self._name = games.game_named(game_name)
        self._modes = {mode.name: mode for mode in games.modes_of(self._name)}
        self._sessions: dict[str, Session[Any, Any]] = {}
        self._listeners: dict[str, Callable[[object], None]] = {}
        self._clock = itertools.count(1)
        self._changed = dict.fromkeys(self._modes, 0)  # when the position that each mode holds was made
        self._board: Table[Any, Any] | Bench[Any] | None = None
        self.kit = kit = Kit(words, self._guarded)
        self._question = Question(kit)
        self._buttons = {
            name: kit.button(f"companion-{self._name}-{name}", partial(self._enter, name)) for name in self._modes
        }
        for button in self._buttons.values():
            button.add_class("tt-toggle")
        self._note = kit.note(lambda _: "")
        afresh = kit.button("companion-afresh", lambda: self._question.ask("companion-ask", self._begin_again))
        self._holder = ipw.VBox()
        self.root = kit.screen(row(*self._buttons.values(), afresh), self._note, self._question.root, self._holder)
        self.root.add_class("tt-table")
        self._mode = next(mode for mode in self._modes.values() if not resumed or resumed.game is mode.presenter.game)
        if resumed:
            self._keep(self._mode, resumed)
            self._changed[self._mode.name] = next(self._clock)
        self._enter(self._mode.name)

    @property
    def game(self) -> RealHandle:
        """The open mode's game. Dice and cards are moves of it, such as "roll 4"."""
        return RealHandle(self._mode.presenter, self._session)

    def close(self) -> None:
        self._take_down()
        while self._listeners:
            name, heard = self._listeners.popitem()
            self._sessions[name].listeners.remove(heard)
        close_tree(self.root)

    def __repr__(self) -> str:
        return repr(self.game)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        kernel.listen()
        return {**self.root._repr_mimebundle_(), "image/svg+xml": self.game._repr_svg_(), "text/plain": repr(self)}

    @property
    def _session(self) -> Session[Any, Any]:
        return self._sessions[self._mode.name]

    def _guarded(self, action: Callable[[], object]) -> None:
        if self._board:
            self._board.stage.guarded(action)

    def _enter(self, name: str) -> None:
        """A position that the mode refuses leaves everything as it was."""
        mode = self._modes[name]
        game, newest = mode.presenter.game, max((name, *mode.takes), key=self._changed.__getitem__)
        if newest != name:
            self._begin(mode, origins.from_position(game, mode.carried(self._sessions[newest]), None, 0))
            self._changed[name] = self._changed[newest]
        elif name not in self._sessions:
            self._begin(mode, origins.from_set_up(game, [HUMAN] * game.seat_counts[0], {}, 0))
            self._changed[name] = 0
        self._show(mode)

    def _begin_again(self) -> None:
        """With the same players and options."""
        session = self._session
        options = session.game.options(session.state)
        session.restart(origins.from_set_up(session.game, session.origin.players, options, 0))

    def _begin(self, mode: Mode, origin: Origin[Any]) -> None:
        """A mode keeps one session, so that a handle on it stays good."""
        if mode.name not in self._sessions:
            self._keep(mode, Session(mode.presenter.game, mode.presenter.bots, origin, self.kit.words))
            self._sessions[mode.name].run_on()
        else:
            self._sessions[mode.name].speak(self.kit.words)
            self._sessions[mode.name].restart(origin)

    def _keep(self, mode: Mode, session: Session[Any, Any]) -> None:
        revision = session.revision

        def heard(_: object) -> None:
            nonlocal revision
            self.kit.speak(session.words)
            if revision != session.revision:
                revision, self._changed[mode.name] = session.revision, next(self._clock)
                self._question.drop()

        session.listeners.append(heard)
        self._sessions[mode.name], self._listeners[mode.name] = session, heard

    def _show(self, mode: Mode) -> None:
        self._take_down()
        self._question.drop()
        self._mode, presenter = mode, mode.presenter
        self._session.speak(self.kit.words)
        if isinstance(presenter, EditorPresenter):
            self._board = (presenter.bench or Bench)(presenter, self._session)
        else:
            self._board = Table(presenter, self._session, plain=True)
        self._holder.children = [self._board.root]
        self.kit.text(self._note, "value", phrase(f"companion-{self._name}-{mode.name}-note"))
        for name, button in self._buttons.items():
            button.button_style = "primary" if name == mode.name else ""
            switch(button, name == mode.name)
        self.kit.announce(self._note.value)

    def _take_down(self) -> None:
        if self._board:
            self._holder.children = []
            self._board.close()
            self._board = None
