"""The two ways in which a feature takes part in a board: it observes the controller, or it handles the moves."""

from collections.abc import Sequence
from typing import Any, Protocol

from tutor.core.session import Session, Step


class Observer:
    """The controller calls these with the lock held. Override the ones that matter."""

    def position_changed(self, added: Sequence[Step[Any]]) -> None:
        """After a move, an undo or a new game. `added` are the steps that were played."""

    def selection_changed(self) -> None:
        """After the user has selected something, or lifted the cover."""

    def screen_changed(self) -> None:
        """After each change, once `controller.screen` is up to date."""

    def closed(self) -> None:
        """The board is going away: stop any work."""


class MoveHandler(Protocol):
    """What a move on the board does. It is played (`PlayMoves`), previewed (`WhatIfMode`) or judged (`Practice`)."""

    @property
    def accepts_moves(self) -> bool: ...

    def handle(self, move: str) -> None: ...


class PlayMoves:
    accepts_moves = True

    def __init__(self, session: Session[Any, Any]) -> None:
        self._session = session

    def handle(self, move: str) -> None:
        self._session.play(move)
