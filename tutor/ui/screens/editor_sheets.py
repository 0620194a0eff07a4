"""An editor's forms: its options, its text fields, and a file of its own to save and open.

The messages are named after the game and the mode, such as `manor-paint-save`.
"""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from solvers.core.errors import BadInput
from solvers.core.files import error_location, read_bytes, read_text
from solvers.core.game import Document
from solvers.core.names import short_text
from tutor.core import new_game, storage
from tutor.core.drawing import Child
from tutor.core.session import GameSetup
from tutor.core.spec import EditorFile, Mode
from tutor.core.translation import Translator, message
from tutor.learn.real_table.variants import Editor
from tutor.ui.controller.board import BoardController
from tutor.ui.html.controls import Controls, Upload, row
from tutor.ui.html.fields import OptionFields, error_line, field, text_input
from tutor.ui.screens.page import Navigator, Sheet


class EditorOptionsSheet(Sheet):
    def __init__(self, board: BoardController, editor: Editor[Any], on_apply: Callable[[GameSetup[Any]], None]) -> None:
        self._spec, self._session, self._editor, self._on_apply = board.spec, board.session, editor, on_apply
        values = board.spec.form_from_options(editor.options(board.session.state))
        self._fields = OptionFields(board.spec.name, board.spec.options, values)
        self._other_options = {name: value for name, value in values.items() if name not in self._fields.values}

    def title(self, translator: Translator) -> str:
        return translator("button-options")

    def body(self, controls: Controls) -> Child:
        error, seats = self.error, self._editor.players(self._session.state)
        elsewhere = controls.translator.refusal(error) if error and not self._fields.option_of(error) else ""
        fields = self._fields.html(controls, error, seats=seats)
        return controls.form(
            "options", self._apply, fields, error_line(elsewhere), row(controls.submit("companion-apply"))
        )

    def _apply(self, form: Mapping[str, Any]) -> None:
        editor, state = self._editor, self._session.state
        self._fields.read(form)
        options = self._spec.options_from_form(self._other_options | self._fields.filled_in(), editor.players(state))
        position = editor.with_options(state, new_game.with_files(editor, options))
        self._on_apply(new_game.from_position(editor, position, None, 0))


class TextFieldsSheet(Sheet):
    def __init__(self, app: Navigator, board: BoardController, mode: Mode) -> None:
        self._app, self._session, self._mode = app, board.session, mode
        self._last_tried = 0
        self._typed: Mapping[str, Any] = {}

    def title(self, translator: Translator) -> str:
        return translator(f"{self._mode.spec.name}-{self._mode.name}-names")

    def body(self, controls: Controls) -> Child:
        translator, fields = controls.translator, []
        for n, each in enumerate(self._mode.text_fields):
            error = translator.refusal(self.error) if self.error and n == self._last_tried else ""
            text = self._typed.get(f"text:{n}", each.read(self._session.state))
            fields.append(field(translator(each.label), text_input(f"text:{n}", text, error=error), error))
        return controls.form("texts", self._apply, fields, row(controls.submit("button-done")))

    def _apply(self, form: Mapping[str, Any]) -> None:
        self._typed = form
        shown = self._session.state  # one field's move may fill in another
        for n, each in enumerate(self._mode.text_fields):
            self._last_tried, text = n, form.get(f"text:{n}")
            if isinstance(text, str) and text != each.read(shown):
                self._session.play(each.move(text))
        self._app.open_sheet(None)


class EditorFileSheet(Sheet):
    def __init__(self, app: Navigator, board: BoardController, file: EditorFile) -> None:
        self._app, self._board, self._session, self._file = app, board, board.session, file
        self._prefix = f"{board.spec.name}-{board.spec.mode}"
        self._path = file.default_name
        self._last_saved: tuple[str, str] | None = None  # its path and its text

    def title(self, translator: Translator) -> str:
        return translator(f"{self._prefix}-file")

    def body(self, controls: Controls) -> Child:
        translator, prefix = controls.translator, self._prefix
        error = translator.refusal(self.error) if self.error else ""
        return controls.form(
            "editor-file",
            self._submit,
            field(translator("editor-file-name"), text_input("path", self._path, error=error), error),
            row(controls.submit(f"{prefix}-save"), controls.submit(f"{prefix}-open", "", value="open")),
            row(
                controls.button("button-download", self._download, key="editor-download"),
                controls.upload("editor-upload", translator("option-upload"), self._upload),
            ),
        )

    def _submit(self, form: Mapping[str, Any]) -> None:
        self._path = path = str(form.get("path", "")).strip()
        if not path:
            raise BadInput(f"{self._prefix}-no-file")
        if form.get("button") == "open":
            with error_location(path):
                document = self._file.read(read_bytes(path))
            self._ask_to_open(path, document)
        elif _exists(path) and not self._is_own_file(path):
            self._app.open_sheet(None)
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
        self._app.open_sheet(None)
        self._board.say(message(f"{self._prefix}-{outcome}", file=path))

    def _download(self) -> None:
        self._app.download(self._file.default_name, self._file.text(self._session.state))

    def _upload(self, file: Upload) -> None:
        with error_location(short_text(file.name)):
            document = self._file.read(file.whole_content())
        self._ask_to_open(short_text(file.name), document)

    def _ask_to_open(self, name: str, document: Document) -> None:
        session = self._session
        with error_location(name):
            setup = new_game.from_position(session.game, document, None, 0)
        self._app.open_sheet(None)
        if session.can_undo and self._last_saved != (name, self._file.text(session.state)):
            self._board.ask(f"{self._prefix}-ask-open", partial(session.restart, setup))
        else:
            session.restart(setup)


def _exists(path: str) -> bool:
    with storage.disk_errors(path):
        return Path(path).expanduser().exists()
