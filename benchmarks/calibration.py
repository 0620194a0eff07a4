"""The chances of winning that the hint and the review state, beside what then happens when `strong` plays every seat.

The chances are grouped in bands of 10 %.
The samples of one game share its outcome, so every interval comes from resampling whole games.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy as np

from benchmarks.figures import Figure, Row
from benchmarks.run import Run
from solvers.core.budget import Budget
from solvers.core.game import Document
from tutor.core import new_game
from tutor.core.registry import spec_of
from tutor.core.session import Session, Step
from tutor.core.translation import translator_for

TITLE = "Stated chances of winning"
ENOUGH = 200  # samples, for a band to be judged
TOLERANCE = 0.05

_RESAMPLES = 2000

Sample = tuple[float, bool]
"""A stated chance, and whether that seat went on to win."""


class SamplingPlan(NamedTuple):
    game: str
    set_ups: Sequence[tuple[int, Document]]  # the seats and the options, taken in turn by seed
    games: int
    hint_every: int  # moves
    review_every: int


_MANOR_OPTIONS: Document = {"turn_limit": 300}  # a manor game need not end
# The usual mammoth game is nearly always won, so harder ones fill the lower bands.
_MAMMOTH_OPTIONS: Sequence[Document] = (
    {},
    {"doors": 6},
    {"turn_limit": 5},
    {"turn_limit": 6},
    {"escape_limit": 2},
    {"doors": 6, "turn_limit": 8},
    {"doors": 6, "escape_limit": 3},
)
MAMMOTH = SamplingPlan("mammoth", [(1, options) for options in _MAMMOTH_OPTIONS], 2800, 70, 14)
# With many players the chance stays near an equal share, so most games have two, which fill the other bands.
MANOR = SamplingPlan(
    "manor", [(seats, _MANOR_OPTIONS) for more in (4, 6, 3, 4, 5, 3) for seats in (2, 2, 2, 2, 2, more)], 720, 12, 24
)
CHESTS = SamplingPlan("chests", [(3, {}), (3, {}), (4, {})], 240, 16, 24)


class Band(NamedTuple):
    number: int  # from 0
    samples: int
    stated: float
    won: float
    noise: float  # the standard error of the gap

    @property
    def gap(self) -> float:
        return abs(self.won - self.stated)


class Calibration:
    def __init__(self, games: Sequence[Sequence[Sample]]) -> None:
        sums = np.zeros((3, len(games), 10))
        for number, game in enumerate(games):
            for chance, won in game:
                sums[:, number, min(int(chance * 10), 9)] += 1, chance, won
        counts, stated, wins = sums.sum(axis=1)
        draws = np.random.default_rng(0).multinomial(len(games), [1 / len(games)] * len(games), _RESAMPLES)
        residues = sums[2] - sums[1] - sums[0] * (wins - stated) / np.maximum(counts, 1)
        self._shifts = draws @ residues / np.maximum(draws @ sums[0], 1)  # of each gap, by resample
        self.games, self.samples = len(games), int(counts.sum())
        self.bands = [
            Band(n, int(count), float(stated[n] / count), float(wins[n] / count), float(self._shifts[:, n].std()))
            for n, count in enumerate(counts)
            if count
        ]
        self.judged = [band for band in self.bands if band.samples >= ENOUGH]

    def worst(self) -> Figure:
        """The largest gap of a judged band. Its interval holds for all of them at once, as the worst is picked."""
        gaps, noise = np.array([(band.gap, band.noise) for band in self.judged]).T
        shifts = self._shifts[:, [band.number for band in self.judged]]
        reach = noise * np.quantile((np.abs(shifts) / np.maximum(noise, 1e-12)).max(axis=1), 0.95)
        return Figure(float(gaps.max()), max(0.0, float((gaps - reach).max())), float((gaps + reach).max()))

    def rows(self, name: str) -> Iterator[Row]:
        size = f"{self.samples:,} samples of {self.games:,} games, {len(self.judged)} of 10 bands with {ENOUGH}"
        target = f"{TOLERANCE * 100:g} points"
        if self.judged:
            worst = self.worst()
            gap = "{:.1f} points ({:.1f} to {:.1f})".format(*(100 * part for part in worst))
            yield Row(f"{name}: the worst gap; {size}", gap, "", target, worst.value <= TOLERANCE)
        else:
            yield Row(f"{name}: the worst gap; {size}", "too few samples", "", target)
        bands = (f"{100 * b.stated:.0f} → {100 * b.won:.0f} ({b.samples})" for b in self.bands)
        yield Row(f"{name}: % stated → % won (samples), by band", ", ".join(bands))


def strong_game(plan: SamplingPlan, seed: int) -> Session[Any, Any]:
    spec, (seats, options) = spec_of(plan.game), plan.set_ups[seed % len(plan.set_ups)]
    setup = new_game.from_set_up(spec.game, ["strong"] * seats, options, seed)
    session = spec.new_session(setup, translator_for("en"))
    session.advance()
    return session


def sampled(plan: SamplingPlan, seed: int) -> tuple[list[Sample], list[Sample]]:
    """One game's samples of the hint, and of the review: its plot for every seat, and its figure for the move."""
    session, spec = strong_game(plan, seed), spec_of(plan.game)
    advisor, evaluator = spec.advisor.get(), spec.evaluator.get()
    game, rng = session.game, Random(seed)
    winner, moves = game.winner(session.state), [step for step in session.steps if step.actor]

    def every(stride: int) -> list[Step[Any]]:
        # A fixed number from each game would favour short games, and a game's length tells of its outcome.
        return moves[rng.randrange(stride) :: stride]

    hints, reviews = [], []
    for step in every(plan.hint_every):
        view = game.view(step.before, step.actor)
        hint, _ = advisor.hint(view, advisor.advise(view, Budget()), 1, session.translator)
        if hint.chance is not None:
            hints.append((hint.chance, step.actor == winner))
    for step in every(plan.review_every):
        seats = range(1, game.seats(step.before) + 1)
        reviews += [(evaluator.chance(step.before, seat).chance, seat == winner) for seat in seats]
        reviews.append((evaluator.compare(game.view(step.before, step.actor), step.move).played, step.actor == winner))
    return hints, reviews


def measure(run: Run) -> Iterator[Row]:
    for plan in (MAMMOTH, MANOR, CHESTS):
        hints, reviews = zip(*run.map(partial(sampled, plan), run.seeds(plan.games)), strict=True)
        yield from Calibration(hints).rows(f"{plan.game.capitalize()}, hint")
        yield from Calibration(reviews).rows(f"{plan.game.capitalize()}, review")
