"""A shipped puzzle on the screen, where it is rated."""

from collections.abc import Callable
from functools import partial

from solvers.core.errors import TutorError
from tutor.core.task import Feedback
from tutor.core.translation import Message, Translator
from tutor.learn import progress
from tutor.learn.puzzles import rating
from tutor.learn.puzzles.pack import Puzzle
from tutor.ui.controller.practice import Practice
from tutor.ui.screens.practice import PracticeScreen


def puzzle_screen(puzzle: Puzzle, translator: Translator, onward: Callable[[], None] | None = None) -> PracticeScreen:
    record_miss = partial(rating.record_result, puzzle, clean=False)

    def record(_place: int, feedback: Feedback) -> Message | TutorError | None:
        if feedback.kind == "wrong":
            record_miss()
        return (rating.record_result(puzzle, clean=True) or _solved(puzzle)) if feedback.kind == "done" else None

    practice = Practice([puzzle.task], translator, on_feedback=record, on_help=record_miss)
    return PracticeScreen(practice, puzzle.title, onward)


def _solved(puzzle: Puzzle) -> Message:
    """The theme is named only once the puzzle is solved."""
    now, theme = rating.rating(progress.read_or_fresh()[0], puzzle.game), f"theme-{puzzle.game}-{puzzle.theme}"
    return lambda translator: translator("puzzle-solved", theme=translator(theme), grade=puzzle.grade, rating=str(now))
