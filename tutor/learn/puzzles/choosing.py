"""Which shipped puzzle comes next: the day's, one that suits the user's rating, one of a theme, or a streak's."""

import itertools
from collections.abc import Collection
from datetime import UTC, date, datetime
from functools import cache
from typing import NamedTuple

from solvers.core import chance
from solvers.core.errors import BadInput
from solvers.core.names import fold, match_name, short_text
from tutor.core import registry
from tutor.core.puzzle_maker import GRADES
from tutor.learn.progress import Progress
from tutor.learn.puzzles.pack import Puzzle, in_rotation, shipped
from tutor.learn.puzzles.rating import rating, strength

_FIRST_EASY_PUZZLES = 3
_DAILY_GRADES = (2, 3, 4)
_STREAK_STEP = 3  # puzzles of each grade
_LEAST_OF_A_THEME = 3  # to be offered for practice


class ThemeResult(NamedTuple):
    theme: str
    solved: int
    tried: int


def puzzle_named(name: object) -> Puzzle:
    """A shipped puzzle by its id, or today's by the name "daily"."""
    if isinstance(name, str) and fold(name) == "daily":
        return daily()
    return shipped()[match_name(name, list(shipped()), "puzzle")]


def matching(game: object = None, theme: object = None, grade: object = None) -> list[Puzzle]:
    """Those in rotation. A game, a theme or a grade that does not exist is refused."""
    found = list(in_rotation().values())
    if theme is not None:
        theme = match_name(theme, sorted({puzzle.theme for puzzle in shipped().values()}), "name")
    if game is not None:
        game = registry.game_named(game)
    if grade is not None and (isinstance(grade, bool) or grade not in GRADES):
        raise BadInput("puzzle-bad-grade", value=short_text(repr(grade)))
    return [
        each
        for each in found
        if game in (None, each.game) and theme in (None, each.theme) and grade in (None, each.grade)
    ]


def next_for(kept: Progress, game: str, skipped: Collection[str] = (), theme: str | None = None) -> Puzzle:
    """The nearest in strength of those not tried yet. The first few are the easiest."""
    fresh = _fresh(kept, matching(game, theme), skipped)
    if len(kept.tried(game)) < _FIRST_EASY_PUZZLES:
        return min(fresh, key=strength)
    return min(_mixed(fresh, len(kept.puzzles)), key=lambda puzzle: abs(strength(puzzle) - rating(kept, game)))


def next_in_streak(kept: Progress, game: str, length: int, skipped: Collection[str]) -> Puzzle:
    """The grade rises with the streak's length."""
    grade = min(GRADES[0] + length // _STREAK_STEP, GRADES[-1])
    return _mixed(_fresh(kept, matching(game, None, grade), skipped), len(skipped))[0]


def theme_results(kept: Progress, game: str) -> list[ThemeResult]:
    """Of each theme that can be practised, the commonest first. Puzzles that have left the rotation count too."""
    offered = [puzzle.theme for puzzle in matching(game)]
    tried = [(shipped()[name], clean) for name, clean in kept.puzzles.items() if name in shipped()]
    results = []
    for theme in sorted(set(offered), key=lambda each: (-offered.count(each), each)):
        outcomes = [clean for puzzle, clean in tried if (puzzle.game, puzzle.theme) == (game, theme)]
        if offered.count(theme) >= _LEAST_OF_A_THEME:
            results.append(ThemeResult(theme, sum(outcomes), len(outcomes)))
    return results


def weakest_theme(kept: Progress, game: str) -> str | None:
    """Of those with a miss. One more solved and one more missed are counted in, so a single miss weighs little."""
    missed = [each for each in theme_results(kept, game) if each.solved < each.tried]
    return min(missed, key=lambda each: (each.solved + 1) / (each.tried + 2)).theme if missed else None


def today() -> date:
    """In UTC, so that it is the same for everybody."""
    return datetime.now(UTC).date()


def daily(day: date | None = None) -> Puzzle:
    """None comes back until all have had their day."""
    order, number = _daily_order(), (day or today()).toordinal()
    from_today = (order[later % len(order)] for later in itertools.count(number))
    return next(puzzle for puzzle in from_today if puzzle.game not in registry.MISSING_GAMES)


@cache
def _daily_order() -> list[Puzzle]:
    return _mixed([puzzle for puzzle in in_rotation().values() if puzzle.grade in _DAILY_GRADES], 0)


def _mixed(puzzles: list[Puzzle], seed: int) -> list[Puzzle]:
    return sorted(puzzles, key=lambda puzzle: chance.number(seed, "daily", puzzle.id))


def _fresh(kept: Progress, puzzles: list[Puzzle], skipped: Collection[str]) -> list[Puzzle]:
    unseen = [puzzle for puzzle in puzzles if puzzle.id not in skipped] or puzzles
    return [puzzle for puzzle in unseen if puzzle.id not in kept.puzzles] or unseen
