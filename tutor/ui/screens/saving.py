"""The menu's Save and Download, and the warning that a game cannot be autosaved."""

import json
from datetime import date
from functools import partial
from pathlib import Path

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from tutor.core import saves, storage
from tutor.core.autosave import Autosaver
from tutor.core.drawing import Child
from tutor.core.jobs import BackgroundJob, Callback
from tutor.core.spec import position_of
from tutor.core.translation import message
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer
from tutor.ui.html.controls import Controls
from tutor.ui.screens.page import Navigator


class Saving(Observer):
    """Save writes the same file for the whole of a game, under a name that no other file had."""

    def __init__(self, app: Navigator, board: BoardController) -> None:
        self._app, self._board, self._session = app, board, board.session
        self._file: tuple[object, Path] | None = None  # with the set-up of the game that it holds
        self._autosaver = Autosaver.of(board.session)
        self._autosaver.on_trouble.append(self._warn)
        self._job = BackgroundJob(board.guarded)
        board.observe(self)

    def menu_entries(self, controls: Controls) -> Child:
        return (
            controls.button("button-save", lambda: self._after_warning(self._save)),
            controls.button("button-download", lambda: self._after_warning(self._download)),
        )

    def closed(self) -> None:
        self._autosaver.on_trouble.remove(self._warn)

    def _warn(self, error: TutorError) -> None:
        self._board.say(lambda translator: translator("not-kept", cause=translator.refusal(error)), "warning")

    def _after_warning(self, action: Callback) -> None:
        session = self._session
        if session.shared and session.actor is not None and self._board.spec.has_secrets(session.state):
            self._board.ask("ask-save-secrets", action)
        else:
            action()

    def _file_stem(self) -> str:
        return f"{self._session.game.name}-{date.today()}"

    def _save(self) -> None:
        if not self._file or self._file[0] is not self._session.setup:
            self._file = self._session.setup, storage.unused_path(Path(), self._file_stem(), ".json").resolve()
        self._job.start(Budget(), partial(self._write, self._file[1], saves.to_json(self._session)))

    def _write(self, path: Path, text: str) -> Callback:
        storage.write_atomically(path, text)
        return partial(self._board.say, message("saved", file=path.name))

    def _download(self) -> None:
        try:
            text = saves.to_json(self._session)
        except TutorError:
            text = json.dumps({**position_of(self._session), "game": saves.name_of(self._session)}, default=str) + "\n"
            self._board.say(message("downloaded-position"), "warning")
        self._app.download(f"{self._file_stem()}.json", text)
