"""One screen of the tutor: which page is open, its sheet and its language. Every message from the browser comes here.

A click on the board goes on to the page's `BoardController`. Any other control runs the handler that was noted when
the page was last drawn. Either way the page is then drawn once, and `on_draw` is given the result.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from solvers.core.errors import TutorError
from solvers.core.game import Document
from tutor.core import new_game, settings
from tutor.core.drawing import joined
from tutor.core.jobs import Callback
from tutor.core.loading import OpenGame
from tutor.core.registry import LISTED_GAMES, spec_of
from tutor.core.session import GameSetup
from tutor.core.task import Task
from tutor.core.translation import Message, Translator, message, translator_for
from tutor.learn import browser_copy, first_game, progress
from tutor.learn.lessons.course import Lesson
from tutor.learn.puzzles import choosing
from tutor.learn.puzzles.pack import Pack, Puzzle
from tutor.learn.questions.answers import GameRules
from tutor.ui.controller.board import SCREEN_LOCK, as_refusal
from tutor.ui.controller.roles import Observer
from tutor.ui.controller.screen_state import Change, ScreenState
from tutor.ui.html.controls import Controls, Handler
from tutor.ui.open_games import OpenGames
from tutor.ui.screens import frame
from tutor.ui.screens.course import CoursePage
from tutor.ui.screens.dashboard import DashboardPage
from tutor.ui.screens.drills import DrillsPage
from tutor.ui.screens.game import GamePage
from tutor.ui.screens.home import HomePage
from tutor.ui.screens.lesson import LessonPage
from tutor.ui.screens.new_game import NewGameSheet
from tutor.ui.screens.opening import open_link
from tutor.ui.screens.pack import PackPage
from tutor.ui.screens.page import Page, Sheet, Way
from tutor.ui.screens.puzzle import PuzzlePage
from tutor.ui.screens.real_table import RealTablePage
from tutor.ui.screens.rules import RulesSheet
from tutor.ui.screens.text_sheets import MessageSheet

_PAGE_PARTS = ("body", "toolbar", "footer", "gauge", "answer", "moves", "actions")


class Download(NamedTuple):
    name: str
    text: str


@dataclass(frozen=True)
class Drawing:
    """All that the browser shows. Its `board`'s change, its `downloads` and `forgets_user` happen once."""

    page_number: int
    translator: Translator
    html: dict[str, str]  # by the part of the screen
    board: ScreenState | None
    game_style: str
    has_tall_panel: bool
    has_idle_work: bool
    downloads: tuple[Download, ...]
    forgets_user: bool


