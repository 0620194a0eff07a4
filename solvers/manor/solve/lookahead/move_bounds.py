"""Where a pawn might go, and which squares must stay as they are for that to hold in other positions.

No pawn is seated here. A move is `helped` if the turn has another move, which may come first.
"""

from collections.abc import Callable
from functools import lru_cache

from solvers.manor.rules.board import mask_of, squares_in
from solvers.manor.solve.fast_moves import FastTurn, MoveGenerator, PawnLayout
from solvers.manor.solve.path_tables import MAX_LISTED_STEPS

_CACHED = 1 << 14


def needed_blockers(pawns: int, is_open: Callable[[int], object]) -> int:
    """Some of these pawns that are enough to keep a way shut, as all of them do."""
    if not is_open(0):
        return 0
    for pawn in squares_in(pawns):
        if not is_open(pawns ^ 1 << pawn):
            pawns ^= 1 << pawn
    return pawns


class MoveBounds:
    """Every set of ends here holds all the legal ones, and may hold more. The door is never among them."""

    def __init__(self, generator: MoveGenerator) -> None:
        self._generator, self._tables, board = generator, generator.tables, generator.board
        self._chairs, self._floor = board.chairs, mask_of(range(len(board.kinds))) & ~board.of_kind("furniture", "door")
        self.reach = lru_cache(_CACHED)(self._reach)
        self.starts_reaching = lru_cache(_CACHED)(self._starts_reaching)
        self._way_round = lru_cache(_CACHED)(self._local_way_round)
        self._ends = lru_cache(_CACHED)(self._local_ends)
        self._obstacles = lru_cache(_CACHED)(self._local_obstacles)

    def _reach(self, start: int, steps: int, blocked: int) -> int:
        if steps > MAX_LISTED_STEPS:
            return self._tables.walk_ends(1 << start, steps, blocked | 1 << start)
        return self._tables.ends(start, steps, blocked)

    def _starts_reaching(self, ends: int, steps: int) -> int:
        """The squares from which a move might end in this mask, wherever the other pawns stand."""
        if steps > MAX_LISTED_STEPS:
            return self._tables.walk_ends(ends & self._floor, steps, 0)
        starts = 0
        for end in squares_in(ends & self._floor):
            starts |= self.reach(end, steps, 0)
        return starts

    def way_round_chairs(self, start: int, steps: int, occupied: int, helped: bool) -> int:
        """Free squares that leave the pawn a path with no chair, so that it may cross none. 0 if there are none."""
        return self._way_round(start, steps, occupied & self._tables.within(start, steps), helped)

    def _local_way_round(self, start: int, steps: int, occupied: int, helped: bool) -> int:
        blocked = occupied | self._chairs
        squares = path = self._tables.any_path(start, steps, blocked)
        if not helped or not path:
            return path
        if separate := self._tables.any_path(start, steps, blocked | path):
            return path | separate
        for square in squares_in(path):
            if not (other := self._tables.any_path(start, steps, blocked | 1 << square)):
                return 0
            squares |= other
        return squares

    def ends(self, start: int, steps: int, occupied: int, partner: int) -> int:
        """Where a pawn might stop. `partner` has the bit of the other pawn that moves in the turn, if one does."""
        near = self._tables.within(start, steps)
        return self._ends(start, steps, occupied & near, partner & near, partner != 0)

    def _local_ends(self, start: int, steps: int, occupied: int, partner: int, helped: bool) -> int:
        chairs = self._chairs if self._way_round(start, steps, occupied, helped) else 0
        return self.reach(start, steps, occupied ^ partner | chairs)

    def obstacles(self, start: int, steps: int, occupied: int, partner: int, barred: int) -> int:
        """The squares to fix so that the pawn still cannot stop in `barred`, which has none of its `ends`."""
        if not (barred := barred & self.reach(start, steps, 0)):
            return 0
        near = self._tables.within(start, steps)
        return self._obstacles(start, steps, occupied & near, partner & near, partner != 0, barred)

    def _local_obstacles(self, start: int, steps: int, occupied: int, partner: int, helped: bool, barred: int) -> int:
        way_round = self._way_round(start, steps, occupied, helped)
        chairs = self._chairs if way_round else 0
        others = occupied ^ partner ^ 1 << start
        blockers = needed_blockers(others, lambda pawns: self.reach(start, steps, pawns | chairs) & barred)
        return blockers | way_round if self.reach(start, steps, blockers) & barred else blockers

    def squares_used(self, layout: PawnLayout, turn: FastTurn) -> int:
        """The squares to fix so that each of these legal moves stays legal."""
        fixed = 0
        for move in turn:
            start, steps, end = move
            # A move over chairs is legal only while the pawns around it block every other.
            fixed |= 1 << start | (self._generator.squares_needed(layout, (move,)) or self._tables.within(start, steps))
            layout = layout.moved(start, end)
        return fixed
