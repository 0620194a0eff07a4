"""A real table on the screen: the row of modes, over the board of the one that is open."""

from functools import partial

from solvers.core.game import Document
from tutor.core.actions import Select
from tutor.core.drawing import Child, element
from tutor.core.loading import OpenGame
from tutor.core.session import GameSetup
from tutor.core.translation import message
from tutor.learn.real_table.mode_sessions import ModeSessions
from tutor.learn.real_table.variants import Editor
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.trial import TrialRun
from tutor.ui.html import answers
from tutor.ui.html.controls import Controls, paragraphs, row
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
        self._advice, self._saving = Advice(app, self.board), Saving(app, self.board)
        self._file_sheet = EditorFileSheet(app, self.board, self._mode.file) if self._mode.file else None
        self._trial = TrialRun(self.board, self._mode.trial) if self._mode.trial else None
        self.shown_game = OpenGame(table.mode.spec, table.session)
        app.games.note(self.shown_game)

    @property
    def has_idle_work(self) -> bool:
        return self._trial is not None and self._trial.is_due

    def on_idle(self) -> None:
        if self._trial:
            self._trial.start_if_due()

    def view(self, controls: Controls) -> PageView:
        board, translator = self.board, controls.translator
        cards = [answers.question(board, controls), *self._advice.cards(controls), self._trial_card(controls)]
        if board.session.actor is None:
            cards.append(ending(board, translator))
        note = element("div", "tt-welcome", paragraphs(translator(f"companion-{self.game}-{self._mode.name}-note")))
        return PageView(
            title=translator(f"{self.game}-title"),
            subtitle=translator("home-real-table"),
            menu=self._menu(controls),
            toolbar=self._mode_buttons(controls),
            answer=(cards, None if board.session.can_undo and any(cards) else note),
            moves=answers.move_list(self.moves, controls) if self.moves.entries or board.spec.coach else None,
            actions=(
                self._undo_and_redo(controls) if self._mode.can_save else None,
                self._advice.buttons(controls),
                self._texts_button(controls) if self._trial else None,
                controls.button(f"{self._prefix}-file", partial(self.app.open_sheet, self._file_sheet), icon="folder")
                if self._file_sheet
                else None,
            ),
        )

    @property
    def _prefix(self) -> str:
        return f"{self.game}-{self._mode.name}"

    def _texts_button(self, controls: Controls) -> Child:
        sheet = partial(TextFieldsSheet, self.app, self.board, self._mode)
        return controls.button(f"{self._prefix}-names", lambda: self.app.open_sheet(sheet()))

    def _trial_card(self, controls: Controls) -> Child:
        if not (trial := self._trial):
            return None
        text = (trial.result or message(f"{self._prefix}-trial-waiting"))(controls.translator)
        point, _, details = text.partition("\n")
        buttons = row(
            controls.button(
                "companion-play-on-screen", lambda: self.app.open_new_game(self.game, trial.options), "primary"
            ),
            controls.button("companion-play-at-table", lambda: self._ask_to_play_with(trial.options)),
        )
        return answers.card("info", paragraphs(point), buttons, paragraphs(details, "tt-quiet-text"), id="trial")

    def _ask_to_play_with(self, options: Document) -> None:
        def play() -> None:
            self.table.play_with(options)
            self.app.open(RealTablePage(self.app, self.table))

        if self.table.has_game_under_way:
            self.board.ask("companion-ask-new-game", play)
        else:
            play()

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
            self._texts_button(controls) if mode.text_fields and not self._trial else None,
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
