"""The chance of a first turn when all later rolls are random. The work is fixed, so the answer repeats."""

import math
import statistics
from collections.abc import Iterator
from functools import cache
from heapq import nlargest, nsmallest
from itertools import combinations
from random import Random
from typing import NamedTuple

from solvers.manor.board import squares_in
from solvers.manor.question import Roll
from solvers.manor.traps.attack import FirstTurns
from solvers.manor.traps.dice import COUNTS, ROLLS, out_of_36, uses
from solvers.manor.traps.duel import Duel
from solvers.manor.traps.moves import Layout, Stride, Turn

MARGIN = 0.05
"""How much the defences that were not tried may take off a chance."""

_SHORTLIST, _FINALISTS = 150, 2
_BEAM, _RUNS, _BLOCKS = 3, 3, 8
_SAMPLED_TURNS = 80
_ORDERED_ROLLS = [(a, b) for a in range(1, 7) for b in range(1, 7)]
_WITH_COUNT = {
    steps: sum(1 << n for n, (a, b) in enumerate(_ORDERED_ROLLS) if steps in (a, b) or steps == 2 * a == 2 * b)
    for steps in COUNTS
}


class Chance(NamedTuple):
    value: float
    error: float


class Estimator:
    def __init__(self, duel: Duel) -> None:
        self.duel, self.mover, self.lines = duel, duel.mover, duel.lines
        self._exposure = cache(self._exposure_of)
        self._pressure = cache(self._pressure_of)

    def _exposure_of(self, square: int) -> int:
        """A bit for each of the 36 rolls that would trap a target here on an empty board."""
        rolls = 0
        for steps, with_count in _WITH_COUNT.items():
            if self.lines.danger((steps,)) >> square & 1:
                rolls |= with_count
        return rolls

    def _pressure_of(self, layout: Layout) -> tuple[int, int]:
        """The rolls that have a line. Ties go by the targets' own rolls, since two may cover for each other."""
        self.duel.check()
        struck = each = 0
        for steps, with_count in _WITH_COUNT.items():
            for target in squares_in(layout.targets & self.lines.zone((steps,))):
                if self.lines.strike(layout, target, steps):
                    struck |= with_count
                    each += with_count.bit_count()
        missed = (roll for roll in ROLLS if not struck >> 6 * roll[0] + roll[1] - 7 & 1)
        return struck.bit_count() + out_of_36(roll for roll in missed if self.lines.find(layout, roll)), each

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
        rounds = [rng.choices(_ORDERED_ROLLS, k=defenders) for _ in range(_SAMPLED_TURNS // defenders)]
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
        return self._pressure(layout)[0] / 36

    def stubborn(self, layout: Layout, roll: Roll, beam: int = _BEAM) -> Turn | None:
        """A legal turn indoors that leaves few lines. None if every turn takes the portrait's pawn out."""
        if not self.mover.can_move(layout, roll):
            return ()

        def pressure(turn: Turn) -> tuple[int, int]:
            return self._pressure(layout.after(turn))

        turns: list[Turn] = []
        for steps, left in uses(roll):
            for (first,) in nsmallest(beam, [(stride,) for stride in self._ideas(layout, steps)], key=pressure):
                after, moved = layout.after((first,)), 1 << first[2]
                if left and self.mover.can_move(after, (left,), moved):
                    turns += ((first, second) for second in self._ideas(after, left, moved))
                else:
                    turns.append((first,))
        if turns:
            return min(turns, key=pressure)
        indoors = (
            fan.turn(end) for fan in self.mover.fans(layout, roll) for end in squares_in(fan.ends & ~self.mover.door)
        )
        return next(indoors, None)

    def _ideas(self, layout: Layout, steps: int, moved: int = 0) -> Iterator[Stride]:
        """Each target's safest squares, a few blocks, and one move that may change nothing."""
        choices = [(start, ends & ~self.mover.door) for start, ends in self.mover.choices(layout, steps, moved)]
        crossings = self._crossings(layout)
        crossed = sum(1 << square for square in crossings)
        blocks, idle = [], []
        for start, ends in choices:
            blocks += [(start, steps, end) for end in squares_in(ends & crossed)]
            if layout.targets >> start & 1:
                safest = nsmallest(_RUNS, squares_in(ends), key=lambda end: self._exposure(end).bit_count())
                yield from ((start, steps, end) for end in safest)
            elif ends:
                idle.append((start, steps, ends.bit_length() - 1))
        yield from nlargest(_BLOCKS, blocks, key=lambda stride: crossings[stride[2]])
        yield from idle[:1]

    def _crossings(self, layout: Layout) -> dict[int, int]:
        """The squares on the way to a trap, each with the weight of the moves that pass there."""
        crossings: dict[int, int] = {}
        for steps, with_count in _WITH_COUNT.items():
            for target in squares_in(layout.targets & self.lines.zone((steps,))):
                if stride := self.lines.strike(layout, target, steps):
                    for square in squares_in(self.mover.path(layout, *stride)):
                        crossings[square] = crossings.get(square, 0) + with_count.bit_count()
        return crossings
