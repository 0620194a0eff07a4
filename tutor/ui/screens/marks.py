"""A class's results on the screen. Each pupil's file is marked in the background, as it is added."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.files import error_location, parse_document, read_document
from solvers.core.game import Document
from solvers.core.names import short_text
from tutor.core.drawing import Child, element
from tutor.core.jobs import BackgroundJob, Callback
from tutor.learn.classroom import marking
from tutor.learn.puzzles.pack import Pack
from tutor.ui.html.controls import Controls, Upload, paragraphs, progress_bar, row
from tutor.ui.html.fields import error_line
from tutor.ui.screens.page import Navigator, Page, PageView

_MOST_FILES = 200


class MarksPage(Page):
    def __init__(self, app: Navigator, pack: Pack) -> None:
        super().__init__(app)
        pack.check()
        self._pack, self._job = pack, BackgroundJob(app.guarded)
        self._waiting: list[tuple[str, Callable[[], Document]]] = []
        self._marked: dict[str, marking.PupilMarks | TutorError] = {}  # by the file's name
        self._in_folder: list[Path] = []
        with suppress(OSError):
            self._in_folder = sorted(Path().glob("results*.json"))[:_MOST_FILES]

    def add(self, file: Upload) -> None:
        def read() -> Document:
            text = file.text()
            with error_location(short_text(file.name)):
                return parse_document(text)

        self._queue(short_text(file.name), read)

    def close(self) -> None:
        self._job.drop()

    def view(self, controls: Controls) -> PageView:
        translator, done = controls.translator, len(self._marked)
        buttons = row(
            controls.upload("upload", translator("marks-upload"), self.add, several=True),
            controls.button("marks-folder", self._add_folder, facts={"count": len(self._in_folder)})
            if self._in_folder
            else None,
            controls.button("marks-download", self._download if self._rows else None, "primary"),
        )
        body = (
            buttons,
            progress_bar(done, done + len(self._waiting), translator("marks-title")) if self._waiting else None,
            [error_line(translator.refusal(each)) for each in self._marked.values() if isinstance(each, TutorError)],
            self._table(controls) if self._rows else None,
            paragraphs(translator("marks-key" if self._rows else "marks-none"), "tt-quiet-text"),
        )
        return PageView(
            title=translator("marks-title"), subtitle=self._pack.title, body=element("div", "tt-marks", body)
        )

    @property
    def _rows(self) -> list[marking.PupilMarks]:
        rows = (each for each in self._marked.values() if not isinstance(each, TutorError))
        return sorted(rows, key=lambda each: each.pupil.casefold())

    def _table(self, controls: Controls) -> Child:
        translator = controls.translator
        names = translator("results-pupil"), translator("results-solved"), *range(1, len(self._pack.puzzles) + 1)
        head = element("tr", "", [element("th", "", str(name), scope="col") for name in names])
        lines = [
            element(
                "tr",
                "",
                element("th", "", each.pupil, scope="row", title=each.file),
                element("td", "", f"{each.solved} / {len(each.marks)}"),
                [element("td", "tt-solved" * mark.solved, _sign(mark)) for mark in each.marks],
            )
            for each in self._rows
        ]
        table = element("table", "", element("thead", "", head), element("tbody", "", lines))
        return element("div", "tt-marks-table", table, tabindex=0, role="group", aria_label=translator("marks-title"))

    def _add_folder(self) -> None:
        for path in self._in_folder:
            self._queue(path.name, partial(read_document, path))

    def _queue(self, name: str, read: Callable[[], Document]) -> None:
        self._waiting.append((name, read))
        self._mark_next()

    def _mark_next(self) -> None:
        if self._waiting and not self._job.busy:
            self._job.start(Budget(), partial(self._mark, *self._waiting[0]))

    def _mark(self, name: str, read: Callable[[], Document]) -> Callback:
        try:
            return partial(self._note, name, marking.mark(self._pack, read(), name, self.app.translator))
        except TutorError as error:
            return partial(self._note, name, error)

    def _note(self, name: str, marks: marking.PupilMarks | TutorError) -> None:
        self._marked[name] = marks
        del self._waiting[0]
        self._mark_next()

    def _download(self) -> None:
        self.app.download("marks.csv", marking.spreadsheet(self._pack, self._rows, self.app.translator))


def _sign(mark: marking.Mark) -> str:
    return f"✓ {mark.wrong or ''}".strip() if mark.solved else "\N{EN DASH}"
