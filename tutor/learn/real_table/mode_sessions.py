"""The sessions of one real table, one for each mode that has been entered. They outlast its screen."""

import itertools
from typing import Any

from solvers.core.errors import TutorError
from solvers.core.game import Document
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
        self._taken_from: dict[str, tuple[str, int]] = {}  # which mode's position each began with, and of when
        self._entered_with: tuple[Any, int] = (None, 0)  # the open mode's state, and when that was made
        self.mode = next(mode for mode in self.modes.values() if not resumed or resumed.mode == mode.name)
        if resumed:
            self._add_session(self.mode, resumed)
            self._changed[self.mode.name] = next(self._clock)
        self.enter(self.mode.name)

    @property
    def session(self) -> Session[Any, Any]:
        return self._sessions[self.mode.name]

    @property
    def has_game_under_way(self) -> bool:
        """Whether moves have been entered in the first mode."""
        session = self._sessions.get(next(iter(self.modes)))
        return session is not None and session.can_undo

    def holds(self, session: Session[Any, Any]) -> bool:
        return session in self._sessions.values()

    def would_lose_work(self, name: str) -> bool:
        """Whether entering a mode would put another mode's position in place of moves that were entered in it."""
        own, source = self._sessions.get(name), self._source_of(name)
        if own is None or source is None:
            return False
        return own.can_undo and self._taken_from.get(source) != (name, self._changed[name])

    def enter(self, name: str, *, keeps_own: bool = False) -> None:
        """A position that the mode refuses leaves everything as it was."""
        mode = self.modes[name]
        game, source = mode.spec.game, self._source_of(name)
        if source and keeps_own:
            self._changed[name] = self._changed[source]
        elif source:
            self._begin(mode, new_game.from_position(game, mode.position_from(self._sessions[source]), None, 0))
            self._changed[name], self._taken_from[name] = self._changed[source], (source, self._changed[source])
        elif name not in self._sessions:
            self._begin(mode, self._first_setup(mode))
            self._changed[name] = 0
        self.mode = mode
        self._entered_with = self.session.state, self._changed[name]
        if self.session.translator is not self.translator:
            self.session.set_language(self.translator)

    def begin_again(self) -> None:
        """With the same players and options."""
        session = self.session
        options = session.game.options(session.state)
        session.restart(new_game.from_set_up(session.game, session.setup.players, options, 0))

    def play_with(self, options: Document) -> None:
        """Open the first mode, at the start of a game with these options. A game that it held keeps its file."""
        mode = next(iter(self.modes.values()))
        game = mode.spec.game
        setup = new_game.from_set_up(game, [HUMAN] * game.seat_counts[0], options, 0)
        if self.has_game_under_way:
            autosave.Autosaver.of(self._sessions[mode.name]).start_new_file()
        self._begin(mode, setup)
        self._changed[mode.name] = next(self._clock)
        self.enter(mode.name)

    def _source_of(self, name: str) -> str | None:
        """The mode whose position is newer than this one's own, of those that it takes over."""
        newest = max((name, *self.modes[name].takes_over), key=self._changed.__getitem__)
        return None if newest == name else newest

    def _first_setup(self, mode: Mode) -> GameSetup[Any]:
        game = mode.spec.game
        for source in filter(None, map(self._sessions.get, mode.begins_from)):
            try:
                return new_game.from_position(game, mode.position_from(source), None, 0)
            except TutorError:
                continue
        return new_game.from_set_up(game, [HUMAN] * game.seat_counts[0], mode.first_options, 0)

    def _begin(self, mode: Mode, setup: GameSetup[Any]) -> None:
        """A mode keeps one session, so that a `LiveGame` of it stays valid. A game that is replaced keeps its file."""
        if session := self._sessions.get(mode.name):
            if self.would_lose_work(mode.name):
                autosave.Autosaver.of(session).start_new_file()
            session.set_language(self.translator)
            session.restart(setup)
        else:
            self._add_session(mode, mode.spec.new_session(setup, self.translator))
            self._sessions[mode.name].advance()

    def _add_session(self, mode: Mode, session: Session[Any, Any]) -> None:
        revision = session.revision

        def note_change(_: object) -> None:
            """An edit that is undone is no change."""
            nonlocal revision
            self.translator = session.translator
            if revision != session.revision:
                state, when = self._entered_with
                is_back = mode is self.mode and session.state == state
                revision, self._changed[mode.name] = session.revision, when if is_back else next(self._clock)

        session.listeners.append(note_change)
        autosave.Autosaver.of(session)
        self._sessions[mode.name] = session
