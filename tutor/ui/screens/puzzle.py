"""A shipped puzzle on the screen, where it is rated."""

from functools import partial

from solvers.core.errors import TutorError
from tutor.core.drawing import Child
from tutor.core.task import Feedback
from tutor.core.translation import Message
from tutor.learn import progress
from tutor.learn.puzzles import rating
from tutor.learn.puzzles.pack import Puzzle
from tutor.ui.controller.practice import Practice
from tutor.ui.html.controls import Controls
from tutor.ui.screens.page import Navigator, Way
from tutor.ui.screens.practice import PracticePage
from tutor.ui.screens.text_sheets import ShareSheet


class PuzzlePage(PracticePage):
    def __init__(self, app: Navigator, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._first_rating = self._rating = self._read_rating()
        practice = Practice([puzzle.task], app.translator, on_feedback=self._record, on_help=self._record_miss)
        self._next = partial(app.open_next_puzzle, puzzle.game)
        super().__init__(app, practice, puzzle.title, onward=lambda: ("puzzle-next", self._next))

    def _subtitle(self, controls: Controls) -> str:
        return controls.translator("puzzle-subtitle", grade=self._puzzle.grade, rating=str(self._rating))

    def _menu_entries(self, controls: Controls) -> Child:
        return controls.button("button-code", partial(self.app.open_sheet, ShareSheet(self._puzzle.id, "share-puzzle")))

    def _way_past_the_last(self) -> Way:
        return "button-skip", self._next

    def _read_rating(self) -> int:
        return rating.rating(progress.read_or_fresh()[0], self._puzzle.game)

    def _record_miss(self) -> None:
        rating.record_result(self._puzzle, clean=False)
        self._rating = self._read_rating()

    def _record(self, _place: int, feedback: Feedback) -> Message | TutorError | None:
        """The theme is named only once the puzzle is solved."""
        if feedback.kind == "wrong":
            self._record_miss()
        if feedback.kind != "done":
            return None
        trouble = rating.record_result(self._puzzle, clean=True)
        self._rating, theme = self._read_rating(), f"theme-{self._puzzle.game}-{self._puzzle.theme}"
        change = self._rating - self._first_rating
        facts = {"rating": str(self._rating), "sign": (change > 0) - (change < 0), "change": abs(change)}
        return trouble or (lambda translator: translator("puzzle-solved", theme=translator(theme), **facts))
