"""Puzzles from the user's own positions: making one, trying it, and the pack that they go into."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import Document
from solvers.core.names import fold
from tutor.core.drawing import Child, element
from tutor.core.jobs import BackgroundJob, Callback
from tutor.core.registry import spec_of
from tutor.core.translation import Translator, message
from tutor.learn.puzzles import own_pack, proving
from tutor.learn.puzzles.pack import MAX_TITLE, Puzzle, kind_title
from tutor.ui.controller.practice import Practice
from tutor.ui.html.controls import Controls, paragraphs, row
from tutor.ui.html.fields import error_line, field, select, text_input
from tutor.ui.screens.marks import MarksPage
from tutor.ui.screens.page import Navigator, Sheet, Way
from tutor.ui.screens.puzzle_board import PuzzleBoardPage

_SECONDS = 20  # to prove a puzzle of a kind that was asked for


class OwnPuzzlePage(PuzzleBoardPage):
    """It is not rated."""

    def __init__(self, app: Navigator, puzzle: Puzzle, way_back: Way) -> None:
        super().__init__(app, [puzzle], Practice([puzzle.task], app.translator), puzzle.title, way_back=way_back)

    def _menu_entries(self, controls: Controls) -> Child:
        return controls.button("own-pack-add", self._add)

    def _add(self) -> None:
        own_pack.add(self._puzzle)
        self.board.say(message("own-pack-added"))


class MakePuzzleSheet(Sheet):
    def __init__(self, app: Navigator, position: Document, way_back: Way) -> None:
        self._app, self._position, self._way_back = app, position, way_back
        self._job, self._kind = BackgroundJob(app.guarded), ""
        self._made: proving.NewPuzzle | TutorError | None = None  # None while it is being proved
        self._is_added = False
        self._make("")

    def title(self, translator: Translator) -> str:
        return translator("own-pack-make").rstrip("…")

    def body(self, controls: Controls) -> Child:
        translator, game = controls.translator, self._position["game"]
        kinds = [(kind, kind_title(game, kind, translator)) for kind in spec_of(game).puzzles.get().kinds]
        choice = select(
            "kind",
            [("", translator("own-pack-any-kind")), *kinds],
            self._kind,
            **controls.on_change("kind", lambda kind: self._make(kind if kind in dict(kinds) else "")),
        )
        return field(translator("own-pack-kind"), choice, css="tt-wide"), self._outcome(controls)

    def _outcome(self, controls: Controls) -> Child:
        app, made, translator = self._app, self._made, controls.translator
        if made is None:
            return element("p", "tt-quiet-text", translator("own-pack-working"), role="status")
        if isinstance(made, TutorError):
            return error_line(translator.refusal(made))
        puzzle = made.puzzle
        text = translator(
            "own-pack-made", grade=puzzle.grade, title=puzzle.title(translator), trivial=int(made.trivial)
        )
        said = paragraphs(text), paragraphs(translator("own-pack-added")) if self._is_added else None
        return element("div", "", said, role="status"), row(
            controls.button("own-pack-open", lambda: app.open_sheet(OwnPackSheet(app)), "primary")
            if self._is_added
            else controls.button("own-pack-add", partial(self._add, puzzle), "primary"),
            controls.button("own-pack-try", lambda: app.open(OwnPuzzlePage(app, puzzle, self._way_back))),
        )

    def _make(self, kind: str) -> None:
        self._kind, self._made, self._is_added = kind, None, False
        budget = Budget(_SECONDS)
        self._job.start(budget, partial(self._prove, kind, budget))

    def _prove(self, kind: str, budget: Budget) -> Callback:
        made: proving.NewPuzzle | TutorError
        try:
            if kind:
                made = proving.puzzle_from_position(self._position, kind, budget)
            else:
                made = proving.first_fitting_puzzle(self._position, budget)
        except TutorError as error:
            made = error
        return partial(setattr, self, "_made", made)

    def _add(self, puzzle: Puzzle) -> None:
        own_pack.add(puzzle)
        self._is_added = True


class OwnPackSheet(Sheet):
    def __init__(self, app: Navigator) -> None:
        self._app, self._own = app, own_pack.read()

    def title(self, translator: Translator) -> str:
        return translator("own-pack-title")

    def body(self, controls: Controls) -> Child:
        app, own, translator = self._app, self._own, controls.translator
        if not own.puzzles:
            return paragraphs(translator("own-pack-empty"))
        return (
            controls.form(
                "own-pack",
                self._download,
                field(
                    translator("own-pack-name"), text_input("title", own.title, maxlength=str(MAX_TITLE)), css="tt-wide"
                ),
                row(controls.submit("own-pack-download")),
            ),
            row(
                controls.button("own-pack-play", lambda: app.open_pack(own.pack())),
                controls.button("marks-open", lambda: app.open(MarksPage(app, own.pack()))),
            ),
            [self._line(number, puzzle, controls) for number, puzzle in enumerate(own.puzzles, 1)],
        )

    def _line(self, number: int, puzzle: Puzzle, controls: Controls) -> Child:
        translator = controls.translator
        game, title = translator(f"{puzzle.game}-title"), puzzle.title(translator)
        remove = controls.button(
            "own-pack-remove",
            partial(self._remove, puzzle),
            "quiet",
            key=f"remove:{puzzle.id}",
            icon="close",
            icon_only=True,
            facts={"number": number},
        )
        text = translator("own-pack-line", number=number, title=title, game=game, grade=puzzle.grade)
        return element("div", "tt-pack-line", element("span", "", text), remove)

    def _remove(self, puzzle: Puzzle) -> None:
        own_pack.remove(puzzle)
        self._own = own_pack.read()

    def _download(self, form: Mapping[str, Any]) -> None:
        own_pack.rename(str(form.get("title", "")))
        self._own = own_pack.read()
        if self._own.puzzles:
            self._app.download(f"{'-'.join(fold(self._own.title).split()) or 'pack'}.json", self._own.pack().text())
