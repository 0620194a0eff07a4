"""From a winning turn to a region in which the same pawns, with the same dice, can still win."""

from collections.abc import Mapping

from solvers.manor.rules.board import squares_in
from solvers.manor.rules.question import Roll
from solvers.manor.solve.fast_moves import FastTurn, MoveGenerator, PawnLayout
from solvers.manor.solve.lookahead.move_bounds import MoveBounds
from solvers.manor.solve.lookahead.regions import EVERY_SQUARE, Position, Region, with_fixed
from solvers.manor.solve.path_tables import MAX_LISTED_STEPS

Wanted = Mapping[int, int]
"""For some pawns, the other squares on which the search is about to try them."""


class Widening:
    def __init__(self, generator: MoveGenerator, bounds: MoveBounds) -> None:
        self._generator, self._bounds, self._chairs = generator, bounds, generator.board.chairs

    def region_before(
        self, position: Position, layout: PawnLayout, roll: Roll, turn: FastTurn, won: Region, wanted: Wanted
    ) -> Region:
        """A region from which a turn leads into `won`. Its moving pawns start on as many wanted squares as can be."""
        if sum(steps for _, steps, _ in turn) != sum(roll):
            return with_fixed(won, position, EVERY_SQUARE)  # whether a die is lost depends on every pawn
        if not (used := self._generator.squares_needed(layout, turn)):
            return with_fixed(won, position, self._bounds.squares_used(layout, turn))
        pawns = [position.index(start) for start, _, _ in turn]
        standing = layout.occupied ^ sum(1 << start for start, _, _ in turn) | self._chairs
        # The first pawn must keep off the second's starts, and the second off the first's ends.
        first, last = pawns[0], pawns[-1]
        last_starts = wanted.get(last, 0) & ~self._generator.squares_needed(layout, turn[:1]) | 1 << position[last]
        last_path = self._generator.squares_needed(layout.after(turn[:1]), turn[1:])
        starts, ends, paths = self._moves_into(
            wanted.get(first, 0), turn[0], won[first] & ~last_path, standing | (last_starts if last != first else 0)
        )
        moving = {first: starts}
        if last != first:
            moving[last], _, last_paths = self._moves_into(last_starts, turn[1], won[last], standing | ends)
            paths |= last_paths
        free = ~(used | paths)
        return tuple([moving.get(pawn) or mask & free for pawn, mask in enumerate(won)])

    def _moves_into(self, wanted: int, move: tuple[int, int, int], won: int, blocked: int) -> tuple[int, int, int]:
        """The starts, ends and paths of moves like this one, from wanted squares into `won`."""
        known, steps, known_end = move
        starts, ends, paths, tables = 1 << known, 1 << known_end, 0, self._generator.tables
        for start in squares_in(wanted & ~starts):
            possible = self._bounds.reach(start, steps, self._chairs) & won & ~blocked
            for end in squares_in(possible if steps <= MAX_LISTED_STEPS else possible & ends or possible & -possible):
                if path := tables.path(start, steps, end, blocked):
                    starts, ends, paths = starts | 1 << start, ends | 1 << end, paths | path
                    break
        return starts, ends, paths
