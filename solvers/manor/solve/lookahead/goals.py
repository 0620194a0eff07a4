"""What a player tries to do: bring a target onto a trap, or the portrait's pawn out of the door."""

from abc import ABC, abstractmethod
from functools import cache, lru_cache

from solvers.manor.rules.board import mask_of, squares_in
from solvers.manor.rules.question import Roll
from solvers.manor.solve.dice import step_options
from solvers.manor.solve.fast_moves import FastTurn, MoveGenerator, PawnLayout
from solvers.manor.solve.lookahead.move_bounds import MoveBounds, needed_blockers
from solvers.manor.solve.lookahead.regions import EVERY_SQUARE, Position, Region, with_fixed
from solvers.manor.solve.one_turn import LineFinder


class LineGoal(ABC):
    """A line takes one of `pawns`, which are places in a position, to one of `squares`."""

    def __init__(self, generator: MoveGenerator, bounds: MoveBounds, pawns: frozenset[int], squares: int) -> None:
        self.pawns, self.squares = pawns, squares
        self._generator, self._bounds = generator, bounds
        self._tables, self._chairs = generator.tables, generator.board.chairs
        self._obstacles = lru_cache(1 << 14)(self._local_obstacles)

    @abstractmethod
    def line(self, layout: PawnLayout, roll: Roll) -> FastTurn | None:
        """A shortest line for a turn in which no pawn has moved yet."""

    @abstractmethod
    def zone(self, steps: int, blocked: int) -> int:
        """All the squares from which one move might reach the goal."""

    @abstractmethod
    def has_path(self, start: int, steps: int, blocked: int) -> bool: ...

    @abstractmethod
    def is_out_of_reach(self, layout: PawnLayout, moves: int, steps: int) -> bool:
        """Whether so many moves, or so many steps of one pawn, are surely too few."""

    def region_without_line(self, position: Position, occupied: int, roll: Roll) -> Region:
        """A region with no line, around a position that has none."""
        masks, fixed = [EVERY_SQUARE] * len(position), 0
        for steps, left in step_options(roll):
            zone = self.zone(steps, 0)
            for pawn in self.pawns:
                square = position[pawn]
                masks[pawn] &= ~zone | 1 << square
                if zone >> square & 1:
                    fixed |= self._why_no_line(square, steps, left, occupied)
        return with_fixed(tuple(masks), position, fixed)

    def _why_no_line(self, start: int, steps: int, left: int, occupied: int) -> int:
        """The squares to fix so that this pawn has no line, not even after another has moved `left` steps."""
        fixed, helpers_from = self._obstacles(start, steps, left, occupied & self._tables.within(start, steps))
        for helper in squares_in(helpers_from & occupied & ~(1 << start)):
            fixed |= self._tables.within(helper, left)
        return fixed | helpers_from

    def _local_obstacles(self, start: int, steps: int, left: int, occupied: int) -> tuple[int, int]:
        """The squares to fix, and those on which a pawn fails to help only because of where it can move."""
        way_round = self._bounds.way_round_chairs(start, steps, occupied, left != 0)
        chairs, others = self._chairs if way_round else 0, occupied ^ 1 << start
        near = self._tables.within(start, steps)

        def is_open(pawns: int) -> bool:
            return self.has_path(start, steps, pawns | chairs)

        if not is_open(others):
            blockers = fixed = needed_blockers(others, is_open)
            sole = mask_of(pawn for pawn in squares_in(blockers if left else 0) if is_open(others ^ 1 << pawn))
            if not sole:
                for helper in squares_in(blockers if left else 0):
                    fixed |= needed_blockers(others ^ 1 << helper, is_open)
                return fixed | way_round, 0
            if way_round:
                return near, sole
        if not left:
            return near, 0
        # Another pawn might shut this one in, and so let it cross the chairs.
        chokepoints = self._tables.chokepoints(start, steps, occupied | self._chairs) & near
        return near, others | self._bounds.starts_reaching(chokepoints, left)


class TrapGoal(LineGoal):
    def __init__(self, finder: LineFinder, bounds: MoveBounds, targets: frozenset[int]) -> None:
        super().__init__(finder.generator, bounds, targets, finder.traps)
        self._finder = finder

    def line(self, layout: PawnLayout, roll: Roll) -> FastTurn | None:
        return self._finder.find(layout, roll)

    def zone(self, steps: int, blocked: int) -> int:
        return self._finder.zone((steps,), blocked)

    def has_path(self, start: int, steps: int, blocked: int) -> bool:
        traps = squares_in(self.squares & self._bounds.reach(start, steps, 0))
        return any(self._tables.quick_path(start, steps, trap, blocked) for trap in traps)

    def is_out_of_reach(self, layout: PawnLayout, moves: int, steps: int) -> bool:
        return not (self.squares and self.pawns) or layout.seated.bit_count() >= moves


class DoorGoal(LineGoal):
    def __init__(self, generator: MoveGenerator, bounds: MoveBounds, portrait: int) -> None:
        super().__init__(generator, bounds, frozenset({portrait}), generator.door)
        self._zone = cache(self._starts_with_a_path)

    def line(self, layout: PawnLayout, roll: Roll) -> FastTurn | None:
        is_near = any(layout.portrait & self.zone(steps, 0) for steps, _ in step_options(roll))
        return self._generator.escape(layout, roll) if is_near else None

    def zone(self, steps: int, blocked: int) -> int:
        return self._zone(steps, blocked)

    def _starts_with_a_path(self, steps: int, blocked: int) -> int:
        near = self._tables.within(self._generator.board.door, steps) ^ self.squares
        return mask_of(start for start in squares_in(near) if self.has_path(start, steps, blocked))

    def has_path(self, start: int, steps: int, blocked: int) -> bool:
        return bool(self._generator.door_path(start, steps, blocked))

    def is_out_of_reach(self, layout: PawnLayout, moves: int, steps: int) -> bool:
        return self._generator.board.door_distance.get(layout.portrait.bit_length() - 1, steps + 1) > steps
