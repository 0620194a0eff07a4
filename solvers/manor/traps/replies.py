"""The defender's turns with one roll, in bulk: every legal turn, and a few in which one move blocks the other."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from solvers.manor.board import squares_in
from solvers.manor.question import Roll
from solvers.manor.traps.dice import uses
from solvers.manor.traps.duel import Duel
from solvers.manor.traps.moves import Layout, Stride


class Moves(NamedTuple):
    """One pawn's moves with one number of steps."""

    start: int
    steps: int
    ends: int


class Replies:
    """`after` gives, for a group of first moves, the second moves that may follow. None lets the turn end there."""

    def __init__(self, duel: Duel, layout: Layout, roll: Roll) -> None:
        self._duel, self._mover, self._layout = duel, duel.mover, layout
        self._left = dict(uses(roll))
        self._roomy = {left: self._never_shut_in(left) for left in self._left.values() if left}
        self.after: dict[Moves, list[Moves | None]] = defaultdict(list)
        self.passes = not self._mover.can_move(layout, roll)
        for steps, left in self._left.items():
            for start, ends in self._mover.choices(layout, steps):
                duel.check()
                final = ends & self._mover.door if left else ends
                if final & duel.defensible:
                    self.after[Moves(start, steps, final & duel.defensible)].append(None)
                if ends ^ final:
                    self._follow(Moves(start, steps, ends ^ final))

    def _never_shut_in(self, steps: int) -> int:
        """The pawns that have a move off the chairs after any other's. Where that one stops can only cost them ends."""
        layout, blocked = self._layout, self._layout.occupied | self._mover.board.chairs
        pawns = squares_in(0 if layout.seated else layout.occupied)
        return sum(1 << pawn for pawn in pawns if not self._mover.walks.can_shut_in(pawn, steps, blocked, 1))

    def _follow(self, firsts: Moves) -> None:
        left, lifted = self._left[firsts.steps], self._layout.without(firsts.start)
        roomy = self._roomy[left] & lifted.occupied
        self.after[firsts] += self._seconds(lifted, roomy, left)
        if roomy and roomy == lifted.occupied:
            return
        openers: dict[Moves | None, int] = defaultdict(int)
        for end in squares_in(firsts.ends):
            for seconds in self._exactly(firsts.start, left, end, lifted.occupied ^ roomy):
                openers[seconds] |= 1 << end
        for seconds, ends in openers.items():
            self.after[firsts._replace(ends=ends)].append(seconds)

    def _seconds(self, layout: Layout, pawns: int, steps: int) -> Iterator[Moves]:
        for pawn in squares_in(pawns):
            if ends := self._mover.ends(layout, pawn, steps) & self._duel.defensible:
                yield Moves(pawn, steps, ends)

    def _exactly(self, start: int, left: int, end: int, pawns: int) -> list[Moves | None]:
        after = self._layout.moved(start, end)
        return [*self._seconds(after, pawns, left)] if self._mover.can_move(after, (left,), 1 << end) else [None]

    def sharpen(self, first: Stride) -> None:
        """Leave this first move only the second moves that are legal after it."""
        start, steps, end = first
        for firsts in [moves for moves in self.after if moves[:2] == (start, steps) and moves.ends >> end & 1]:
            seconds = self.after.pop(firsts)
            if rest := firsts.ends ^ 1 << end:
                self.after[firsts._replace(ends=rest)] += seconds
        others = self._layout.occupied ^ 1 << start
        self.after[Moves(start, steps, 1 << end)] = self._exactly(start, self._left[steps], end, others)
