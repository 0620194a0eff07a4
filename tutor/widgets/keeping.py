"""The Save, Download and Resume buttons of a board, and the copy that is kept without asking."""

from datetime import date
from pathlib import Path
from typing import Any

from solvers.errors import TutorError
from solvers.files import located, read_document
from tutor import resuming, saves
from tutor.locale import phrase
from tutor.widgets.courier import Courier
from tutor.widgets.parts import Kit, show
from tutor.widgets.stage import Stage


class Keeping:
    """A game keeps one file, under a name that no other file has."""

    def __init__(self, stage: Stage[Any, Any], kit: Kit, *, offers_last: bool = False) -> None:
        self._stage = stage
        self._courier = Courier()
        self._file: Path | None = None
        self._kept = -1
        self._keeper = resuming.Keeper.of(stage.session)
        self._keeper.on_trouble = self._warn
        self._resume = kit.button("button-resume", self._resume_last)
        show(self._resume, offers_last and not stage.session.can_undo and self._last() is not None)
        self.widgets = (
            self._resume,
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

    def close(self) -> None:
        self._keeper.on_trouble = None

    def _warn(self, error: TutorError) -> None:
        with self._stage.session.lock:
            self._stage.say(lambda words: words("not-kept", cause=words.refusal(error)), "refusal")

    def _last(self) -> Path | None:
        name = saves.name_of(self._stage.session.game)
        return next(
            (each.path for each in resuming.kept() if each.name == name and each.path != self._keeper.path), None
        )

    def _resume_last(self) -> None:
        """The game that it replaces stays among those that can be resumed."""
        session, path = self._stage.session, self._last()
        show(self._resume, False)
        if path is None:
            raise TutorError("nothing-to-resume")
        document = read_document(path)
        with located(path):
            resumed = saves.restored(self._stage.presenter, document, session.words, None)
        self.forget()
        self._keeper.part()
        session.become(resumed)
        self._keeper.take_over(path)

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
