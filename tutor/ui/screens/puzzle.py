"""A shipped puzzle on the board, where it is rated."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from solvers.core.errors import TutorError
from solvers.core.names import fold, match_name
from tutor.core.translation import Message, Translator, message
from tutor.learn import progress
from tutor.learn.puzzles import rating
from tutor.learn.puzzles.pack import Puzzle, shipped

if TYPE_CHECKING:
    from tutor.ui.screens.practice import PracticeScreen

DAILY = "daily"


def puzzle_named(name: object) -> Puzzle:
    if isinstance(name, str) and fold(name) == DAILY:
        return rating.daily()
    return shipped()[match_name(name, list(shipped()), "puzzle")]


def title(puzzle: Puzzle) -> Message:
    return message("puzzle-title", id=puzzle.id)


def rated(puzzle: Puzzle, translator: Translator, onward: Callable[[], None] | None = None) -> "PracticeScreen":
    """The theme is named only once the puzzle is solved."""
    from tutor.ui.screens.practice import PracticeScreen

    def solved(_: int) -> Message | TutorError:
        if trouble := rating.record_result(puzzle, clean=True):
            return trouble
        now = rating.rating(progress.read_or_fresh()[0], puzzle.game)
        theme = f"theme-{puzzle.game}-{puzzle.theme}"
        return lambda translator: translator(
            "puzzle-solved", theme=translator(theme), grade=puzzle.grade, rating=str(now)
        )

    return PracticeScreen(
        [puzzle.task],
        translator,
        title(puzzle),
        solved,
        onward=onward,
        on_slip=lambda: rating.record_result(puzzle, clean=False),
    )
