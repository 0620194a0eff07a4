"""An editor on the screen: its board, with undo, saving and the options."""

from typing import Any

import ipywidgets as ipw

from tutor.core import new_game
from tutor.core.actions import Select
from tutor.core.session import Session
from tutor.core.spec import Mode
from tutor.learn.real_table.variants import Editor
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.solving import Solving
from tutor.ui.screens.board_screen import SessionScreen
from tutor.ui.widgets.controls import row, show
from tutor.ui.widgets.editor_file import FileControls, TextFieldsForm
from tutor.ui.widgets.fields import Fields
from tutor.ui.widgets.question import QuestionRow


class EditorScreen(SessionScreen):
    def __init__(self, mode: Mode, editor: Editor[Any], session: Session[Any, Any]) -> None:
        super().__init__(BoardController(mode.spec, session))
        self._editor = editor
        spec, controls = mode.spec, self.controls
        self._fields = Fields(controls, spec.name, spec.options, editor.options(session.state))
        form = row(*self._fields.widgets, controls.button("companion-apply", self._apply_options, "primary"))
        form.add_class("tt-form")
        options = controls.opener("button-options", form)
        solve = controls.button("button-solve", Solving(self.controller).request, "info")
        show(options, bool(spec.options))
        show(solve, bool(spec.solver))
        for button in (self._undo, self._redo, *self._saving.widgets) if not mode.can_save else ():
            show(button, False)
        toolbar = row(options, self._undo, self._redo, solve, *self._saving.widgets, self._language_button)
        self._lay_out(toolbar, *self._own_rows(mode), QuestionRow(self.controller, controls).root, form, self.board)

    def _own_rows(self, mode: Mode) -> list[ipw.DOMWidget]:
        file = FileControls(self.controller, self.controls, mode.file).widgets if mode.file else ()
        if not mode.text_fields:
            return [row(*file)] if file else []
        texts = TextFieldsForm(self.controller, self.controls, mode)
        return [row(texts.opener, *file), texts.root]

    def _apply_options(self) -> None:
        spec, editor, state = self.controller.spec, self._editor, self._session.state
        options = spec.options_from_form({**editor.options(state), **self._fields.values()}, editor.players(state))
        position = editor.with_options(state, new_game.with_files(editor, options))
        setup = new_game.from_position(editor, position, None, 0)
        self.controller.dispatch(Select(spec.renderer.no_selection))
        self._session.restart(setup)
