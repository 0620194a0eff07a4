"""The first screen: where you are in each game, what comes next, and your files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets as ipw
from babel.dates import format_datetime

from solvers.core.errors import TutorError
from solvers.core.files import decode, error_location, parse_document, read_document
from solvers.core.game import Document
from solvers.core.schema import validate
from tutor.api import functions
from tutor.api.live_game import LiveGame
from tutor.api.real_table_screen import LiveRealTable
from tutor.core import autosave, codes
from tutor.core.registry import GAMES
from tutor.core.translation import Translator, message
from tutor.learn import drills, progress
from tutor.learn.lessons.course import Lesson, course
from tutor.learn.puzzles import pack, rating
from tutor.ui import kernel
from tutor.ui.screens import lesson as lessons
from tutor.ui.screens import puzzle as screens
from tutor.ui.screens.pack import PackScreen
from tutor.ui.screens.practice import PracticeScreen
from tutor.ui.widgets.board import STATIC
from tutor.ui.widgets.controls import Controls, close_tree, row, show
from tutor.ui.widgets.download import Download
from tutor.ui.widgets.game_tile import GameTile, blurb

_MOST_BOARDS = 6  # of the games that were left for the menu; the others get theirs again when they are opened


class HomeScreen:
    """`game` is the game that is open, or None."""

    def __init__(self, translator: Translator) -> None:
        self.game: LiveGame[Any, Any] | None = None
        self._controls = Controls(translator, self._guarded)
        self._games: dict[str, LiveGame[Any, Any]] = {}
        self._tables: dict[str, LiveRealTable] = {}
        self._packs: dict[str, PracticeScreen] = {}
        self._practice: PracticeScreen | None = None
        self._skipped: set[str] = set()
        self._lay_out()
        kernel.shown(self)  # so that one which is never displayed is freed too

    def _lay_out(self) -> None:
        controls = self._controls
        self._tiles = [
            GameTile(game, controls, self._learn, self._drill, self._puzzle, self._play, self._follow) for game in GAMES
        ]
        self._files = controls.named(ipw.Dropdown(), message("home-file"))
        self._code = controls.named(ipw.Text(), message("home-code"))
        daily = controls.button("home-daily", lambda: self._pose(rating.daily()), "primary")
        self._opener = row(self._files, controls.button("button-open", self._load))
        self._unfinished: list[autosave.UnfinishedGame] = []
        self._resumable = controls.named(ipw.Dropdown(), message("home-unfinished"))
        self._resumer = row(self._resumable, controls.button("home-resume", self._resume, "primary"))
        self._said = controls.note(lambda _: "")
        self._courier = Download()
        heading = controls.text(
            ipw.HTML(), "value", lambda translator: blurb("h2", translator("home-title"), translator("home-lead"))
        )
        tiles = row(*(tile.root for tile in self._tiles))
        puzzles = row(daily, self._code, controls.button("home-paste", self._paste))
        self._choices = ipw.VBox([heading, self._resumer, tiles, puzzles, self._tools(), self._opener])
        self._return = row(controls.button("button-home", self._go_home))
        self._seat = ipw.VBox()
        style = ipw.HTML(f"<style>{(STATIC / 'menu.css').read_text(encoding='utf-8')}</style>")
        show(style, False)
        self._root: Any = controls.screen(style, self._choices, self._said, self._return, self._seat, self._courier)
        self._guarded(self._go_home)

    def close(self) -> None:
        """Take the menu and its games off the screen, and free them. If it is shown again, the games go on."""
        if self._root is None:
            return
        game = self.game
        self._leave()
        kernel.hold(self, ())
        for opened in (self._tables, self._packs):
            for each in opened.values():
                each.close()
        close_tree(self._root)
        # A notebook keeps every cell's result for good, so the closed widgets must not hang on this one.
        self.game, self._controls = game, Controls(self._controls.translator, self._guarded)
        self._root, self._packs = None, {}
        del self._choices, self._tiles, self._files, self._code, self._opener, self._resumable, self._resumer
        del self._said, self._courier, self._return, self._seat

    def __repr__(self) -> str:
        translator = self._controls.translator
        lines = (f'tutor.play("{game}")  {translator(f"{game}-title")}' for game in GAMES)
        return "\n".join([translator("home-title"), *lines])

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        kernel.shown(self)
        if self._root is None:
            game = self.game
            self._lay_out()
            if game:
                self._sit(next(reversed(self._games)), game)
        return {**self._root._repr_mimebundle_(), "text/plain": repr(self)}

    def _tools(self) -> ipw.HBox:
        controls = self._controls
        upload = controls.text(
            ipw.FileUpload(accept=".json,.toml", layout={"width": "auto"}), "description", message("home-upload")
        )
        upload.observe(lambda _: self._guarded(partial(self._receive, upload)), "value")
        download = controls.button(
            "home-download", lambda: self._courier.download("progress.json", progress.read().text())
        )
        return row(controls.language_button(controls.set_language), download, upload)

    def _guarded(self, action: Callable[[], object]) -> None:
        self._said.value = ""
        try:
            action()
        except TutorError as error:
            self._said.value = self._controls.translator.refusal(error)
        except Exception as error:
            self._said.value = self._controls.translator("unexpected-error", cause=repr(error))
        show(self._said, bool(self._said.value))
        self._controls.announce(self._said.value)

    def _progress(self) -> progress.Progress:
        kept, trouble = progress.read_or_fresh()
        if trouble:
            self._said.value = self._controls.translator.refusal(trouble)
        return kept

    def _learn(self, lesson: Lesson) -> None:
        def onward() -> None:
            later = course(lesson.game)[course(lesson.game).index(lesson) + 1 :]
            self._guarded(partial(self._learn, later[0]) if later else self._go_home)

        self._practise(lessons.practice(lesson, self._controls.translator, onward))

    def _drill(self, game: str) -> None:
        tasks = [
            partial(drills.stored_drill, missed.position, judged=partial(progress.note_drill, missed.position))
            for missed in self._progress().due(game)
        ]
        if tasks:
            self._practise(
                PracticeScreen(tasks, self._controls.translator, message("drill-title"), onward=self._go_home)
            )

    def _puzzle(self, game: str) -> None:
        self._pose(rating.next_for(self._progress(), game, frozenset(self._skipped)))

    def _pose(self, puzzle: pack.Puzzle) -> None:
        self._skipped.add(puzzle.id)
        self._practise(
            screens.rated(puzzle, self._controls.translator, lambda: self._guarded(partial(self._puzzle, puzzle.game)))
        )

    def _paste(self) -> None:
        """A position's code, or a puzzle's id."""
        text = self._code.value.strip()
        if codes.is_code(text):
            self._open(text, codes.position_in(text))
        else:
            self._pose(screens.puzzle_named(text))

    def _open(self, name: str, document: Document) -> None:
        """A pack that was opened before, or a game under this name, goes on where it was."""
        translator = self._controls.translator
        if pack.is_pack(document):
            given = validate(pack.Pack, document)
            key = given.text()
            screen = self._packs[key] = self._packs.get(key) or PackScreen(given, translator)
            screen.task.session.set_language(translator)
            self._show(screen.root, screen.controls)
        else:
            try:
                game = self._games.get(name) or functions.load(document, lang=translator.lang)
            except TutorError as error:
                error.text = None  # to be worded again, with the file's name
                raise
            self._sit(name, game)

    def _practise(self, practice: PracticeScreen) -> None:
        self._leave()
        self._practice = practice
        self._show(practice.root, practice.controls)

    def _play(self, game: str) -> None:
        """A game that was left for the menu goes on where it was."""
        self._sit(game, self._games.get(game) or functions.play(game))

    def _resume(self) -> None:
        kept = self._unfinished[self._resumable.index]
        opened = (name for name, game in self._games.items() if autosave.Autosaver.of(game._session).path == kept.path)
        name = next(opened, str(kept.path))
        self._sit(name, self._games.get(name) or functions.resumed(kept, None))

    def _follow(self, game: str) -> None:
        if game not in self._tables:
            self._tables[game] = LiveRealTable(game, self._controls.translator)
        table = self._tables[game]
        table.game.lang = self._controls.translator.lang
        self._show(table.root, table.controls)

    def _load(self) -> None:
        name = self._files.value
        document = read_document(name)
        with error_location(name):
            self._open(name, document)

    def _receive(self, upload: ipw.FileUpload) -> None:
        """An upload is a game or a pack to open, or progress to add to what is here."""
        for sent in upload.value:
            upload.value = ()
            with error_location(sent.name):
                document = parse_document(decode(bytes(sent.content)))
                if not progress.is_progress(document):
                    self._open(f"{sent.name} {hash(bytes(sent.content))}", document)
                    return
                trouble = progress.merge(document)
            self._go_home()
            self._said.value = (
                self._controls.translator.refusal(trouble) if trouble else self._controls.translator("home-merged")
            )

    def _sit(self, name: str, game: LiveGame[Any, Any]) -> None:
        self._games.pop(name, None)
        self.game = self._games[name] = game
        kernel.hold(self, list(self._games.values())[-_MOST_BOARDS:])
        game.lang = self._controls.translator.lang
        self._show(game._shown().root, game._shown().controls)

    def _show(self, root: ipw.DOMWidget, controls: Controls) -> None:
        """The menu follows the language of what is open."""
        controls.on_speak = self._controls.set_language
        self._seat.children = [root]
        show(self._choices, False)
        show(self._return, True)

    def _leave(self) -> None:
        self._seat.children = []
        if self._practice:
            self._practice.close()
        self.game = self._practice = None

    def _go_home(self) -> None:
        self._leave()
        show(self._choices, True)
        show(self._return, False)
        kept = self._progress()
        for tile in self._tiles:
            tile.refresh(kept)
        self._unfinished = [each for each in autosave.unfinished_games() if each.game in GAMES]
        self._controls.text(
            self._resumable, "options", lambda translator: [_described(each, translator) for each in self._unfinished]
        )
        self._files.options = sorted(
            file.name for file in Path().iterdir() if file.suffix.lower() in (".json", ".toml")
        )
        for choice, line in ((self._resumable, self._resumer), (self._files, self._opener)):
            choice.index = 0 if choice.options else None
            show(line, bool(choice.options))


def _described(kept: autosave.UnfinishedGame, translator: Translator) -> str:
    when = format_datetime(kept.when, "d MMM, HH:mm:ss", locale=translator.lang)
    return translator(
        "home-unfinished-game", game=translator(f"{kept.game}-title"), real=int(kept.name != kept.game), when=when
    )
