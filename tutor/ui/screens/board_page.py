"""What the pages with a board share: the list of moves, and the menu's entries for help."""

from functools import partial

from tutor.core.drawing import Child
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.move_list import MoveList
from tutor.ui.html.controls import Controls
from tutor.ui.screens.page import Navigator, Page
from tutor.ui.screens.text_sheets import KeysSheet, PositionTextSheet


class BoardPage(Page):
    board: BoardController

    def __init__(self, app: Navigator, board: BoardController) -> None:
        super().__init__(app)
        self.board, self.game = board, board.spec.name
        self.moves = MoveList(board)

    def _help_entries(self, controls: Controls) -> Child:
        return (
            controls.button("board-text", partial(self.app.open_sheet, PositionTextSheet(self.board))),
            controls.button("button-keys", partial(self.app.open_sheet, KeysSheet(self.board))),
        )

    def _undo_and_redo(self, controls: Controls) -> Child:
        session = self.board.session
        undo, redo = session.undo if session.can_undo else None, session.redo if session.undone else None
        return (
            controls.button("button-undo", undo, icon="undo", icon_only=True, repeats=True),
            controls.button("button-redo", redo, icon="redo", icon_only=True, repeats=True),
        )
