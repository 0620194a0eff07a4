"""How many of the attacker's rolls have a line, for the many similar layouts that a defender compares."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from solvers.manor.board import mask_of, squares_in
from solvers.manor.question import Roll
from solvers.manor.traps.dice import ORDERED_ROLLS, uses
from solvers.manor.traps.lines import Lines
from solvers.manor.traps.moves import Layout, Turn

_KEPT = 8
_FLEETING = -1


class _Aim(NamedTuple):
    """A target's own moves onto a trap. They stay the same while `watched` holds just the pawns of `pinned`."""

    watched: int
    pinned: int
    rolls: int
    weight: int


class Pressure:
    """A set of rolls is a mask, with a bit for each of the 36."""

    def __init__(self, lines: Lines, rolls: Sequence[Roll]) -> None:
        self._lines, self._walks, self._chairs = lines, lines.mover.walks, lines.mover.board.chairs
        self._bits = {
            roll: mask_of(n for n, dice in enumerate(ORDERED_ROLLS) if roll in (dice, dice[::-1])) for roll in rolls
        }
        self._with_count: dict[int, int] = defaultdict(int)
        for steps, bits in sorted((steps, bits) for roll, bits in self._bits.items() for steps, _ in uses(roll)):
            self._with_count[steps] |= bits
        self._aims: dict[int, list[_Aim]] = defaultdict(list)
        self._parts: dict[int, dict[int, _Aim]] = defaultdict(dict)
        self._counts = cache(self._counts_from)
        self.exposure = cache(self._exposure)
        self.of = lru_cache(1 << 14)(self._of)
        self.crossings = lru_cache(1 << 8)(self._crossings)

    def _counts_from(self, square: int) -> list[tuple[int, int]]:
        """The steps that might take a target from here onto a trap, each with its rolls."""
        return [(steps, rolls) for steps, rolls in self._with_count.items() if self._lines.zone((steps,)) >> square & 1]

    def _exposure(self, square: int) -> int:
        """The rolls that would trap a target here on an empty board."""
        exposure = 0
        for steps, rolls in self._counts(square):
            if self._lines.danger((steps,)) >> square & 1:
                exposure |= rolls
        return exposure

    def _of(self, layout: Layout) -> tuple[int, int]:
        """The rolls that have a line. Ties go by the targets' own rolls, since two may cover for each other."""
        struck, weight = self._direct(layout)
        for roll, bits in self._bits.items():
            if not struck & bits and self._lines.find(layout, roll):
                struck |= bits
        return struck.bit_count(), weight

    def least(self, layout: Layout, turns: Sequence[Turn], count: int) -> list[Turn]:
        """The turns that leave least pressure. Lines of one move give a lower bound, which rules most turns out."""
        bounds = []
        for place, turn in enumerate(turns):
            after = layout.after(turn)
            struck, weight = self._direct(after)
            bounds.append(((struck.bit_count(), weight), place, after))
        best: list[tuple[tuple[int, int], int]] = []
        for bound, place, after in sorted(bounds):
            if len(best) == count and best[-1] < (bound, place):
                break
            best = sorted([*best, (self.of(after), place)])[:count]
        return [turns[place] for _, place in best]

    def _direct(self, layout: Layout) -> tuple[int, int]:
        """The rolls that have a line of one move, and the sum over all such moves of their rolls."""
        if layout.seated:
            return 0, 0
        occupied, struck, total = layout.occupied, 0, 0
        for target in squares_in(layout.targets):
            for aim in self._aims[target]:
                if occupied & aim.watched == aim.pinned:
                    break
            else:
                aim = self._aim(layout, target)
            struck |= aim.rolls
            total += aim.weight
        return struck, total

    def _aim(self, layout: Layout, target: int) -> _Aim:
        """Put together from one aim for each number of steps, most of which still hold."""
        occupied, parts = layout.occupied, self._parts[target]
        watched = struck = weight = 0
        for steps, rolls in self._counts(target):
            part = parts.get(steps)
            if not part or occupied & part.watched != part.pinned:
                part = parts[steps] = self._part(layout, target, steps, rolls)
            watched |= part.watched
            struck |= part.rolls
            weight += part.weight
        aim = _Aim(watched, occupied & watched, struck, weight)
        if watched != _FLEETING:
            self._aims[target] = [aim, *self._aims[target][:_KEPT]]
        return aim

    def _part(self, layout: Layout, target: int, steps: int, rolls: int) -> _Aim:
        walks, blocked = self._walks, layout.occupied | self._chairs
        in_the_way = 0
        for trap in self._lines.in_range(target, steps):
            if way := walks.witness(target, steps, trap, blocked):
                return _Aim(way, 0, rolls, rolls.bit_count())
            in_the_way |= walks.corridor(target, steps, trap) & layout.occupied
        # The chairs stay shut while one path is free.
        if stroll := walks.any_path(target, steps, blocked):
            return _Aim(stroll | in_the_way, in_the_way, 0, 0)
        rolls = rolls if self._lines.strike(layout, target, steps) else 0
        # Whether this is the portrait's pawn matters too, so this aim must never be taken up again.
        return _Aim(_FLEETING, 0, rolls, rolls.bit_count())

    def _crossings(self, layout: Layout) -> dict[int, int]:
        """The squares on the way to a trap, each with the weight of the moves that pass there."""
        crossings: dict[int, int] = {}
        for target in squares_in(layout.targets):
            for steps, rolls in self._counts(target):
                if stride := self._lines.strike(layout, target, steps):
                    for square in squares_in(self._lines.mover.path(layout, *stride)):
                        crossings[square] = crossings.get(square, 0) + rolls.bit_count()
        return crossings
