"""A fast copy of the rules of moving. Pawns have no names here: a pawn is the square that it stands on."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from solvers.manor.board import mask_of, squares_in
from solvers.manor.reach import OUT, Floor, path_to
from solvers.manor.traps.dice import Dice, uses
from solvers.manor.traps.walks import walks_on

Stride = tuple[int, int, int]
"""A pawn's move: its start, steps and end."""

Turn = tuple[Stride, ...]


class Layout(NamedTuple):
    """Masks of squares."""

    occupied: int
    targets: int
    seated: int
    portrait: int

    def moved(self, start: int, end: int) -> "Layout":
        occupied, targets, seated, portrait = self
        left = 1 << start
        both = left | 1 << end
        return Layout(
            occupied ^ both,
            targets ^ both if targets & left else targets,
            seated and seated & ~left,
            portrait ^ both if portrait == left else portrait,
        )

    def without(self, square: int) -> "Layout":
        occupied, targets, seated, portrait = self
        rest = ~(1 << square)
        return Layout(occupied & rest, targets & rest, seated & rest, portrait & rest)

    def after(self, turn: Turn) -> "Layout":
        layout = self
        for start, _, end in turn:
            layout = layout.moved(start, end)
        return layout


class Fan(NamedTuple):
    """The turns that differ only in where their last move ends."""

    before: Turn
    layout: Layout  # after `before`
    start: int
    steps: int
    ends: int

    def turn(self, end: int) -> Turn:
        return (*self.before, (self.start, self.steps, end))


def squares_of(floor: Floor, pawns: Iterable[int]) -> int:
    return mask_of(floor.squares[pawn] for pawn in pawns if pawn != OUT and floor.squares[pawn] != OUT)


def layout_of(floor: Floor, targets: Iterable[int]) -> Layout:
    return Layout(floor.occupied, *(squares_of(floor, pawns) for pawns in (targets, floor.seated, [floor.portrait])))


