"""The first screen: where you are in each game, what comes next, and your files."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

import ipywidgets as ipw
from babel.dates import format_datetime

from solvers.core.errors import TutorError
from solvers.core.files import decode, error_location, parse_document, read_document
from solvers.core.game import Document
from solvers.core.schema import validate
from tutor.core import autosave, codes, loading
from tutor.core.jobs import Callback
from tutor.core.registry import LISTED_GAMES
from tutor.core.translation import Translator, message
from tutor.learn import drills, progress
from tutor.learn.lessons.course import Lesson, course
from tutor.learn.puzzles import pack, rating
from tutor.learn.real_table.mode_sessions import ModeSessions
from tutor.ui import kernel
from tutor.ui.controller.practice import Practice
from tutor.ui.display import Display, Screen
from tutor.ui.screens.game_display import game_display
from tutor.ui.screens.lesson import lesson_screen
from tutor.ui.screens.pack import PackScreen
from tutor.ui.screens.practice import PracticeScreen
from tutor.ui.screens.puzzle import puzzle_screen
from tutor.ui.screens.real_table import RealTableScreen
from tutor.ui.widgets.assets import asset
from tutor.ui.widgets.controls import Controls, close_tree, row, show
from tutor.ui.widgets.download import Download
from tutor.ui.widgets.game_tile import GameTile, TileActions, blurb

_MOST_BOARDS = 6  # of the games that were left for the home screen; the others get theirs again when they are opened


class HomeGame(NamedTuple):
    game: loading.OpenGame
    display: Display[Screen]


@dataclass
class HomeState:
    """What outlasts the home screen's widgets."""

    translator: Translator
    games: dict[str, HomeGame] = field(default_factory=dict)  # by what each was opened from; the latest is last
    open_game: HomeGame | None = None
    real_tables: dict[str, ModeSessions] = field(default_factory=dict)
    seen_puzzles: set[str] = field(default_factory=set)


