"""Counts the attacker's rolls that have a line, reusing work across the similar layouts that a defender compares."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from solvers.manor.rules.board import mask_of, squares_in
from solvers.manor.rules.question import Roll
from solvers.manor.solve.dice import ORDERED_ROLLS, step_options
from solvers.manor.solve.fast_moves import FastTurn, PawnLayout
from solvers.manor.solve.one_turn import LineFinder

_REMEMBERED = 8
_NEVER_REUSE = -1


class _TargetRolls(NamedTuple):
    """The rolls that take one target straight onto a trap. Valid while `occupied & watched == expected`."""

    watched: int
    expected: int
    rolls: int
    weight: int


class TrapRollCounter:
    """Here a set of rolls is a mask, with one bit for each of the 36."""

    def __init__(self, finder: LineFinder, rolls: Sequence[Roll]) -> None:
        self._finder, self._tables, self._chairs = finder, finder.generator.tables, finder.generator.board.chairs
        self._bits = {
            roll: mask_of(n for n, dice in enumerate(ORDERED_ROLLS) if roll in (dice, dice[::-1])) for roll in rolls
        }
        self._with_count: dict[int, int] = defaultdict(int)
        for steps, bits in sorted(
            (steps, bits) for roll, bits in self._bits.items() for steps, _ in step_options(roll)
        ):
            self._with_count[steps] |= bits
        self._entries: dict[int, list[_TargetRolls]] = defaultdict(list)
        self._parts: dict[int, dict[int, _TargetRolls]] = defaultdict(dict)
        self._counts = cache(self._counts_from)
        self.exposure = cache(self._exposure)
        self.count = lru_cache(1 << 14)(self._count)
        self.crossings = lru_cache(1 << 8)(self._crossings)

    def _counts_from(self, square: int) -> list[tuple[int, int]]:
        """The steps that might take a target from here onto a trap, each with its rolls."""
        return [
            (steps, rolls) for steps, rolls in self._with_count.items() if self._finder.zone((steps,)) >> square & 1
        ]

    def _exposure(self, square: int) -> int:
        """The rolls that would trap a target here on an empty board."""
        exposure = 0
        for steps, rolls in self._counts(square):
            if self._finder.danger((steps,)) >> square & 1:
                exposure |= rolls
        return exposure

    def _count(self, layout: PawnLayout) -> tuple[int, int]:
        """How many rolls have a line, then the sum of each target's own rolls, which breaks ties."""
        trapping, weight = self._direct(layout)
        for roll, bits in self._bits.items():
            if not trapping & bits and self._finder.find(layout, roll):
                trapping |= bits
        return trapping.bit_count(), weight

    def best_turns(self, layout: PawnLayout, turns: Sequence[FastTurn], count: int) -> list[FastTurn]:
        """The turns that leave fewest rolls with a line.

        One-move lines give a lower bound that rules most turns out.
        """
        bounds = []
        for place, turn in enumerate(turns):
            after = layout.after(turn)
            trapping, weight = self._direct(after)
            bounds.append(((trapping.bit_count(), weight), place, after))
        best: list[tuple[tuple[int, int], int]] = []
        for bound, place, after in sorted(bounds):
            if len(best) == count and best[-1] < (bound, place):
                break
            best = sorted([*best, (self.count(after), place)])[:count]
        return [turns[place] for _, place in best]

    def _direct(self, layout: PawnLayout) -> tuple[int, int]:
        """The rolls that have a line of one move, and the sum over all such moves of their rolls."""
        if layout.seated:
            return 0, 0
        occupied, trapping, total = layout.occupied, 0, 0
        for target in squares_in(layout.targets):
            for entry in self._entries[target]:
                if occupied & entry.watched == entry.expected:
                    break
            else:
                entry = self._entry(layout, target)
            trapping |= entry.rolls
            total += entry.weight
        return trapping, total

    def _entry(self, layout: PawnLayout, target: int) -> _TargetRolls:
        """A target's rolls, put together from one cached part for each number of steps. Most parts are still valid."""
        occupied, parts = layout.occupied, self._parts[target]
        watched = trapping = weight = 0
        for steps, rolls in self._counts(target):
            part = parts.get(steps)
            if not part or occupied & part.watched != part.expected:
                part = parts[steps] = self._part(layout, target, steps, rolls)
            watched |= part.watched
            trapping |= part.rolls
            weight += part.weight
        entry = _TargetRolls(watched, occupied & watched, trapping, weight)
        if watched != _NEVER_REUSE:
            self._entries[target] = [entry, *self._entries[target][:_REMEMBERED]]
        return entry

    def _part(self, layout: PawnLayout, target: int, steps: int, rolls: int) -> _TargetRolls:
        tables, blocked = self._tables, layout.occupied | self._chairs
        in_the_way = 0
        for trap in self._finder.in_range(target, steps):
            if way := tables.quick_path(target, steps, trap, blocked):
                return _TargetRolls(way, 0, rolls, rolls.bit_count())
            in_the_way |= tables.corridor(target, steps, trap) & layout.occupied
        # The target may not cross chairs while it has one free path that avoids them.
        if free_path := tables.any_path(target, steps, blocked):
            return _TargetRolls(free_path | in_the_way, in_the_way, 0, 0)
        rolls = rolls if self._finder.move_onto_trap(layout, target, steps) else 0
        # This also depends on whether the target is the portrait's pawn, so it must not be reused.
        return _TargetRolls(_NEVER_REUSE, 0, rolls, rolls.bit_count())

    def _crossings(self, layout: PawnLayout) -> dict[int, int]:
        """The squares on the way to a trap, each with the weight of the moves that pass there."""
        crossings: dict[int, int] = {}
        for target in squares_in(layout.targets):
            for steps, rolls in self._counts(target):
                if fast_move := self._finder.move_onto_trap(layout, target, steps):
                    for square in squares_in(self._finder.generator.path(layout, *fast_move)):
                        crossings[square] = crossings.get(square, 0) + rolls.bit_count()
        return crossings
