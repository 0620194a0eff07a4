"""A shipped puzzle on the board, where it is rated."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from solvers.errors import TutorError
from solvers.names import fold, known
from tutor.challenges import rating
from tutor.challenges.pack import Puzzle, shipped
from tutor.coach import progress
from tutor.locale import Phrase, Words, phrase

if TYPE_CHECKING:
    from tutor.widgets.practice import Practice

DAILY = "daily"


def puzzle_named(name: object) -> Puzzle:
    if isinstance(name, str) and fold(name) == DAILY:
        return rating.daily()
    return shipped()[known(name, list(shipped()), "puzzle")]


def title(puzzle: Puzzle) -> Phrase:
    return phrase("puzzle-title", id=puzzle.id)


def rated(puzzle: Puzzle, words: Words, onward: Callable[[], None] | None = None) -> "Practice":
    """The theme is named only once the puzzle is solved."""
    from tutor.widgets.practice import Practice

    def solved(_: int) -> Phrase | TutorError:
        if trouble := rating.note(puzzle, clean=True):
            return trouble
        now = rating.rating(progress.to_go_on_with()[0], puzzle.game)
        theme = f"theme-{puzzle.game}-{puzzle.theme}"
        return lambda words: words("puzzle-solved", theme=words(theme), grade=puzzle.grade, rating=str(now))

    return Practice(
        [puzzle.task], words, title(puzzle), solved, onward=onward, on_slip=lambda: rating.note(puzzle, clean=False)
    )
