"""The Save and Download buttons of a board."""

from datetime import date
from pathlib import Path
from typing import Any

from tutor import saves
from tutor.locale import phrase
from tutor.widgets.courier import Courier
from tutor.widgets.parts import Kit
from tutor.widgets.stage import Stage


class Keeping:
    """A game keeps one file, under a name that no other file has."""

    def __init__(self, stage: Stage[Any, Any], kit: Kit) -> None:
        self._stage = stage
        self._courier = Courier()
        self._file: Path | None = None
        self._kept = -1
        self.widgets = (
            kit.button("button-save", self._save),
            kit.button("button-download", self._download),
            self._courier,
        )

    @property
    def is_kept(self) -> bool:
        return self._kept == self._stage.session.revision

    def forget(self) -> None:
        """A new game gets a file of its own."""
        self._file = None

    def _stem(self) -> str:
        return f"{self._stage.session.game.name}-{date.today()}"

    def _save(self) -> None:
        session = self._stage.session
        self._file = self._file or saves.unused(Path(), self._stem(), ".json").resolve()
        saves.save(session, self._file)
        self._kept = session.revision
        self._stage.say(phrase("saved", file=self._file.name))

    def _download(self) -> None:
        self._courier.download(f"{self._stem()}.json", saves.text(self._stage.session))
        self._kept = self._stage.session.revision
