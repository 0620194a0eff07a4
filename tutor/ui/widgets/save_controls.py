"""The Save, Download and Resume buttons of a board. Making them also starts the game's autosave."""

from datetime import date
from pathlib import Path

from solvers.core.errors import TutorError
from solvers.core.files import error_location, read_document
from tutor.core import autosave, saves, storage
from tutor.core.translation import message
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer
from tutor.ui.widgets.controls import Controls, show
from tutor.ui.widgets.download import Download


class SaveControls(Observer):
    """Save writes the same file for the whole of a game, under a name that no other file had."""

    def __init__(self, board: BoardController, controls: Controls, *, offers_resume: bool = False) -> None:
        self._board, self._session = board, board.session
        self._download = Download()
        self._file: Path | None = None
        self._saved_revision = -1
        self._autosaver = autosave.Autosaver.of(board.session)
        self._autosaver.on_trouble = self._warn
        self._resume = controls.button("button-resume", self._resume_last_game)
        show(self._resume, offers_resume and not board.session.can_undo and self._last_game() is not None)
        self.widgets = (
            self._resume,
            controls.button("button-save", self._save),
            controls.button("button-download", self._send_download),
            self._download,
        )
        board.observe(self)

    @property
    def is_saved(self) -> bool:
        return self._saved_revision == self._session.revision

    def forget_file(self) -> None:
        """A new game gets a file of its own."""
        self._file = None

    def closed(self) -> None:
        self._autosaver.on_trouble = None

    def _warn(self, error: TutorError) -> None:
        self._board.say(lambda translator: translator("not-kept", cause=translator.refusal(error)), "refusal")

    def _last_game(self) -> Path | None:
        name, own_file = saves.name_of(self._session), self._autosaver.path
        paths = (each.path for each in autosave.unfinished_games() if each.name == name and each.path != own_file)
        return next(paths, None)

    def _resume_last_game(self) -> None:
        """The game that it replaces stays among those that can be resumed."""
        path = self._last_game()
        show(self._resume, False)
        if path is None:
            raise TutorError("nothing-to-resume")
        document = read_document(path)
        with error_location(path):
            resumed = saves.from_document(self._board.spec, document, self._session.translator, None)
        self.forget_file()
        self._autosaver.start_new_file()
        self._session.continue_from(resumed)
        self._autosaver.take_over(path)

    def _file_stem(self) -> str:
        return f"{self._session.game.name}-{date.today()}"

    def _save(self) -> None:
        self._file = self._file or storage.unused_path(Path(), self._file_stem(), ".json").resolve()
        saves.save(self._session, self._file)
        self._saved_revision = self._session.revision
        self._board.say(message("saved", file=self._file.name))

    def _send_download(self) -> None:
        self._download.send_file(f"{self._file_stem()}.json", saves.to_json(self._session))
        self._saved_revision = self._session.revision