class HomeScreen:
    def __init__(self, state: HomeState) -> None:
        self._state = state
        self._practice: PracticeScreen | None = None
        self._kept_screens: dict[str, RealTableScreen | PackScreen] = {}  # by the game's name, or the pack's text
        self.controls = controls = Controls(state.translator, self._guarded)
        controls.on_language = partial(setattr, state, "translator")
        actions = TileActions(self._learn, self._drill, self._next_puzzle, self._play, self._real_table)
        self._tiles = [GameTile(game, controls, actions) for game in LISTED_GAMES]
        self._unfinished: list[autosave.UnfinishedGame] = []
        self._unfinished_choice = controls.named(ipw.Dropdown(), message("home-unfinished"))
        self._resume_row = row(self._unfinished_choice, controls.button("home-resume", self._resume, "primary"))
        self._file_choice = controls.named(ipw.Dropdown(), message("home-file"))
        self._file_row = row(self._file_choice, controls.button("button-open", self._load))
        self._code = controls.named(ipw.Text(), message("home-code"))
        daily = controls.button("home-daily", lambda: self._open_puzzle(rating.daily()), "primary")
        puzzles = row(daily, self._code, controls.button("home-paste", self._paste))
        heading = controls.text(ipw.HTML(), "value", lambda each: blurb("h2", each("home-title"), each("home-lead")))
        tiles = row(*(tile.root for tile in self._tiles))
        self._download = Download()
        self._menu = ipw.VBox([heading, self._resume_row, tiles, puzzles, self._tools(), self._file_row])
        self._note = controls.note(lambda _: "")
        self._back_row = row(controls.button("button-home", self._go_home))
        self._content = ipw.VBox()
        style = ipw.HTML(f"<style>{asset('home.css')}</style>")
        show(style, False)
        self.root = controls.screen(style, self._menu, self._note, self._back_row, self._content, self._download)
        reopened = state.open_game
        self._guarded(self._go_home)
        if reopened:
            self._open_game(next(reversed(state.games)), lambda: reopened.game)

    def close(self) -> None:
        self._leave()
        kernel.hold(self, ())
        for screen in self._kept_screens.values():
            screen.close()
        close_tree(self.root)

    def _tools(self) -> ipw.HBox:
        controls, upload = self.controls, ipw.FileUpload(accept=".json,.toml", layout={"width": "auto"})
        controls.text(upload, "description", message("home-upload"))
        upload.observe(lambda _: self._guarded(partial(self._receive, upload)), "value")
        download = controls.button(
            "home-download", lambda: self._download.send_file("progress.json", progress.read().text())
        )
        return row(controls.language_button(controls.set_language), download, upload)

    def _guarded(self, action: Callback) -> None:
        self._note.value = ""
        try:
            action()
        except TutorError as error:
            self._note.value = self._state.translator.refusal(error)
        except Exception as error:
            self._note.value = self._state.translator("unexpected-error", cause=repr(error))
        show(self._note, bool(self._note.value))
        self.controls.announce(self._note.value)

    def _progress(self) -> progress.Progress:
        kept, trouble = progress.read_or_fresh()
        if trouble:
            self._note.value = self._state.translator.refusal(trouble)
        return kept

    def _learn(self, lesson: Lesson) -> None:
        later = course(lesson.game)[course(lesson.game).index(lesson) + 1 :]
        onward = partial(self._guarded, partial(self._learn, later[0]) if later else self._go_home)
        self._practise(lesson_screen(lesson, self._state.translator, onward))

    def _drill(self, game: str) -> None:
        if tasks := [partial(drills.stored_drill, drill.position) for drill in self._progress().due(game)]:
            practice = Practice(tasks, self._state.translator)
            self._practise(PracticeScreen(practice, message("drill-title"), self._go_home))

    def _next_puzzle(self, game: str) -> None:
        self._open_puzzle(rating.next_for(self._progress(), game, frozenset(self._state.seen_puzzles)))

    def _open_puzzle(self, puzzle: pack.Puzzle) -> None:
        self._state.seen_puzzles.add(puzzle.id)
        onward = partial(self._guarded, partial(self._next_puzzle, puzzle.game))
        self._practise(puzzle_screen(puzzle, self._state.translator, onward))

    def _practise(self, screen: PracticeScreen) -> None:
        self._leave()
        self._practice = screen
        self._show(screen)

    def _play(self, game: str) -> None:
        self._open_game(game, partial(loading.start, game, None, None, {}, self._state.translator))

    def _resume(self) -> None:
        unfinished = self._unfinished[self._unfinished_choice.index]
        names = {autosave.Autosaver.of(each.game.session).path: name for name, each in self._state.games.items()}
        self._open_game(names.get(unfinished.path, str(unfinished.path)), partial(loading.resume, unfinished, None))

    def _real_table(self, game: str) -> None:
        tables, translator = self._state.real_tables, self._state.translator
        tables[game] = tables.get(game) or ModeSessions(game, translator)
        tables[game].session.set_language(translator)
        self._kept_screens[game] = self._kept_screens.get(game) or RealTableScreen(tables[game])
        self._show(self._kept_screens[game])

    def _paste(self) -> None:
        """A position's code, or a puzzle's id."""
        text = self._code.value.strip()
        if codes.is_code(text):
            self._open_document(text, codes.position_in(text))
        else:
            self._open_puzzle(rating.puzzle_named(text))

    def _load(self) -> None:
        name = self._file_choice.value
        document = read_document(name)
        with error_location(name):
            self._open_document(name, document)

    def _receive(self, upload: ipw.FileUpload) -> None:
        """An upload is a game or a pack to open, or progress to add to what is here."""
        translator = self._state.translator
        for sent in upload.value:
            upload.value = ()
            with error_location(sent.name):
                document = parse_document(decode(bytes(sent.content)))
                if not progress.is_progress(document):
                    self._open_document(f"{sent.name} {hash(bytes(sent.content))}", document)
                    return
                trouble = progress.merge(document)
            self._go_home()
            self._note.value = translator.refusal(trouble) if trouble else translator("home-merged")

    def _open_document(self, name: str, document: Document) -> None:
        """A pack that was opened before goes on where it was."""
        translator = self._state.translator
        if not pack.is_pack(document):
            self._open_game(name, partial(loading.load, document, None, translator))
            return
        given = validate(pack.Pack, document)
        screen = self._kept_screens.get(key := given.text()) or PackScreen(given, translator)
        assert isinstance(screen, PackScreen)
        screen.controller.session.set_language(translator)
        self._kept_screens[key] = screen
        self._show(screen)

    def _open_game(self, name: str, load: Callable[[], loading.OpenGame]) -> None:
        """A game that was opened under this name before goes on where it was."""
        state = self._state
        opened = state.games.pop(name, None) or HomeGame(game := load(), game_display(game))
        state.open_game = state.games[name] = opened
        kernel.hold(self, [each.display for each in state.games.values()][-_MOST_BOARDS:])
        opened.game.session.set_language(state.translator)
        self._show(opened.display.screen)

    def _show(self, screen: Screen) -> None:
        """The home screen follows the language of what is open."""
        screen.controls.on_language = self.controls.set_language
        self._content.children = [screen.root]
        show(self._menu, False)
        show(self._back_row, True)

    def _leave(self) -> None:
        self._content.children = []
        practice, self._practice = self._practice, None
        if practice:
            practice.close()

    def _go_home(self) -> None:
        self._leave()
        self._state.open_game = None
        show(self._menu, True)
        show(self._back_row, False)
        kept = self._progress()
        for tile in self._tiles:
            tile.refresh(kept)
        self._unfinished = [each for each in autosave.unfinished_games() if each.game in LISTED_GAMES]
        self.controls.text(self._unfinished_choice, "options", partial(_described, self._unfinished))
        files = (file.name for file in Path().iterdir() if file.suffix.lower() in (".json", ".toml"))
        self._file_choice.options = sorted(files)
        for choice, line in ((self._unfinished_choice, self._resume_row), (self._file_choice, self._file_row)):
            choice.index = 0 if choice.options else None
            show(line, bool(choice.options))


def _described(games: list[autosave.UnfinishedGame], translator: Translator) -> list[str]:
    return [
        translator(
            "home-unfinished-game",
            game=translator(f"{each.game}-title"),
            real=int(each.name != each.game),
            when=format_datetime(each.when, "d MMM, HH:mm:ss", locale=translator.lang),
        )
        for each in games
    ]