class Mover:
    def __init__(self, floor: Floor) -> None:
        self.board, self.exact_door = floor.board, floor.exact_door
        self.walks = walks_on(floor.board)
        self.door = self.walks.door
        self._ends = lru_cache(1 << 16)(self._own_ends)

    def ends(self, layout: Layout, start: int, steps: int) -> int:
        occupied, _, seated, portrait = layout
        if seated and not seated >> start & 1 and any(self.ends(layout, s, steps) for s in squares_in(seated)):
            return 0
        return self._ends(start, steps, occupied & self.walks.ball(start, steps), seated != 0, portrait == 1 << start)

    def _own_ends(self, start: int, steps: int, occupied: int, early: bool, may_leave: bool) -> int:
        for blocked in (occupied | self.board.chairs, occupied):
            ends = self.walks.ends(start, steps, blocked)
            if early:
                ends &= ~self.board.traps
            if may_leave and self.way_out(start, steps, blocked):
                ends |= self.door
            if ends:
                return ends
        return 0

    def way_out(self, start: int, steps: int, blocked: int) -> int:
        """A path to the door, or 0."""
        nearest = self.board.door_distance.get(start, steps + 1)
        for length in range(max(nearest, steps if self.exact_door else 1), steps + 1):
            if path := path_to(self.board, start, self.board.door, length, blocked):
                return mask_of(path)
        return 0

    def path(self, layout: Layout, start: int, steps: int, end: int) -> int:
        """A path for a move to any square but the door, or 0 if the move is illegal."""
        if layout.seated and not self.ends(layout, start, steps) >> end & 1:
            return 0
        walks, blocked = self.walks, layout.occupied | self.board.chairs
        if path := walks.path(start, steps, end, blocked):
            return path
        if not layout.seated and self.can_avoid_chairs(layout, start, steps):
            return 0
        return walks.path(start, steps, end, layout.occupied)

    def can_avoid_chairs(self, layout: Layout, start: int, steps: int) -> bool:
        blocked, may_leave = layout.occupied | self.board.chairs, layout.portrait == 1 << start
        return bool(self.walks.any_path(start, steps, blocked) or (may_leave and self.way_out(start, steps, blocked)))

    def choices(self, layout: Layout, steps: int, moved: int = 0) -> list[tuple[int, int]]:
        """Each pawn that can use a die, with its ends."""
        starts = squares_in(layout.occupied & ~moved)
        return [(start, ends) for start in starts if (ends := self.ends(layout, start, steps))]

    def can_move(self, layout: Layout, dice: Dice, moved: int = 0) -> bool:
        free = layout.occupied & ~moved
        return any(self.ends(layout, start, steps) for steps, _ in uses(dice) for start in squares_in(free))

    def fans(self, layout: Layout, dice: Dice, moved: int = 0) -> Iterator[Fan]:
        """Every whole turn, those that end at the door included. There is none if no pawn can move."""
        for steps, left in uses(dice):
            for start, ends in self.choices(layout, steps, moved):
                final = ends & self.door if left else ends
                for end, after, seconds in self._sequels(layout, start, ends ^ final, left):
                    before = ((start, steps, end),)
                    for pawn, mask in seconds:
                        yield Fan(before, after, pawn, left, mask)
                    if not seconds:
                        final |= 1 << end
                if final:
                    yield Fan((), layout, start, steps, final)

    def _sequels(
        self, layout: Layout, start: int, ends: int, steps: int
    ) -> Iterator[tuple[int, Layout, list[tuple[int, int]]]]:
        """Each end of a first move, with the layout and the choices that it leaves for the other die."""
        if not ends:
            return
        lifted = layout.without(start)
        # A pawn keeps its ends unless the first stops within its range.
        usual = [
            (pawn, -1 if lifted.seated else self.walks.ball(pawn, steps), self.ends(lifted, pawn, steps))
            for pawn in squares_in(lifted.occupied)
        ]
        for end in squares_in(ends):
            after, bit = layout.moved(start, end), 1 << end
            seconds = [
                (pawn, mask)
                for pawn, near, kept in usual
                if (mask := self.ends(after, pawn, steps) if near & bit else kept)
            ]
            yield end, after, seconds

    def escape(self, layout: Layout, dice: Dice) -> Turn | None:
        """A fresh turn that takes the portrait's pawn out, if need be after another pawn's move."""
        start, door = layout.portrait.bit_length() - 1, self.board.door
        near = [(steps, left) for steps, left in uses(dice) if layout.portrait and self.way_out(start, steps, 0)]
        for steps, _ in near:
            if self.ends(layout, start, steps) & self.door:
                return ((start, steps, door),)
        for steps, left in near:
            for helper, ends in self.choices(layout, left, layout.portrait) if left else ():
                for end in squares_in(ends):
                    if self.ends(layout.moved(helper, end), start, steps) & self.door:
                        return (helper, left, end), (start, steps, door)
        return None

    def footprint(self, layout: Layout, turn: Turn) -> int:
        """Squares that need only stay free for the moves to be legal. 0 if they rest on the chair exception."""
        used = 0
        for start, steps, end in turn:
            blocked = layout.occupied | self.board.chairs
            leaves = end == self.board.door
            path = self.way_out(start, steps, blocked) if leaves else self.walks.path(start, steps, end, blocked)
            if not path or not layout.occupied >> start & 1:
                return 0
            used, layout = used | path, layout.moved(start, end)
        return used

    def replayed(self, layout: Layout, dice: Dice, turn: Turn) -> Layout | None:
        """The layout after a turn that was legal elsewhere with these dice, if it is legal and whole here too."""
        for start, steps, end in turn:
            if not layout.occupied >> start & 1:
                return None
            leaves = end == self.board.door
            if not (self.ends(layout, start, steps) & self.door if leaves else self.path(layout, start, steps, end)):
                return None
            layout = layout.moved(start, end)
        if len(turn) == 2 or layout.occupied & self.door:
            return layout
        left = (dict(uses(dice))[turn[0][1]],) if turn else dice
        return None if left != (0,) and self.can_move(layout, left, 1 << turn[0][2] if turn else 0) else layout
