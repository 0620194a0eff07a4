"""The Save, Download and Resume buttons of a board, and the copy that is kept without asking."""

from datetime import date
from pathlib import Path
from typing import Any

from solvers.core.errors import TutorError
from solvers.core.files import error_location, read_document
from tutor.core import autosave, saves
from tutor.core.translation import message
from tutor.ui.controller.board import BoardController
from tutor.ui.widgets.controls import Controls, show
from tutor.ui.widgets.download import Download


class SaveControls:
    """A game keeps one file, under a name that no other file has."""

    def __init__(self, stage: BoardController[Any, Any], controls: Controls, *, offers_last: bool = False) -> None:
        self._stage = stage
        self._courier = Download()
        self._file: Path | None = None
        self._kept = -1
        self._keeper = autosave.Autosaver.of(stage.session)
        self._keeper.on_trouble = self._warn
        self._resume = controls.button("button-resume", self._resume_last)
        show(self._resume, offers_last and not stage.session.can_undo and self._last() is not None)
        self.widgets = (
            self._resume,
            controls.button("button-save", self._save),
            controls.button("button-download", self._download),
            self._courier,
        )

    @property
    def is_kept(self) -> bool:
        return self._kept == self._stage.session.revision

    def forget(self) -> None:
        """A new game gets a file of its own."""
        self._file = None

    def close(self) -> None:
        self._keeper.on_trouble = None

    def _warn(self, error: TutorError) -> None:
        with self._stage.session.lock:
            self._stage.say(lambda translator: translator("not-kept", cause=translator.refusal(error)), "refusal")

    def _last(self) -> Path | None:
        name = saves.name_of(self._stage.session.game)
        return next(
            (each.path for each in autosave.unfinished_games() if each.name == name and each.path != self._keeper.path),
            None,
        )

    def _resume_last(self) -> None:
        """The game that it replaces stays among those that can be resumed."""
        session, path = self._stage.session, self._last()
        show(self._resume, False)
        if path is None:
            raise TutorError("nothing-to-resume")
        document = read_document(path)
        with error_location(path):
            resumed = saves.from_document(self._stage.presenter, document, session.translator, None)
        self.forget()
        self._keeper.part()
        session.continue_from(resumed)
        self._keeper.take_over(path)

    def _stem(self) -> str:
        return f"{self._stage.session.game.name}-{date.today()}"

    def _save(self) -> None:
        session = self._stage.session
        self._file = self._file or saves.unused_path(Path(), self._stem(), ".json").resolve()
        saves.save(session, self._file)
        self._kept = session.revision
        self._stage.say(message("saved", file=self._file.name))

    def _download(self) -> None:
        self._courier.download(f"{self._stem()}.json", saves.to_json(self._stage.session))
        self._kept = self._stage.session.revision
