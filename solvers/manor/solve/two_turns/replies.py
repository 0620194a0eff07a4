"""The defender's turns with one roll, in compact form.

It holds every legal turn, and also a few illegal ones in which one move blocks the other. `make_exact` removes those
when the proof meets them.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from solvers.manor.rules.board import squares_in
from solvers.manor.rules.question import Roll
from solvers.manor.solve.dice import step_options
from solvers.manor.solve.fast_moves import FastMove, PawnLayout
from solvers.manor.solve.two_turns.context import TwoTurnContext


class MoveSet(NamedTuple):
    """One pawn's moves with one number of steps."""

    start: int
    steps: int
    ends: int


class DefenderReplies:
    """`after` maps a set of first moves to the second moves that may follow. None means that the turn ends there."""

    def __init__(self, context: TwoTurnContext, layout: PawnLayout, roll: Roll) -> None:
        self._context, self._generator, self._layout = context, context.generator, layout
        self._left = dict(step_options(roll))
        self._mobile = {left: self._never_shut_in(left) for left in self._left.values() if left}
        self.after: dict[MoveSet, list[MoveSet | None]] = defaultdict(list)
        self.passes = not self._generator.can_move(layout, roll)
        for steps, left in self._left.items():
            for start, ends in self._generator.choices(layout, steps):
                context.check_budget()
                final = ends & self._generator.door if left else ends
                if final & context.defence_squares:
                    self.after[MoveSet(start, steps, final & context.defence_squares)].append(None)
                if ends ^ final:
                    self._follow(MoveSet(start, steps, ends ^ final))

    def _never_shut_in(self, steps: int) -> int:
        """The pawns that keep a move that avoids chairs, wherever another stops.

        That pawn can only take ends from them.
        """
        layout, blocked = self._layout, self._layout.occupied | self._generator.board.chairs
        pawns = squares_in(0 if layout.seated else layout.occupied)
        return sum(1 << pawn for pawn in pawns if not self._generator.tables.can_shut_in(pawn, steps, blocked, 1))

    def _follow(self, firsts: MoveSet) -> None:
        left, lifted = self._left[firsts.steps], self._layout.without(firsts.start)
        mobile = self._mobile[left] & lifted.occupied
        self.after[firsts] += self._seconds(lifted, mobile, left)
        if mobile and mobile == lifted.occupied:
            return
        first_ends: dict[MoveSet | None, int] = defaultdict(int)
        for end in squares_in(firsts.ends):
            for seconds in self._exactly(firsts.start, left, end, lifted.occupied ^ mobile):
                first_ends[seconds] |= 1 << end
        for seconds, ends in first_ends.items():
            self.after[firsts._replace(ends=ends)].append(seconds)

    def _seconds(self, layout: PawnLayout, pawns: int, steps: int) -> Iterator[MoveSet]:
        for pawn in squares_in(pawns):
            if ends := self._generator.ends(layout, pawn, steps) & self._context.defence_squares:
                yield MoveSet(pawn, steps, ends)

    def _exactly(self, start: int, left: int, end: int, pawns: int) -> list[MoveSet | None]:
        after = self._layout.moved(start, end)
        return [*self._seconds(after, pawns, left)] if self._generator.can_move(after, (left,), 1 << end) else [None]

    def make_exact(self, first: FastMove) -> None:
        """Leave this first move only the second moves that are legal after it."""
        start, steps, end = first
        for firsts in [moves for moves in self.after if moves[:2] == (start, steps) and moves.ends >> end & 1]:
            seconds = self.after.pop(firsts)
            if rest := firsts.ends ^ 1 << end:
                self.after[firsts._replace(ends=rest)] += seconds
        others = self._layout.occupied ^ 1 << start
        self.after[MoveSet(start, steps, 1 << end)] = self._exactly(start, self._left[steps], end, others)
