"""Open: an unfinished game or pack, a pasted code, what a link names, or any file that the tutor writes."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from babel.dates import format_datetime

from solvers.core.errors import BadInput, TutorError
from solvers.core.files import error_location, parse_document, read_bytes
from solvers.core.names import short_text
from solvers.core.schema import validate
from solvers.core.sheets import is_workbook, plain_text
from tutor.core import codes, formats, loading, new_game
from tutor.core.autosave import UnfinishedGame
from tutor.core.drawing import Child, element
from tutor.core.registry import LISTED_GAMES, spec_of
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.learn import backup, progress
from tutor.learn.classroom import homework
from tutor.learn.classroom.results_file import ResultsFile
from tutor.learn.lessons import course
from tutor.learn.puzzles import choosing, own_pack, pack
from tutor.ui.html.controls import Controls, Upload, paragraphs, row
from tutor.ui.html.fields import error_line, field, text_input
from tutor.ui.screens.marks import MarksPage
from tutor.ui.screens.page import Navigator, Sheet

_ENDINGS = (".json", ".toml", ".csv", ".txt", ".xlsx", ".ods", ".xls")
_MOST_FILES = 40
_PUZZLE_ID = re.compile(rf"\b(?:{'|'.join(LISTED_GAMES)})-[0-9a-f]{{8}}\b", re.IGNORECASE)
_PUZZLE_NAME = re.compile(r"daily|\w+-\w+", re.IGNORECASE)  # one with a slip in it is told the nearest


def described(game: UnfinishedGame, translator: Translator) -> str:
    """Its game and, at a real table, its mode."""
    name, _, mode = game.name.partition("/")
    code = f"companion-{name}-{mode}"
    return translator(f"{name}-title") + (f" · {translator(code)}" if translator.has(code) else "")


class OpenSheet(Sheet):
    def __init__(self, app: Navigator) -> None:
        self._app, self._unfinished = app, app.games.unfinished()
        self._files, self._pasted = _latest_files(), ""
        self._packs = _begun_packs()
        self._last_used = ""  # the control that an error belongs beside

    def title(self, translator: Translator) -> str:
        return translator("open-title")

    def body(self, controls: Controls) -> Child:
        translator = controls.translator

        def error_at(control: str) -> str:
            return translator.refusal(self.error) if self.error and control == self._last_used else ""

        def entry(key: str, action: partial[None], *content: Child) -> Child:
            def use() -> None:
                self._last_used = key
                action()

            return controls.custom(key, use, "tt-list-button", *content), error_line(error_at(key))

        def when(game: UnfinishedGame) -> Child:
            return element("small", "", format_datetime(game.when, "d MMM, HH:mm:ss", locale=translator.lang))

        games = [
            entry(f"resume:{n}", partial(self._resume, game), described(game, translator), when(game))
            for n, game in enumerate(self._unfinished)
        ]
        packs = [
            entry(
                f"pack:{n}",
                partial(self._app.open_pack, begun),
                begun.title or translator("pack-title"),
                element("small", "", translator("open-pack-size", count=len(begun.puzzles))),
            )
            for n, begun in enumerate(self._packs)
        ]
        files = [entry(f"file:{n}", partial(self._open_file, name), name) for n, name in enumerate(self._files)]
        code = text_input("code", self._pasted, error=error_at("code"), data_takes_focus="")
        return (
            controls.form(
                "paste",
                self._paste,
                field(translator("home-code"), code, error_at("code"), "tt-wide"),
                row(controls.submit("button-open")),
            ),
            row(controls.upload("upload", translator("open-upload"), self._upload)),
            error_line(error_at("upload")) or paragraphs(translator("open-kinds"), "tt-quiet-text"),
            (element("p", "tt-section-name", translator("open-unfinished")), games) if games else None,
            (element("p", "tt-section-name", translator("open-packs")), packs) if packs else None,
            (element("p", "tt-section-name", translator("open-files")), files) if files else None,
        )

    def _resume(self, game: UnfinishedGame) -> None:
        self._app.open_game(self._app.games.resume(game))

    def _paste(self, form: Mapping[str, Any]) -> None:
        """A position's code or a puzzle's id, alone or in a sentence."""
        self._last_used, self._pasted = "code", str(form.get("code", ""))[: 2 * codes.MAX_LETTERS]
        text = self._pasted.strip()
        if not text:
            raise BadInput("open-nothing-pasted")
        if _open_shared(self._app, text):
            return
        if not _PUZZLE_NAME.fullmatch(text):
            raise BadInput("open-no-code")
        self._app.open_puzzle(choosing.puzzle_named(text))

    def _open_file(self, name: str) -> None:
        with error_location(name):
            content = read_bytes(name)
        open_file(self._app, Upload(name, content))

    def _upload(self, file: Upload) -> None:
        self._last_used = "upload"
        open_file(self._app, file)


def open_link(app: Navigator, link: Mapping[str, object]) -> None:
    """The lesson, the puzzle or the position's code that the page's address names."""
    match link:
        case {"lesson": str(name)}:
            app.open_lesson(course.lesson_named(name))
        case {"puzzle": str(name)}:
            app.open_puzzle(choosing.puzzle_named(name))
        case {"position": str(code)}:
            if not codes.is_code(code):  # anything else would be taken for a file's name
                raise BadInput("code-damaged")
            _open_code(app, code)


def open_file(app: Navigator, file: Upload) -> None:
    """What is opened is always what the file holds, even if it was opened and played on before."""
    if is_workbook(file.content or b""):
        with error_location(short_text(file.name)):
            if not _open_as_option(app, file):
                raise BadInput("sheet-unknown-kind")
        return
    text = file.text()
    with error_location(short_text(file.name)):
        try:
            document = parse_document(text)
        except TutorError:
            is_prose = not re.search("[{=]", text)  # a damaged pack or progress file holds puzzles' ids too
            if ((is_prose or codes.code_in(text)) and _open_shared(app, text)) or _open_as_option(app, file):
                return
            if is_prose and text.strip() and file.name.lower().endswith(".txt"):
                raise BadInput("open-no-code") from None
            raise
        if progress.is_progress(document):
            troubles = backup.restore(document, lambda begun: app.games.homework(begun, app.translator))
            app.go_home()
            app.tell(lambda translator: "\n".join(map(translator.refusal, troubles)) or translator("home-merged"))
        elif pack.is_pack(document):
            app.open_pack(validate(pack.Pack, document))
        elif formats.kind_of(document) == "results":
            _open_marks(app, file, validate(ResultsFile, document))
        elif "game" in document or not _open_as_option(app, file):
            app.open_game(loading.load(document, None, app.translator))


def _open_marks(app: Navigator, file: Upload, results: ResultsFile) -> None:
    """A pupil's file is marked against the user's own pack, or one that was opened here, if it has the same puzzles."""
    own, names = own_pack.read(), {answer.puzzle for answer in results.answers}
    for known in [*([own.pack()] if own.puzzles else []), *_begun_packs()]:
        if names == {puzzle.id for puzzle in known.puzzles}:
            app.open(page := MarksPage(app, known))
            page.add(file)
            return
    raise BadInput("marks-no-pack")


def _begun_packs() -> list[pack.Pack]:
    found = []
    for path in homework.pack_files()[:_MOST_FILES]:
        with suppress(TutorError):  # a damaged copy is written anew when its pack is uploaded
            found.append(pack.read_pack(path))
    return found


def _latest_files() -> list[str]:
    found = []
    with suppress(OSError):
        for file in Path().iterdir():
            with suppress(OSError):
                if file.suffix.lower() in _ENDINGS and file.is_file():
                    found.append((-file.stat().st_mtime, file.name))
    return [name for _, name in sorted(found)[:_MOST_FILES]]


def _open_shared(app: Navigator, text: str) -> bool:
    """Whether the text holds a position's code or a puzzle's id."""
    if code := codes.code_in(text):
        _open_code(app, code)
    elif puzzle := _PUZZLE_ID.search(text):
        app.open_puzzle(choosing.puzzle_named(puzzle[0]))
    else:
        return False
    return True


def _open_code(app: Navigator, code: str) -> None:
    """The friend's seat is yours, and bots take the others. A real table has no bots."""
    game = loading.load(code, None, app.translator)
    seats = range(1, len(game.session.setup.players) + 1)
    players = ["human" if seat == (game.session.actor or 1) else "easy" for seat in seats]
    app.open_game(game if game.spec.mode else loading.load(code, players, app.translator))


def _open_as_option(app: Navigator, file: Upload) -> bool:
    """A floor plan, cards, a map or a warband opens the form for a new game that uses it."""
    content = file.whole_content()
    text = plain_text(content)
    for spec in map(spec_of, LISTED_GAMES):
        if option := next((option for option in spec.options if option.recognizes(text)), None):
            seats = spec.game.seat_counts[0]
            values = {option.name: option.read(content, file.name)}
            options = new_game.with_files(spec.game, spec.options_from_form(values, seats))
            try:
                spec.game.start(seats, options, 0)
            except TutorError:
                if not _open_in_editor(app, spec, text):
                    raise
            else:
                app.open_new_game(spec.name, options)
            return True
    return False


def _open_in_editor(app: Navigator, spec: GameSpec[Any, Any], text: str) -> bool:
    """A file that cannot be played with yet opens in the editor that writes such files, which says what it lacks."""
    for mode in spec.real_table.get() if spec.real_table else ():
        if mode.file:
            with suppress(TutorError):
                position = parse_document(text) | {"game": f"{spec.name}/{mode.name}"}
                app.open_game(loading.load(position, None, app.translator))
                return True
    return False
