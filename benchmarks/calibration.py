"""The verdict's chances of winning and of a draw, beside what then happens when `strong` plays every seat.

The chances are grouped in bands of 10 %.
The samples of one game share its outcome, so every interval comes from resampling whole games.
"""

import itertools
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy as np

from benchmarks.figures import Figure, Row
from benchmarks.run import Run
from solvers.chests.rules.options import BALANCED_WARBANDS, POINTS
from solvers.core.analysis import Outlook
from solvers.core.game import Document
from tutor.core import new_game
from tutor.core.registry import spec_of
from tutor.core.session import Session
from tutor.core.translation import translator_for

TITLE = "Stated chances of winning"
ENOUGH = 200  # samples, for a band to be judged
TOLERANCE = 0.05

_RESAMPLES = 2000

Sample = tuple[float, bool]
"""A stated chance, and whether it came true."""


class SamplingPlan(NamedTuple):
    game: str
    set_ups: Sequence[tuple[int, Document]]  # the seats and the options, taken in turn by seed
    games: int
    every: int  # moves, from one sample to the next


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
MAMMOTH = SamplingPlan("mammoth", [(1, options) for options in _MAMMOTH_OPTIONS], 2800, 5)
# With many players the chance stays near an equal share, so most games have two, which fill the other bands.
MANOR = SamplingPlan(
    "manor", [(seats, _MANOR_OPTIONS) for more in (4, 6, 3, 4, 5, 3) for seats in (2, 2, 2, 2, 2, more)], 720, 8
)
_SEATINGS = itertools.permutations(f"{name}-{POINTS[0]}" for name in BALANCED_WARBANDS)
CHESTS = SamplingPlan("chests", [(3, {"warbands": list(seating[:3])}) for seating in _SEATINGS], 240, 3)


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
        yield Row(f"{name}: % stated → % that came true (samples), by band", ", ".join(bands))


def bots_game(
    plan: SamplingPlan, seed: int, watch: Callable[[Session[Any, Any]], None] = lambda _: None, bot: str = "strong"
) -> Session[Any, Any]:
    """`watch` is called at each decision, and at the end."""
    spec, (seats, options) = spec_of(plan.game), plan.set_ups[seed % len(plan.set_ups)]
    setup = new_game.from_set_up(spec.game, [bot] * seats, options, seed)
    session = spec.new_session(setup, translator_for("en"))
    session.listeners.append(lambda _: watch(session))
    session.advance()
    return session


class GameSamples(NamedTuple):
    to_move: list[Sample]  # the verdict of the player to move, which the hint and the gauge show
    waiting: list[Sample]  # that of each other seat, which the review plots
    draws: list[Sample]


def sampled(plan: SamplingPlan, seed: int) -> GameSamples:
    """They are taken during the game, so that the bot and the verdict share one analysis."""
    evaluator, stated = spec_of(plan.game).evaluator.get(), list[tuple[int, bool, Outlook]]()
    # A fixed number from each game would favour short games, and a game's length tells of its outcome.
    moves = itertools.count(Random(seed).randrange(plan.every))

    def watch(session: Session[Any, Any]) -> None:
        if session.actor and next(moves) % plan.every == 0:
            for seat in range(1, len(session.setup.players) + 1):
                stated.append((seat, seat == session.actor, evaluator.verdict(session.state, seat)))

    session = bots_game(plan, seed, watch)
    found = GameSamples([], [], [])
    for seat, is_to_move, outlook in stated:
        result = evaluator.verdict(session.state, seat)
        (found.to_move if is_to_move else found.waiting).append((outlook.win, result.win == 1))
        if is_to_move:
            found.draws.append((outlook.draw, result.draw == 1))
    return found


def measure(run: Run) -> Iterator[Row]:
    for plan in (MAMMOTH, MANOR, CHESTS):
        if run.includes(plan.game):
            kinds = zip(*run.map(partial(sampled, plan), run.seeds(plan.games)), strict=True)
            for name, games in zip(("a win, to move", "a win, waiting", "a draw"), kinds, strict=True):
                if any(chance or came_true for game in games for chance, came_true in game):
                    yield from Calibration(games).rows(f"{plan.game.capitalize()}, {name}")
