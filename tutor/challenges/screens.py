"""Puzzles on the board: a shipped one that is rated, and a teacher's pack whose moves are handed in."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from solvers.errors import TutorError
from solvers.names import fold, known
from tutor.challenges import rating
from tutor.challenges.pack import Pack, Puzzle, shipped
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


def homework(pack: Pack, words: Words) -> "Practice":
    """With no Show me, since the moves are handed in."""
    import ipywidgets as ipw

    from tutor.challenges.results import Results
    from tutor.widgets.courier import Courier
    from tutor.widgets.practice import Practice

    results = Results(pack, words)
    screen = Practice(results.tasks, words, lambda words: pack.title or words("pack-title"), helps=False)
    pupil, courier = screen.kit.named(ipw.Text(), phrase("pack-pupil")), Courier()

    def hand_in() -> None:
        if not pupil.value.strip():
            raise TutorError("pack-no-name")
        courier.download(f"results-{'-'.join(fold(pupil.value).split())}.json", results.text(pupil.value.strip()))

    screen.add_row(pupil, screen.kit.button("pack-hand-in", hand_in), courier)
    return screen
