"""A shipped puzzle on the screen, where it is rated; alone, or in a streak."""

from collections.abc import Callable
from functools import partial

from solvers.core.errors import TutorError
from tutor.core.drawing import Child
from tutor.core.task import Feedback, Task
from tutor.core.translation import Message, Translator, message
from tutor.learn import progress
from tutor.learn.puzzles import choosing, rating
from tutor.learn.puzzles.pack import Puzzle
from tutor.ui.controller.practice import Practice
from tutor.ui.html.controls import Controls
from tutor.ui.screens.page import Navigator, Way
from tutor.ui.screens.puzzle_board import PuzzleBoardPage
from tutor.ui.screens.text_sheets import ShareSheet


class PuzzlePage(PuzzleBoardPage):
    """With a `theme`, the next puzzle is of that theme too. `new_task` is called each time the puzzle is begun."""

    def __init__(
        self,
        app: Navigator,
        puzzle: Puzzle,
        theme: str | None = None,
        new_task: Callable[[Translator], Task] | None = None,
    ) -> None:
        app.games.seen_puzzles.add(puzzle.id)
        self._rating = rating.rating(progress.read_or_fresh()[0], puzzle.game)
        self._outcome: rating.RatingChange | TutorError | None = None
        self._next = partial(app.open_next_puzzle, puzzle.game, theme)
        practice = Practice(
            [new_task or puzzle.task],
            app.translator,
            on_feedback=self._on_feedback,
            on_help=partial(self._record, False),
        )
        super().__init__(app, [puzzle], practice, puzzle.title, onward=self._way_on)

    def _subtitle(self, controls: Controls) -> str:
        return controls.translator("puzzle-subtitle", grade=self._puzzle.grade, rating=str(self._rating))

    def _header_entries(self, controls: Controls) -> Child:
        return controls.button("dashboard-open", partial(self.app.open_dashboard, self.game), "quiet", icon="chart")

    def _menu_entries(self, controls: Controls) -> Child:
        return controls.button("button-code", partial(self.app.open_sheet, ShareSheet(self._puzzle.id, "share-puzzle")))

    def _way_on(self) -> Way:
        return "puzzle-next", self._next

    def _way_past_the_last(self) -> Way:
        return "button-skip", self._next

    def _record(self, clean: bool) -> None:
        self._outcome = rating.record_result(self._puzzle, clean) or self._outcome
        if isinstance(self._outcome, rating.RatingChange):
            self._rating = self._outcome.after

    def _on_feedback(self, _place: int, feedback: Feedback) -> Message | TutorError | None:
        if feedback.kind != "continue":
            self._record(feedback.kind == "done")
        if feedback.kind != "done":
            return None
        outcome = self._outcome
        return outcome.text if isinstance(outcome, rating.RatingChange) else outcome or message("puzzle-not-rated")


class StreakPage(PuzzlePage):
    """The next puzzle of a streak that is so long already. Help is offered once a wrong move has ended it."""

    def __init__(self, app: Navigator, game: str, length: int = 0) -> None:
        kept = progress.read_or_fresh()[0]
        self._length, self._best, self._is_over = length, kept.streaks.get(game, 0), False
        self._first_length, self.offers_help = length, False
        super().__init__(app, choosing.next_in_streak(kept, game, length, app.games.seen_puzzles))

    def _subtitle(self, controls: Controls) -> str:
        return controls.translator("streak-subtitle", length=self._length, grade=self._puzzle.grade)

    def _way_on(self) -> Way:
        if self._is_over:
            return self._way_past_the_last()
        return "puzzle-next", lambda: self.app.open(StreakPage(self.app, self.game, self._length))

    def _way_past_the_last(self) -> Way:
        return "streak-again", lambda: self.app.open(StreakPage(self.app, self.game))

    def _on_feedback(self, place: int, feedback: Feedback) -> Message | TutorError | None:
        rated = super()._on_feedback(place, feedback)
        if self._is_over or self._length > self._first_length or feedback.kind == "continue":
            return rated
        if feedback.kind == "wrong":
            self._is_over = self.offers_help = True
            return message("streak-over", length=self._length, best=max(self._best, self._length))
        self._length += 1
        return progress.note_streak(self.game, self._length) or message("streak-on", length=self._length)
