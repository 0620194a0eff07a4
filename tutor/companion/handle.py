"""A game of one of the modes, as `tutor.load` returns it."""

from typing import Any

from tutor.handle import Handle


class RealHandle(Handle[Any, Any]):
    """It shows as the companion, open at its mode."""

    def _shown(self) -> Any:
        from tutor.companion.companion import Companion  # which itself hands out handles

        shown: Any = self._table or Companion(self._session.game.name, self._session.words, self._session)
        self._table = shown
        return shown


HANDLE = RealHandle
