"""What every page and sheet is, and what it may ask of the app around it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Protocol

from solvers.core.errors import TutorError
from solvers.core.game import Document
from tutor.core.drawing import Child
from tutor.core.jobs import Callback
from tutor.core.loading import OpenGame
from tutor.core.settings import Settings
from tutor.core.translation import Message, Translator
from tutor.learn.lessons.course import Lesson
from tutor.learn.puzzles.pack import Pack, Puzzle
from tutor.ui.controller.board import BoardController
from tutor.ui.html.controls import Controls
from tutor.ui.open_games import OpenGames

Way = tuple[str, Callback]
"""A button's message, and where it leads."""


@dataclass(frozen=True, kw_only=True)
class PageView:
    """The parts of a page, as HTML. One with no board has only a `body`."""

    title: str
    subtitle: str = ""
    header: Child = None  # its own buttons there
    menu: Child = None
    body: Child = None

    toolbar: Child = None  # over the board
    footer: Child = None  # under the board
    gauge: Child = None
    answer: Child = None
    moves: Child = None
    actions: Child = None


class Page(ABC):
    board: BoardController | None = None
    game = ""  # whose rules it is about, if one game's
    shown_game: OpenGame | None = None  # the user's game that it plays or reviews

    def __init__(self, app: "Navigator") -> None:
        self.app = app

    @abstractmethod
    def view(self, controls: Controls) -> PageView: ...

    def way_back(self) -> Way | None:
        """The message and the action of the button that leaves it."""
        return "button-home", self.app.go_home

    @property
    def has_tall_panel(self) -> bool:
        """Controls beside the board need more room than a hand."""
        return bool(self.board and self.board.screen.scene.controls)

    @property
    def has_idle_work(self) -> bool:
        """If so, the browser says when the user pauses, and `on_idle` is called."""
        return False

    def on_idle(self) -> None:
        return

    def read_files(self) -> None:
        """A page that shows the user's progress or unfinished games reads them again."""
        return

    def close(self) -> None:
        if self.board:
            self.board.close()


class Sheet(ABC):
    """It takes the place of the tutor's panel, or opens in the middle of a page that has none."""

    error: TutorError | None = None  # of the last thing done in it; shown at the top, unless `body` shows it

    @abstractmethod
    def title(self, translator: Translator) -> str: ...

    @abstractmethod
    def body(self, controls: Controls) -> Child: ...


class Navigator(Protocol):
    """The app, as its pages see it. Pages reach each other through it, so they need not import each other."""

    games: OpenGames
    is_watched: bool  # a browser shows it
    browser_can_store: bool

    @property
    def page_number(self) -> int:
        """How many pages have been opened."""

    @property
    def translator(self) -> Translator: ...

    @property
    def settings(self) -> Settings: ...

    def change_settings(self, **changes: object) -> None: ...

    def open(self, page: Page) -> None: ...

    def open_sheet(self, sheet: Sheet | None) -> None: ...

    def tell(self, text: Message) -> None:
        """Say something, on any page."""

    def guarded(self, action: Callback) -> None:
        """Run a callback from the background under the screen's lock, and draw the screen again."""

    def download(self, name: str, text: str) -> None: ...

    def forget_user(self) -> None:
        """Erase their progress and games, here and in the browser."""

    def go_home(self) -> None: ...

    def open_game(self, game: OpenGame) -> None: ...

    def open_new_game(self, game: str, options: Document | None = None) -> None:
        """The form for a new game."""

    def open_course(self, game: str) -> None: ...

    def open_lesson(self, lesson: Lesson, way_back: Way | None = None) -> None: ...

    def open_first_game(self, game: str) -> None: ...

    def open_puzzle(self, puzzle: Puzzle) -> None: ...

    def open_next_puzzle(self, game: str, theme: str | None = None) -> None: ...

    def open_dashboard(self, game: str) -> None: ...

    def open_pack(self, pack: Pack) -> None: ...

    def open_drills(self, game: str) -> None: ...

    def open_real_table(self, game: str) -> None: ...
