"""A real table on the screen: the row of modes, over the board of the one that is open."""

from functools import partial

from tutor.core.actions import Select
from tutor.core.drawing import Child, element
from tutor.core.loading import OpenGame
from tutor.core.session import GameSetup
from tutor.learn.real_table.mode_sessions import ModeSessions
from tutor.learn.real_table.variants import Editor
from tutor.ui.controller.board import BoardController
from tutor.ui.html import answers
from tutor.ui.html.controls import Controls, paragraphs
from tutor.ui.screens.advice import Advice
from tutor.ui.screens.board_page import BoardPage
from tutor.ui.screens.editor_sheets import EditorFileSheet, EditorOptionsSheet, TextFieldsSheet
from tutor.ui.screens.ending import ending
from tutor.ui.screens.page import Navigator, PageView
from tutor.ui.screens.saving import Saving


class RealTablePage(BoardPage):
    has_tall_panel = True

    def __init__(self, app: Navigator, table: ModeSessions) -> None:
        self.table, self._mode = table, table.mode
        super().__init__(app, BoardController(table.mode.spec, table.session))
        self._advice, self._saving = Advice(self.board), Saving(app, self.board)
        self._file_sheet = EditorFileSheet(app, self.board, self._mode.file) if self._mode.file else None
        self.shown_game = OpenGame(table.mode.spec, table.session)
        app.games.note(self.shown_game)

    def view(self, controls: Controls) -> PageView:
        board, translator = self.board, controls.translator
        cards = [answers.question(board, controls), *self._advice.cards(controls)]
        if board.session.actor is None:
            cards.append(ending(board, translator))
        note = element("div", "tt-welcome", paragraphs(translator(f"companion-{self.game}-{self._mode.name}-note")))
        return PageView(
            title=translator(f"{self.game}-title"),
            subtitle=translator("home-real-table"),
            menu=self._menu(controls),
            toolbar=self._mode_buttons(controls),
            answer=(cards, None if board.session.can_undo and any(cards) else note),
            moves=answers.move_list(self.moves, controls) if self.moves.entries or board.spec.advisor else None,
            actions=(
                self._undo_and_redo(controls) if self._mode.can_save else None,
                self._advice.buttons(controls),
                controls.button(f"{self._prefix}-file", partial(self.app.open_sheet, self._file_sheet), icon="folder")
                if self._file_sheet
                else None,
            ),
        )

    @property
    def _prefix(self) -> str:
        return f"{self.game}-{self._mode.name}"

    def _mode_buttons(self, controls: Controls) -> Child:
        return [
            controls.custom(
                f"mode:{name}",
                partial(self._ask_to_enter, name),
                "",
                controls.translator(f"companion-{self.game}-{name}"),
                aria_pressed=str(name == self._mode.name).lower(),
            )
            for name in self.table.modes
        ]

    def _menu(self, controls: Controls) -> Child:
        board, mode, open_sheet = self.board, self._mode, self.app.open_sheet
        editor = mode.spec.game if isinstance(mode.spec.game, Editor) and mode.spec.options else None
        return (
            controls.button("companion-afresh", partial(board.ask, "companion-ask", self.table.begin_again)),
            controls.button("button-options", lambda: open_sheet(EditorOptionsSheet(board, editor, self._restart)))
            if editor
            else None,
            controls.button(f"{self._prefix}-names", lambda: open_sheet(TextFieldsSheet(self.app, board, mode)))
            if mode.text_fields
            else None,
            self._saving.menu_entries(controls) if mode.can_save else None,
            self._help_entries(controls),
        )

    def _restart(self, setup: GameSetup[object]) -> None:
        self.app.open_sheet(None)
        self.board.dispatch(Select(self.board.spec.renderer.no_selection))
        self.board.session.restart(setup)

    def _ask_to_enter(self, name: str) -> None:
        if self.table.would_lose_work(name):
            self.board.ask(
                "companion-take-over", partial(self._enter, name), partial(self._enter, name, keeps_own=True)
            )
        elif name != self._mode.name:
            self._enter(name)

    def _enter(self, name: str, *, keeps_own: bool = False) -> None:
        self.table.enter(name, keeps_own=keeps_own)
        self.app.open(RealTablePage(self.app, self.table))
