"""Which shipped puzzle comes next: the day's, or the one that suits the user's rating."""

from datetime import UTC, date, datetime

from solvers.core import chance
from solvers.core.errors import TutorError
from solvers.core.names import fold, match_name
from tutor.core.translation import translator_for
from tutor.learn import progress
from tutor.learn.puzzles.pack import Puzzle, shipped

FIRST_RATING = 800
_GRADE_STEP = 300
_ELO_K = 100
_FIRST_EASY_PUZZLES = 3
_DAILY_GRADES = (2, 3, 4)


def puzzle_named(name: object) -> Puzzle:
    """A shipped puzzle by its id, or today's by the name "daily"."""
    if isinstance(name, str) and fold(name) == "daily":
        return daily()
    return shipped()[match_name(name, list(shipped()), "puzzle")]


def strength(puzzle: Puzzle) -> int:
    return FIRST_RATING + _GRADE_STEP * (puzzle.grade - 1)


def rating(kept: progress.Progress, game: str) -> int:
    return kept.ratings.get(game, FIRST_RATING)


def record_result(puzzle: Puzzle, clean: bool) -> TutorError | None:
    """Elo's rule. Only a puzzle's first outcome counts, and a wrong move or help makes it a miss."""

    def rate(kept: progress.Progress) -> None:
        if puzzle.id not in kept.puzzles:
            now = rating(kept, puzzle.game)
            expected = 1 / (1 + 10 ** ((strength(puzzle) - now) / 400))
            kept.ratings[puzzle.game] = max(0, round(now + _ELO_K * (clean - expected)))
            kept.puzzles[puzzle.id] = clean

    return progress.change(rate)


def next_for(kept: progress.Progress, game: str, skipped: frozenset[str] = frozenset()) -> Puzzle:
    """The nearest in strength of those not tried yet. The first few are the shortest."""
    ours = [puzzle for puzzle in shipped().values() if puzzle.game == game]
    unseen = [puzzle for puzzle in ours if puzzle.id not in skipped] or ours
    fresh = [puzzle for puzzle in unseen if puzzle.id not in kept.puzzles] or unseen
    if sum(puzzle.id in kept.puzzles for puzzle in ours) < _FIRST_EASY_PUZZLES:
        easiest = min(puzzle.grade for puzzle in fresh)
        return min((p for p in fresh if p.grade == easiest), key=lambda p: len(p.task(translator_for("en")).solution()))
    return min(fresh, key=lambda puzzle: abs(strength(puzzle) - rating(kept, game)))


def daily(day: date | None = None) -> Puzzle:
    """By the date in UTC, so that it is the same for everybody. None comes back until all have had their day."""
    medium = (puzzle for puzzle in shipped().values() if puzzle.grade in _DAILY_GRADES)
    order = sorted(medium, key=lambda puzzle: chance.number(0, "daily", puzzle.id))
    return order[(day or datetime.now(UTC).date()).toordinal() % len(order)]
