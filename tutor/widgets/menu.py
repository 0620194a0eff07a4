"""The first screen: where you are in each game, what comes next, and your files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets as ipw
from babel.dates import format_datetime

from solvers.errors import TutorError
from solvers.files import decode, located, parse_document, read_document
from solvers.game import Document
from solvers.schema import checked
from tutor import codes, entry, resuming
from tutor.challenges import pack, rating, screens
from tutor.coach import drill, progress
from tutor.companion import Companion
from tutor.course import screen as lessons
from tutor.course.lessons import Lesson, course
from tutor.games import GAMES
from tutor.handle import Handle
from tutor.locale import Words, phrase
from tutor.widgets import kernel
from tutor.widgets.board import STATIC
from tutor.widgets.courier import Courier
from tutor.widgets.pack_screen import PackScreen
from tutor.widgets.parts import Kit, close_tree, row, show
from tutor.widgets.practice import Practice
from tutor.widgets.tile import Tile, blurb

_MOST_BOARDS = 6  # of the games that were left for the menu; the others get theirs again when they are opened


class Menu:
    """`game` is the game that is open, or None."""

    def __init__(self, words: Words) -> None:
        self.game: Handle[Any, Any] | None = None
        self._kit = Kit(words, self._guarded)
        self._games: dict[str, Handle[Any, Any]] = {}
        self._tables: dict[str, Companion] = {}
        self._packs: dict[str, Practice] = {}
        self._practice: Practice | None = None
        self._skipped: set[str] = set()
        self._lay_out()
        kernel.shown(self)  # so that one which is never displayed is freed too

    def _lay_out(self) -> None:
        kit = self._kit
        self._tiles = [
            Tile(game, kit, self._learn, self._drill, self._puzzle, self._play, self._follow) for game in GAMES
        ]
        self._files = kit.named(ipw.Dropdown(), phrase("home-file"))
        self._code = kit.named(ipw.Text(), phrase("home-code"))
        daily = kit.button("home-daily", lambda: self._pose(rating.daily()), "primary")
        self._opener = row(self._files, kit.button("button-open", self._load))
        self._unfinished: list[resuming.Kept] = []
        self._resumable = kit.named(ipw.Dropdown(), phrase("home-unfinished"))
        self._resumer = row(self._resumable, kit.button("home-resume", self._resume, "primary"))
        self._said = kit.note(lambda _: "")
        self._courier = Courier()
        heading = kit.text(ipw.HTML(), "value", lambda words: blurb("h2", words("home-title"), words("home-lead")))
        tiles = row(*(tile.root for tile in self._tiles))
        puzzles = row(daily, self._code, kit.button("home-paste", self._paste))
        self._choices = ipw.VBox([heading, self._resumer, tiles, puzzles, self._tools(), self._opener])
        self._return = row(kit.button("button-home", self._go_home))
        self._seat = ipw.VBox()
        style = ipw.HTML(f"<style>{(STATIC / 'menu.css').read_text(encoding='utf-8')}</style>")
        show(style, False)
        self._root: Any = kit.screen(style, self._choices, self._said, self._return, self._seat, self._courier)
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
        self.game, self._kit = game, Kit(self._kit.words, self._guarded)
        self._root, self._packs = None, {}
        del self._choices, self._tiles, self._files, self._code, self._opener, self._resumable, self._resumer
        del self._said, self._courier, self._return, self._seat

    def __repr__(self) -> str:
        words = self._kit.words
        lines = (f'tutor.play("{game}")  {words(f"{game}-title")}' for game in GAMES)
        return "\n".join([words("home-title"), *lines])

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        kernel.shown(self)
        if self._root is None:
            game = self.game
            self._lay_out()
            if game:
                self._sit(next(reversed(self._games)), game)
        return {**self._root._repr_mimebundle_(), "text/plain": repr(self)}

    def _tools(self) -> ipw.HBox:
        kit = self._kit
        upload = kit.text(
            ipw.FileUpload(accept=".json,.toml", layout={"width": "auto"}), "description", phrase("home-upload")
        )
        upload.observe(lambda _: self._guarded(partial(self._receive, upload)), "value")
        download = kit.button("home-download", lambda: self._courier.download("progress.json", progress.read().text()))
        return row(kit.language_button(kit.speak), download, upload)

    def _guarded(self, action: Callable[[], object]) -> None:
        self._said.value = ""
        try:
            action()
        except TutorError as error:
            self._said.value = self._kit.words.refusal(error)
        except Exception as error:
            self._said.value = self._kit.words("unexpected-error", cause=repr(error))
        show(self._said, bool(self._said.value))
        self._kit.announce(self._said.value)

    def _progress(self) -> progress.Progress:
        kept, trouble = progress.to_go_on_with()
        if trouble:
            self._said.value = self._kit.words.refusal(trouble)
        return kept

    def _learn(self, lesson: Lesson) -> None:
        def onward() -> None:
            later = course(lesson.game)[course(lesson.game).index(lesson) + 1 :]
            self._guarded(partial(self._learn, later[0]) if later else self._go_home)

        self._practise(lessons.practice(lesson, self._kit.words, onward))

    def _drill(self, game: str) -> None:
        tasks = [
            partial(drill.stored, missed.position, judged=partial(progress.note_drill, missed.position))
            for missed in self._progress().due(game)
        ]
        if tasks:
            self._practise(Practice(tasks, self._kit.words, phrase("drill-title"), onward=self._go_home))

    def _puzzle(self, game: str) -> None:
        self._pose(rating.next_for(self._progress(), game, frozenset(self._skipped)))

    def _pose(self, puzzle: pack.Puzzle) -> None:
        self._skipped.add(puzzle.id)
        self._practise(
            screens.rated(puzzle, self._kit.words, lambda: self._guarded(partial(self._puzzle, puzzle.game)))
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
        words = self._kit.words
        if pack.is_pack(document):
            given = checked(pack.Pack, document)
            key = given.text()
            screen = self._packs[key] = self._packs.get(key) or PackScreen(given, words)
            screen.task.session.speak(words)
            self._show(screen.root, screen.kit)
        else:
            try:
                game = self._games.get(name) or entry.load(document, lang=words.lang)
            except TutorError as error:
                error.text = None  # to be worded again, with the file's name
                raise
            self._sit(name, game)

    def _practise(self, practice: Practice) -> None:
        self._leave()
        self._practice = practice
        self._show(practice.root, practice.kit)

    def _play(self, game: str) -> None:
        """A game that was left for the menu goes on where it was."""
        self._sit(game, self._games.get(game) or entry.play(game))

    def _resume(self) -> None:
        kept = self._unfinished[self._resumable.index]
        opened = (name for name, game in self._games.items() if resuming.Keeper.of(game._session).path == kept.path)
        name = next(opened, str(kept.path))
        self._sit(name, self._games.get(name) or entry.resumed(kept, None))

    def _follow(self, game: str) -> None:
        if game not in self._tables:
            self._tables[game] = Companion(game, self._kit.words)
        table = self._tables[game]
        table.game.lang = self._kit.words.lang
        self._show(table.root, table.kit)

    def _load(self) -> None:
        name = self._files.value
        document = read_document(name)
        with located(name):
            self._open(name, document)

    def _receive(self, upload: ipw.FileUpload) -> None:
        """An upload is a game or a pack to open, or progress to add to what is here."""
        for sent in upload.value:
            upload.value = ()
            with located(sent.name):
                document = parse_document(decode(bytes(sent.content)))
                if not progress.is_progress(document):
                    self._open(f"{sent.name} {hash(bytes(sent.content))}", document)
                    return
                trouble = progress.merge(document)
            self._go_home()
            self._said.value = self._kit.words.refusal(trouble) if trouble else self._kit.words("home-merged")

    def _sit(self, name: str, game: Handle[Any, Any]) -> None:
        self._games.pop(name, None)
        self.game = self._games[name] = game
        kernel.hold(self, list(self._games.values())[-_MOST_BOARDS:])
        game.lang = self._kit.words.lang
        self._show(game._shown().root, game._shown().kit)

    def _show(self, root: ipw.DOMWidget, kit: Kit) -> None:
        """The menu follows the language of what is open."""
        kit.on_speak = self._kit.speak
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
        self._unfinished = [each for each in resuming.kept() if each.game in GAMES]
        self._kit.text(self._resumable, "options", lambda words: [_described(each, words) for each in self._unfinished])
        self._files.options = sorted(
            file.name for file in Path().iterdir() if file.suffix.lower() in (".json", ".toml")
        )
        for choice, line in ((self._resumable, self._resumer), (self._files, self._opener)):
            choice.index = 0 if choice.options else None
            show(line, bool(choice.options))


def _described(kept: resuming.Kept, words: Words) -> str:
    when = format_datetime(kept.when, "d MMM, HH:mm:ss", locale=words.lang)
    return words("home-unfinished-game", game=words(f"{kept.game}-title"), real=int(kept.name != kept.game), when=when)
