"""The explanations of a guided first game. Each waits on the screen until it has been read."""

from collections.abc import Sequence
from typing import Any

from tutor.core.session import Step
from tutor.learn import first_game
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer


class Guide(Observer):
    def __init__(self, board: BoardController) -> None:
        spec, session = self._spec, self._session = board.spec, board.session
        self.unread: list[str] = []  # rules
        self._met: set[str] = set()
        if first_game.is_guided(spec, session):
            self.unread = first_game.new_rules(spec, session)
            self._met = set(first_game.rules_met(spec, session, session.steps))
            board.observe(self)

    def read_one(self) -> None:
        del self.unread[:1]

    def position_changed(self, added: Sequence[Step[Any]]) -> None:
        """What has just happened comes before what the user has not read yet."""
        if not first_game.is_guided(self._spec, self._session):  # another game has been started on this board
            self.unread = []
            return
        new = [rule for rule in first_game.rules_met(self._spec, self._session, added) if rule not in self._met]
        self.unread = [*new, *self.unread]
        self._met.update(new)
