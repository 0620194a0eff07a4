"""The chance of a first turn when all later rolls are random. The work is fixed, so the answer repeats."""

import math
import statistics
from collections.abc import Iterator
from functools import cache, lru_cache
from heapq import nlargest, nsmallest
from itertools import combinations
from random import Random
from typing import NamedTuple

from solvers.manor.board import squares_in
from solvers.manor.question import Roll
from solvers.manor.traps.attack import FirstTurns
from solvers.manor.traps.dice import ORDERED_ROLLS, ROLLS, out_of_36, uses
from solvers.manor.traps.duel import Duel
from solvers.manor.traps.moves import Layout, Stride, Turn
from solvers.manor.traps.pressure import Pressure

MARGIN = 0.05
"""How much the defences that were not tried may take off a chance."""

_SHORTLIST, _FINALISTS = 150, 2
_BEAM, _RUNS, _BLOCKS = 3, 3, 8
_SAMPLED_TURNS = 80


class Chance(NamedTuple):
    value: float
    error: float


class Estimator:
    """Defences are weighed by the next rolls given here."""

    def __init__(self, duel: Duel, next_rolls: tuple[Roll, ...] = ROLLS) -> None:
        self.duel, self.mover = duel, duel.mover
        self._pressure = Pressure(duel.lines, next_rolls)
        self._exposure = self._pressure.exposure
        self._safest = lru_cache(1 << 12)(self._safest_of)

    def promising(self, turns: FirstTurns) -> list[Turn]:
        """The few first turns that keep most rolls after the defender has run two targets off."""
        by_targets: dict[int, Turn] = {}
        best_end = cache(lambda ends: max(squares_in(ends), key=lambda end: self._exposure(end).bit_count()))
        for fan in turns.fans:
            end = best_end(fan.ends)
            by_targets.setdefault(fan.layout.moved(fan.start, end).targets, fan.turn(end))
        self.duel.check()
        shortlist = nlargest(_SHORTLIST, by_targets, key=self._total_exposure)
        return [by_targets[targets] for targets in nlargest(_FINALISTS, shortlist, key=self._kept)] or [
            ()
        ] * turns.passes

    def _total_exposure(self, targets: int) -> int:
        return sum(self._exposure(target).bit_count() for target in squares_in(targets))

    def _kept(self, targets: int) -> int:
        exposures = [self._exposure(target) for target in squares_in(targets)]
        kept = []
        for staying in combinations(exposures, max(0, len(exposures) - 2)):
            rolls = 0
            for exposure in staying:
                rolls |= exposure
            kept.append(rolls.bit_count())
        return min(kept)

    def chance(self, layout: Layout, defenders: int) -> Chance:
        """With one defender every roll is weighed. With more, rounds are sampled, and all of them defend."""
        if defenders == 1:
            return Chance(sum(out_of_36([roll]) * self._round(layout, [roll], _BEAM) for roll in ROLLS) / 36, MARGIN)
        rng = Random(0)
        rounds = [rng.choices(ORDERED_ROLLS, k=defenders) for _ in range(_SAMPLED_TURNS // defenders)]
        left = [self._round(layout, rolls, 1) for rolls in rounds]
        # A few rounds that all agree show no spread, so the rule of three sets a floor.
        sampling = max(2 * statistics.stdev(left) / math.sqrt(len(left)), 3 / len(left))
        return Chance(statistics.fmean(left), MARGIN + sampling)

    def _round(self, layout: Layout, rolls: list[Roll], beam: int) -> float:
        for roll in rolls:
            if self.duel.exit and self.mover.escape(layout, roll):
                return 0.0
            if (defence := self.stubborn(layout, roll, beam)) is None:
                return 1.0
            layout = layout.after(defence)
        return self._pressure.of(layout)[0] / 36

    def stubborn(self, layout: Layout, roll: Roll, beam: int = _BEAM) -> Turn | None:
        """A legal turn indoors that leaves few lines. None if every turn takes the portrait's pawn out."""
        if not self.mover.can_move(layout, roll):
            return ()
        turns: list[Turn] = []
        for steps, left in uses(roll):
            self.duel.check()
            for (first,) in self._pressure.least(layout, [(stride,) for stride in self._ideas(layout, steps)], beam):
                after, moved = layout.after((first,)), 1 << first[2]
                if left and self.mover.can_move(after, (left,), moved):
                    turns += ((first, second) for second in self._ideas(after, left, moved))
                else:
                    turns.append((first,))
        if turns:
            return self._pressure.least(layout, turns, 1)[0]
        indoors = (
            fan.turn(end) for fan in self.mover.fans(layout, roll) for end in squares_in(fan.ends & ~self.mover.door)
        )
        return next(indoors, None)

    def _ideas(self, layout: Layout, steps: int, moved: int = 0) -> Iterator[Stride]:
        """Each target's safest squares, a few blocks, and one move that may change nothing."""
        choices = [(start, ends & ~self.mover.door) for start, ends in self.mover.choices(layout, steps, moved)]
        crossings = self._pressure.crossings(layout)
        crossed = sum(1 << square for square in crossings)
        blocks, idle = [], []
        for start, ends in choices:
            blocks += [(start, steps, end) for end in squares_in(ends & crossed)]
            if layout.targets >> start & 1:
                yield from ((start, steps, end) for end in self._safest(ends))
            elif ends:
                idle.append((start, steps, ends.bit_length() - 1))
        yield from nlargest(_BLOCKS, blocks, key=lambda stride: crossings[stride[2]])
        yield from idle[:1]

    def _safest_of(self, ends: int) -> list[int]:
        return nsmallest(_RUNS, squares_in(ends), key=lambda end: self._exposure(end).bit_count())
