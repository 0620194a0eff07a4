"""The screen of the paint mode: an editor with fields for the pawns' names, and for a file that holds only the plan."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import ipywidgets as ipw

from solvers.core.errors import BadInput
from solvers.core.files import error_location, read_document, read_text
from solvers.manor.editing import draft_plan
from solvers.manor.rules.board import Board
from solvers.manor.rules.pieces import PAWNS
from tutor.core import new_game, saves
from tutor.core.session import Session, Step
from tutor.core.translation import message
from tutor.learn.real_table.variants import EditorPresenter
from tutor.ui.screens.editor import EditorScreen
from tutor.ui.widgets.controls import row
from tutor.ui.widgets.question import Question


class FloorPlanScreen(EditorScreen[Board]):
    def __init__(self, presenter: EditorPresenter[Board], session: Session[Board, Board]) -> None:
        self._names: list[ipw.Text] = []
        super().__init__(presenter, session)
        controls = self.controls
        self._written: tuple[str, str] | None = None  # the file that was last saved here, and its text
        self._question = Question(controls)
        self._path = controls.named(ipw.Text("manor-plan.toml"), message("manor-paint-file"))
        self._names = [self._name_field(pawn, name) for pawn, name in enumerate(session.state.pawn_names)]
        form = row(*self._names)
        form.add_class("tt-form")
        toolbar, *rest = self.root.children
        names = controls.opener("manor-paint-names", form)
        save = controls.button("manor-paint-save", self._ask_to_write, "primary")
        keeping = row(names, self._path, save, controls.button("manor-paint-open", self._ask_to_open))
        self.root.children = [toolbar, keeping, form, self._question.root, *rest]

    def _name_field(self, pawn: int, name: str) -> ipw.Text:
        field = self.controls.named(ipw.Text(name, continuous_update=False), message(f"manor-{PAWNS[pawn]}"))
        field.observe(lambda _: self.stage.guarded(partial(self._rename, pawn)), "value")
        return field

    def _rename(self, pawn: int) -> None:
        if (name := self._names[pawn].value) != self._session.state.pawn_names[pawn]:
            self._session.play(f"name {PAWNS[pawn]} {name}")

    def _draw(self, added: Sequence[Step[Board]]) -> None:
        super()._draw(added)
        for field, name in zip(self._names, self._session.state.pawn_names, strict=False):
            field.value = name

    def _typed_path(self) -> str:
        if not (path := str(self._path.value).strip()):
            raise BadInput("manor-paint-no-file")
        return path

    def _ask_to_write(self) -> None:
        path = self._typed_path()
        self._question.drop()
        if Path(path).expanduser().exists() and not self._wrote(path):
            self._question.ask("manor-paint-ask-replace", partial(self._write, path))
        else:
            self._write(path)

    def _wrote(self, path: str) -> bool:
        """Whether the file is the one that was saved here, and nobody has changed it since."""
        return self._written is not None and self._written[0] == path and self._written[1] == read_text(path)

    def _write(self, path: str) -> None:
        board = self._session.state
        saves.write_atomically(path, text := draft_plan.as_toml(board))
        self._written = (path, text)
        self.stage.say(
            message("manor-paint-saved-unfinished" if draft_plan.plan_error(board) else "manor-paint-saved", file=path)
        )

    def _ask_to_open(self) -> None:
        session, path = self._session, self._typed_path()
        plan = read_document(path)
        with error_location(path):
            setup = new_game.from_position(session.game, plan, None, 0)
        self._question.drop()
        if session.can_undo and self._written != (path, draft_plan.as_toml(session.state)):
            self._question.ask("manor-paint-ask-open", partial(session.restart, setup))
        else:
            session.restart(setup)
