"""A game of one of the modes, as `tutor.load` returns it."""

from functools import cached_property
from typing import Any

from tutor.api.live_game import LiveGame


class RealTableGame(LiveGame[Any, Any]):
    """It shows as the companion, open at its mode."""

    @cached_property
    def _companion(self) -> Any:
        """It outlasts its widgets, so that the other modes keep their positions."""
        from tutor.api.real_table_screen import LiveRealTable  # which itself hands out handles

        return LiveRealTable(self._session.game.name, self._session.translator, self._session)

    def _shown(self) -> Any:
        self._table = self._companion
        return self._table


HANDLE = RealTableGame
