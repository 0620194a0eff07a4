"""What an editor can have beside its board: text fields, and a file of its own to save and open.

The messages are named after the game and the mode, such as `manor-paint-save`.
"""

from functools import partial
from pathlib import Path

import ipywidgets as ipw

from solvers.core.errors import BadInput
from solvers.core.files import error_location, read_document, read_text
from tutor.core import new_game, storage
from tutor.core.spec import EditorFile, Mode, TextField
from tutor.core.translation import message
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer
from tutor.ui.widgets.controls import Controls, row


class TextFieldsForm(Observer):
    def __init__(self, board: BoardController, controls: Controls, mode: Mode) -> None:
        self._session = board.session
        self._fields = {field: ipw.Text(continuous_update=False) for field in mode.text_fields}
        for field, widget in self._fields.items():
            controls.named(widget, message(field.label))
            widget.observe(lambda _, field=field: board.guarded(partial(self._typed, field)), "value")
        self.root = row(*self._fields.values())
        self.root.add_class("tt-form")
        self.opener = controls.opener(f"{mode.spec.name}-{mode.name}-names", self.root)
        self._position = -1
        board.observe(self)

    def screen_changed(self) -> None:
        if self._position != self._session.revision:
            self._position = self._session.revision
            for field, widget in self._fields.items():
                widget.value = field.read(self._session.state)

    def _typed(self, field: TextField) -> None:
        if (text := self._fields[field].value) != field.read(self._session.state):
            self._session.play(field.move(text))


class FileControls:
    def __init__(self, board: BoardController, controls: Controls, file: EditorFile) -> None:
        self._board, self._session, self._file = board, board.session, file
        self._prefix = prefix = f"{board.spec.name}-{board.spec.mode}"
        self._last_saved: tuple[str, str] | None = None  # its path and its text
        self._path = controls.named(ipw.Text(file.default_name), message(f"{prefix}-file"))
        save = controls.button(f"{prefix}-save", self._ask_to_save, "primary")
        self.widgets = self._path, save, controls.button(f"{prefix}-open", self._ask_to_open)

    def _typed_path(self) -> str:
        if not (path := str(self._path.value).strip()):
            raise BadInput(f"{self._prefix}-no-file")
        return path

    def _ask_to_save(self) -> None:
        path = self._typed_path()
        self._board.answer(yes=False)
        if Path(path).expanduser().exists() and not self._is_own_file(path):
            self._board.ask(f"{self._prefix}-ask-replace", partial(self._save, path))
        else:
            self._save(path)

    def _is_own_file(self, path: str) -> bool:
        """Whether the file is the one that was saved here, and nobody has changed it since."""
        return self._last_saved is not None and self._last_saved[0] == path and self._last_saved[1] == read_text(path)

    def _save(self, path: str) -> None:
        state = self._session.state
        storage.write_atomically(path, text := self._file.text(state))
        self._last_saved = (path, text)
        outcome = "saved" if self._file.is_finished(state) else "saved-unfinished"
        self._board.say(message(f"{self._prefix}-{outcome}", file=path))

    def _ask_to_open(self) -> None:
        session, path = self._session, self._typed_path()
        document = read_document(path)
        with error_location(path):
            setup = new_game.from_position(session.game, document, None, 0)
        self._board.answer(yes=False)
        if session.can_undo and self._last_saved != (path, self._file.text(session.state)):
            self._board.ask(f"{self._prefix}-ask-open", partial(session.restart, setup))
        else:
            session.restart(setup)
