"""The user's puzzle rating in each game, by Glicko-2."""

import math
from datetime import date
from typing import NamedTuple

from glicko2.math.algorithm import UpdatedRating, update_rating
from glicko2.math.conversions import mu_to_rating, phi_to_rd, rating_to_mu, rd_to_phi

from solvers.core.errors import TutorError
from tutor.core.translation import Translator
from tutor.learn import progress
from tutor.learn.puzzles.pack import Puzzle

FIRST_RATING = 800
_GRADE_STEP = 300
_FIRST_DEVIATION, _LEAST_DEVIATION, _FIRST_VOLATILITY = 250.0, 60.0, 0.06
_PUZZLE_DEVIATION = 80.0  # a grade is computed, and spans 300 points
_ROUGH_DEVIATION = 110
_LARGEST_GAP = 1500  # beyond it a result is as good as certain, and the formulas divide by zero
_DAYS_IN_A_PERIOD, _MOST_PERIODS = 7, 500


class RatingChange(NamedTuple):
    is_clean: bool
    before: int
    after: int
    strength: int  # the puzzle's
    is_rough: bool

    def text(self, translator: Translator) -> str:
        change = self.after - self.before
        return translator(
            "puzzle-rated",
            clean=int(self.is_clean),
            chance=translator.percent(1 / (1 + 10 ** ((self.strength - self.before) / 400))),
            strength=str(self.strength),
            sign=(change > 0) - (change < 0),
            change=abs(change),
            rating=str(self.after),
            is_new=int(self.is_rough),
        )


def strength(puzzle: Puzzle) -> int:
    return FIRST_RATING + _GRADE_STEP * (puzzle.grade - 1)


def rating(kept: progress.Progress, game: str) -> int:
    return kept.ratings.get(game, FIRST_RATING)


def is_rough(kept: progress.Progress, game: str) -> bool:
    return _figures(_player(kept, game)).deviation > _ROUGH_DEVIATION


def record_result(puzzle: Puzzle, clean: bool) -> RatingChange | TutorError | None:
    """Only a puzzle's first outcome counts, so a later one gives None. A wrong move or help makes it a miss."""
    changes: list[RatingChange] = []

    def rate(kept: progress.Progress) -> None:
        if puzzle.id not in kept.puzzles:
            changes.append(_rate(kept, puzzle, clean))

    return progress.change(rate) or next(iter(changes), None)


def _rate(kept: progress.Progress, puzzle: Puzzle, clean: bool) -> RatingChange:
    game = puzzle.game
    before, player = rating(kept, game), _player(kept, game)
    history = kept.history.get(game) or [_figures(player)]
    against = min(max(strength(puzzle), before - _LARGEST_GAP), before + _LARGEST_GAP)
    after = _figures(update_rating(*player, [(rating_to_mu(against), rd_to_phi(_PUZZLE_DEVIATION), float(clean))]))
    kept.history[game] = [*history, after][-progress.MAX_HISTORY :]
    kept.ratings[game], kept.puzzles[puzzle.id] = after.rating, clean
    return RatingChange(clean, before, after.rating, strength(puzzle), after.deviation > _ROUGH_DEVIATION)


def _player(kept: progress.Progress, game: str) -> UpdatedRating:
    """A rating with no history is as sure as its number of puzzles makes it. Each idle week makes one less sure."""
    mu = rating_to_mu(rating(kept, game))
    if not kept.history.get(game):
        deviation = _FIRST_DEVIATION / math.sqrt(1 + len(kept.tried(game)) / 2)
        return UpdatedRating(mu, rd_to_phi(max(deviation, _LEAST_DEVIATION)), _FIRST_VOLATILITY)
    last = kept.history[game][-1]
    player = UpdatedRating(mu, rd_to_phi(last.deviation), last.volatility)
    for _ in range(min((date.today() - last.day).days // _DAYS_IN_A_PERIOD, _MOST_PERIODS)):
        player = update_rating(*player, [])
    return player._replace(phi=min(player.phi, rd_to_phi(_FIRST_DEVIATION)))


def _figures(player: UpdatedRating) -> progress.RatingAfter:
    return progress.RatingAfter(
        day=date.today(),
        rating=min(max(round(mu_to_rating(player.mu)), 0), progress.MAX_RATING),
        deviation=round(max(phi_to_rd(player.phi), _LEAST_DEVIATION), 1),
        volatility=round(min(max(player.sigma, 0.001), 1), 5),
    )