class App(Observer):
    """With `follows_user`, no language was asked for, so the one that was chosen last, or the browser's, is taken."""

    page: Page

    def __init__(
        self,
        games: OpenGames,
        translator: Translator,
        open_first: "Callable[[App], None]",
        *,
        follows_user: bool = False,
    ) -> None:
        self.games, self._translator, self._follows_user = games, translator, follows_user
        self.on_draw: Callable[[Drawing], None] = lambda _: None
        self.may_draw: Callable[[], bool] = lambda: True  # if not, the changes wait for the next drawing
        self.follows_links, self.browser_can_store = False, True
        self._followed_link: Mapping[str, object] = {}
        self._takes_stored_language = follows_user
        self._settings = settings.read()
        self._sheet: Sheet | None = None
        self._handlers: dict[str, Handler] = {}
        self._sheet_handlers: dict[str, Handler] = {}
        self._page_number = self._open_changes = 0
        self._change: Change | None = None  # of the board, since the last drawing
        self._takes_focus = self._forgets_user = self.is_watched = False
        self._downloads: list[Download] = []
        if follows_user and self._settings.lang:
            self._translator = translator_for(self._settings.lang)
        with self._changing():
            open_first(self)

    @property
    def translator(self) -> Translator:
        return self._translator

    @property
    def page_number(self) -> int:
        """It counts the pages that have been opened."""
        return self._page_number

    @property
    def settings(self) -> settings.Settings:
        return self._settings

    def change_settings(self, **changes: object) -> None:
        self._settings = self._settings.model_copy(update=changes)
        settings.remember(**changes)

    # Messages from the browser.

    def receive(self, received: object) -> None:
        """One that is malformed, or is for a page that has been left, does nothing. Each is answered by a drawing."""
        with self._changing():
            match received:
                case {"page": page} if page != self._page_number:
                    pass
                case {"control": str(key), "value": value} if self._sheet and key in self._sheet_handlers:
                    self._run_in_sheet(self._sheet, partial(self._sheet_handlers[key], value))
                case {"control": str(key), "value": value} if key in self._handlers:
                    if key != frame.LANGUAGE_KEY:
                        self._sheet = None  # it would hide the answer
                    self._run(partial(self._handlers[key], value))
                case {"key": str()} if self.page.board:
                    if self.page.board.receive(received):
                        self._sheet = None
                case {"idle": True}:
                    self._run(self.page.on_idle)

    def greet(self, address_lang: object, browser_lang: object) -> None:
        """A browser has connected. `?lang=` wins over a remembered language, and that over the browser's own."""
        self.is_watched = True
        if self._follows_user:
            self._follows_user, self._takes_stored_language = False, not isinstance(address_lang, str)
            for lang in (address_lang, self._settings.lang, browser_lang):
                with suppress(TutorError), self._changing():
                    if isinstance(lang, str):
                        self._set_language(translator_for(lang))
                        return

    def follow_link(self, link: Mapping[str, object]) -> None:
        """What the page's address names. A reload that finds this screen again does not open it a second time."""
        if self.follows_links and link != self._followed_link:
            self._followed_link = link
            self.guarded(partial(open_link, self, link))

    def files_changed(self) -> None:
        """The browser's copy has been added to the user's files."""
        with self._changing():
            self._settings = settings.read()
            if self._takes_stored_language and self._settings.lang:
                self._set_language(translator_for(self._settings.lang))
            self.page.read_files()

    def _run(self, action: Callback) -> None:
        """An error shows by the board, or else in a sheet."""
        if self.page.board:
            self.page.board.guarded(action)
            return
        try:
            action()
        except Exception as error:
            self._tell_error(error)

    def _run_in_sheet(self, sheet: Sheet, action: Callback) -> None:
        sheet.error = None
        try:
            action()
        except Exception as error:
            if sheet is self._sheet:
                sheet.error = as_refusal(error)
            else:
                self._tell_error(error)

    def _tell_error(self, error: Exception) -> None:
        refusal = as_refusal(error)
        self.tell(lambda translator: translator.refusal(refusal))

    # What the pages may ask for.

    def open(self, page: Page) -> None:
        with self._changing():
            if self._page_number:
                self.page.close()
            self.page, self._sheet, self._change, self.games.current = page, None, None, page.shown_game
            self._page_number += 1
            if page.board:
                self._set_language(self._translator)
                page.board.observe(self, is_first=True)

    def open_sheet(self, sheet: Sheet | None) -> None:
        with self._changing():
            self._sheet = sheet
            if sheet:
                sheet.error = None

    def tell(self, text: Message) -> None:
        if self.page.board:
            self.open_sheet(None)
            self.page.board.say(text, "warning")
        else:
            self.open_sheet(MessageSheet(text))

    def guarded(self, action: Callback) -> None:
        with self._changing():
            self._run(action)

    def download(self, name: str, text: str) -> None:
        self._downloads.append(Download(name, text))

    def forget_user(self) -> None:
        with self._changing():
            browser_copy.erase()
            self.games.forget()
            self._settings, self._forgets_user = settings.Settings(), True
            self.go_home()
            self.tell(message("forget-done"))

    def go_home(self) -> None:
        self.open(home := HomePage(self))
        if trouble := home.trouble:
            self._tell_error(trouble)

    def open_game(self, game: OpenGame) -> None:
        """A game of a real-table mode shows as the whole real table, open at that mode."""
        with self._changing():
            self.games.note(game)
            if game.spec.mode:
                self.open(RealTablePage(self, self.games.real_table(game.spec.name, self._translator, game)))
            else:
                self.open(GamePage(self, game))

    def open_in_own_language(self, game: OpenGame) -> None:
        """For a game that a notebook asks to see. Any other takes the screen's language."""
        with self._changing():
            self._translator = game.session.translator
            self.open_game(game)

    def open_new_game(self, game: str, options: Document | None = None) -> None:
        spec = spec_of(game)

        def start(setup: GameSetup[Any]) -> None:
            session = spec.new_session(setup, self._translator)
            session.restart(setup)  # rolls the first dice, and leaves the bots to play in the background
            self.open_game(OpenGame(spec, session))

        self.open_sheet(NewGameSheet(spec, new_game.seat_players(spec.game, None), options or {}, start))

    def open_course(self, game: str) -> None:
        self.open(CoursePage(self, game))

    def open_lesson(self, lesson: Lesson, way_back: Way | None = None) -> None:
        self.open(LessonPage(self, lesson, way_back))

    def open_first_game(self, game: str) -> None:
        self.open_game(first_game.start(game, self._translator))

    def open_puzzle(self, puzzle: Puzzle, new_task: Callable[[Translator], Task] | None = None) -> None:
        self.open(PuzzlePage(self, puzzle, new_task=new_task))

    def open_next_puzzle(self, game: str, theme: str | None = None) -> None:
        puzzle = choosing.next_for(progress.read_or_fresh()[0], game, self.games.seen_puzzles, theme)
        self.open(PuzzlePage(self, puzzle, theme))

    def open_dashboard(self, game: str) -> None:
        self.open(DashboardPage(self, game))

    def open_pack(self, pack: Pack) -> None:
        self.open(PackPage(self, self.games.homework(pack, self._translator)))

    def open_drills(self, game: str) -> None:
        if due := progress.read_or_fresh()[0].due(game):
            self.open(DrillsPage(self, game, due))

    def open_real_table(self, game: str) -> None:
        self.open(RealTablePage(self, self.games.real_table(game, self._translator)))

    def close(self) -> None:
        with SCREEN_LOCK:
            self.on_draw = lambda _: None
            self._handlers, self._sheet_handlers = {}, {}
            self.page.close()

    # Drawing.

    def screen_changed(self) -> None:
        with self._changing():
            if board := self.page.board:
                self._translator = board.session.translator
                self._change = _one_after_other(self._change, board.screen.change)
                self._takes_focus |= board.screen.takes_focus

    def redraw(self) -> None:
        with self._changing():
            pass

    def _set_language(self, translator: Translator) -> None:
        self._translator = translator
        if self.page.board and self.page.board.session.translator is not translator:
            self.page.board.session.set_language(translator)

    def _switch_language(self) -> None:
        self._set_language(self._translator.other)
        self.change_settings(lang=self._translator.lang)

    def _ask_rule(self) -> None:
        page = self.page
        if page.game and page.board:
            games = [GameRules.in_force(page.board.spec, page.board.session.view)]
        else:
            games = [GameRules.by_default(game) for game in ([page.game] if page.game else LISTED_GAMES)]
        way_back = ("ask-back", partial(self.open_game, page.shown_game)) if page.shown_game else page.way_back()
        self.open_sheet(RulesSheet(self, games, way_back or ("button-home", self.go_home)))

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Changes may nest. The screen is drawn when the outermost one ends."""
        with SCREEN_LOCK:
            self._open_changes += 1
            try:
                yield
            finally:
                self._open_changes -= 1
            if not self._open_changes and self.may_draw():
                self._draw()

    def _draw(self) -> None:
        page, controls, in_sheet = self.page, Controls(self._translator), Controls(self._translator)
        view, board = page.view(controls), page.board
        html = {part: getattr(view, part) for part in _PAGE_PARTS} | {
            "header": frame.header(
                page, view, controls, ask_rule=self._ask_rule, switch_language=self._switch_language
            ),
            "tabs": frame.tabs(view, page.game, len(board.screen.scene.picture) > 2, self._translator)
            if board
            else None,
            "sheet": frame.sheet(self._sheet, in_sheet, partial(self.open_sheet, None)) if self._sheet else None,
        }
        drawing = Drawing(
            page_number=self._page_number,
            translator=self._translator,
            html={part: str(joined(markup)) for part, markup in html.items()},
            board=replace(board.screen, change=self._change, takes_focus=self._takes_focus) if board else None,
            game_style=board.spec.renderer.style if board else "",
            has_tall_panel=page.has_tall_panel,
            has_idle_work=page.has_idle_work,
            downloads=tuple(self._downloads),
            forgets_user=self._forgets_user,
        )
        self._handlers, self._sheet_handlers = controls.handlers, in_sheet.handlers
        self._change, self._takes_focus, self._downloads, self._forgets_user = None, False, [], False
        self.on_draw(drawing)


def _one_after_other(first: Change | None, second: Change | None) -> Change | None:
    if first and second and second.follows:
        return Change([*first.news, *second.news], [*first.frames, *second.frames], first.follows)
    return second or first
