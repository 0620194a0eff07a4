"""The sessions of one real table, one for each mode that has been entered. They outlast its widgets."""

import itertools
from typing import Any

from tutor.core import autosave, new_game, registry
from tutor.core.session import HUMAN, GameSetup, Session
from tutor.core.spec import Mode
from tutor.core.translation import Translator


class ModeSessions:
    """`resumed` is a loaded game of one of the modes, to go on with. `mode` is the one that is open."""

    def __init__(self, game: str, translator: Translator, resumed: Session[Any, Any] | None = None) -> None:
        self.game = game
        self.translator = translator
        self.modes = registry.modes_of(game)
        self._sessions: dict[str, Session[Any, Any]] = {}
        self._clock = itertools.count(1)
        self._changed = dict.fromkeys(self.modes, 0)  # when the position that each mode holds was made
        self.mode = next(mode for mode in self.modes.values() if not resumed or resumed.mode == mode.name)
        if resumed:
            self._add_session(self.mode, resumed)
            self._changed[self.mode.name] = next(self._clock)
        self.enter(self.mode.name)

    @property
    def session(self) -> Session[Any, Any]:
        return self._sessions[self.mode.name]

    def enter(self, name: str) -> None:
        """A position that the mode refuses leaves everything as it was."""
        mode = self.modes[name]
        game, newest = mode.spec.game, max((name, *mode.takes_over), key=self._changed.__getitem__)
        if newest != name:
            self._begin(mode, new_game.from_position(game, mode.position_from(self._sessions[newest]), None, 0))
            self._changed[name] = self._changed[newest]
        elif name not in self._sessions:
            self._begin(mode, new_game.from_set_up(game, [HUMAN] * game.seat_counts[0], {}, 0))
            self._changed[name] = 0
        self.mode = mode
        if self.session.translator is not self.translator:
            self.session.set_language(self.translator)

    def begin_again(self) -> None:
        """With the same players and options."""
        session = self.session
        options = session.game.options(session.state)
        session.restart(new_game.from_set_up(session.game, session.setup.players, options, 0))

    def _begin(self, mode: Mode, setup: GameSetup[Any]) -> None:
        """A mode keeps one session, so that a `LiveGame` of it stays valid."""
        if mode.name not in self._sessions:
            self._add_session(mode, mode.spec.new_session(setup, self.translator))
            self._sessions[mode.name].advance()
        else:
            self._sessions[mode.name].set_language(self.translator)
            self._sessions[mode.name].restart(setup)

    def _add_session(self, mode: Mode, session: Session[Any, Any]) -> None:
        revision = session.revision

        def note_change(_: object) -> None:
            nonlocal revision
            self.translator = session.translator
            if revision != session.revision:
                revision, self._changed[mode.name] = session.revision, next(self._clock)

        session.listeners.append(note_change)
        autosave.Autosaver.of(session)
        self._sessions[mode.name] = session
