"""Estimates a first turn's chance of leading to a trap when all later rolls are random.

The amount of work is fixed, and not timed, so the answer is repeatable.
"""

import math
import statistics
from collections.abc import Iterator
from functools import cache, lru_cache
from heapq import nlargest, nsmallest
from itertools import combinations
from random import Random
from typing import NamedTuple

from solvers.manor.rules.board import squares_in
from solvers.manor.rules.question import Roll
from solvers.manor.solve.dice import DISTINCT_ROLLS, ORDERED_ROLLS, out_of_36, step_options
from solvers.manor.solve.fast_moves import FastMove, FastTurn, PawnLayout
from solvers.manor.solve.two_turns.context import TwoTurnContext
from solvers.manor.solve.two_turns.first_turns import FirstTurns
from solvers.manor.solve.two_turns.trap_rolls import TrapRollCounter

MARGIN = 0.05
"""An allowance for the defences that were not tried, which could lower a chance."""

_SHORTLIST, _FINALISTS = 150, 2
_BEAM, _SAFE_SQUARES, _BLOCKS = 3, 3, 8
_SAMPLED_TURNS = 80


class ChanceEstimate(NamedTuple):
    value: float
    error: float


class ChanceEstimator:
    """Estimates chances against a defender who minimizes how many of `next_rolls` have a line."""

    def __init__(self, context: TwoTurnContext, next_rolls: tuple[Roll, ...] = DISTINCT_ROLLS) -> None:
        self.context, self.generator = context, context.generator
        self._counter = TrapRollCounter(context.finder, next_rolls)
        self._exposure = self._counter.exposure
        self._safest = lru_cache(1 << 12)(self._safest_of)

    def promising(self, turns: FirstTurns) -> list[FastTurn]:
        """The few first turns that leave most rolls with a line, even after the defender moves two targets away."""
        by_targets: dict[int, FastTurn] = {}
        best_end = cache(lambda ends: max(squares_in(ends), key=lambda end: self._exposure(end).bit_count()))
        for group in turns.groups:
            end = best_end(group.ends)
            by_targets.setdefault(group.layout.moved(group.start, end).targets, group.turn(end))
        self.context.check_budget()
        shortlist = nlargest(_SHORTLIST, by_targets, key=self._total_exposure)
        return [by_targets[targets] for targets in nlargest(_FINALISTS, shortlist, key=self._rolls_kept)] or [
            ()
        ] * turns.passes

    def _total_exposure(self, targets: int) -> int:
        return sum(self._exposure(target).bit_count() for target in squares_in(targets))

    def _rolls_kept(self, targets: int) -> int:
        exposures = [self._exposure(target) for target in squares_in(targets)]
        kept = []
        for staying in combinations(exposures, max(0, len(exposures) - 2)):
            rolls = 0
            for exposure in staying:
                rolls |= exposure
            kept.append(rolls.bit_count())
        return min(kept)

    def chance(self, layout: PawnLayout, defenders: int) -> ChanceEstimate:
        """With one defender, this averages over every roll.

        With more it samples their rolls, and all of them defend.
        """
        if defenders == 1:
            return ChanceEstimate(
                sum(out_of_36([roll]) * self._chance_after_rolls(layout, [roll], _BEAM) for roll in DISTINCT_ROLLS)
                / 36,
                MARGIN,
            )
        rng = Random(0)
        rounds = [rng.choices(ORDERED_ROLLS, k=defenders) for _ in range(_SAMPLED_TURNS // defenders)]
        left = [self._chance_after_rolls(layout, rolls, 1) for rolls in rounds]
        # A few rounds that all agree show no spread, so the rule of three sets a floor.
        sampling = max(2 * statistics.stdev(left) / math.sqrt(len(left)), 3 / len(left))
        return ChanceEstimate(statistics.fmean(left), MARGIN + sampling)

    def _chance_after_rolls(self, layout: PawnLayout, rolls: list[Roll], beam: int) -> float:
        for roll in rolls:
            if self.context.exit_mask and self.generator.escape(layout, roll):
                return 0.0
            if (defence := self.best_defence(layout, roll, beam)) is None:
                return 1.0
            layout = layout.after(defence)
        return self._counter.count(layout)[0] / 36

    def best_defence(self, layout: PawnLayout, roll: Roll, beam: int = _BEAM) -> FastTurn | None:
        """A legal turn that leaves few lines and avoids the door. None if every turn takes the portrait's pawn out."""
        if not self.generator.can_move(layout, roll):
            return ()
        turns: list[FastTurn] = []
        for steps, left in step_options(roll):
            self.context.check_budget()
            for (first,) in self._counter.best_turns(
                layout, [(fast_move,) for fast_move in self._candidate_moves(layout, steps)], beam
            ):
                after, moved = layout.after((first,)), 1 << first[2]
                if left and self.generator.can_move(after, (left,), moved):
                    turns += ((first, second) for second in self._candidate_moves(after, left, moved))
                else:
                    turns.append((first,))
        if turns:
            return self._counter.best_turns(layout, turns, 1)[0]
        indoors = (
            group.turn(end)
            for group in self.generator.groups(layout, roll)
            for end in squares_in(group.ends & ~self.generator.door)
        )
        return next(indoors, None)

    def _candidate_moves(self, layout: PawnLayout, steps: int, moved: int = 0) -> Iterator[FastMove]:
        """The moves worth trying: each target's safest squares, a few blocks, and one move that may change nothing."""
        choices = [(start, ends & ~self.generator.door) for start, ends in self.generator.choices(layout, steps, moved)]
        crossings = self._counter.crossings(layout)
        crossed = sum(1 << square for square in crossings)
        blocks, idle = [], []
        for start, ends in choices:
            blocks += [(start, steps, end) for end in squares_in(ends & crossed)]
            if layout.targets >> start & 1:
                yield from ((start, steps, end) for end in self._safest(ends))
            elif ends:
                idle.append((start, steps, ends.bit_length() - 1))
        yield from nlargest(_BLOCKS, blocks, key=lambda fast_move: crossings[fast_move[2]])
        yield from idle[:1]

    def _safest_of(self, ends: int) -> list[int]:
        return nsmallest(_SAFE_SQUARES, squares_in(ends), key=lambda end: self._exposure(end).bit_count())
