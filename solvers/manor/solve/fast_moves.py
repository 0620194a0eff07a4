"""A fast copy of the movement rules, which the tests compare with the referee.

Pawns have no names here: a pawn is known by the square that it stands on.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from solvers.manor.rules.board import mask_of, squares_in
from solvers.manor.rules.reach import OUT, Placement, path_to
from solvers.manor.solve.dice import Dice, step_options
from solvers.manor.solve.path_tables import path_tables_for

FastMove = tuple[int, int, int]
"""A pawn's move: its start, steps and end."""

FastTurn = tuple[FastMove, ...]


class PawnLayout(NamedTuple):
    """Where the pawns stand, as masks: all of them, the targets, the seated ones, and the portrait's pawn."""

    occupied: int
    targets: int
    seated: int
    portrait: int

    def moved(self, start: int, end: int) -> "PawnLayout":
        occupied, targets, seated, portrait = self
        left = 1 << start
        both = left | 1 << end
        return PawnLayout(
            occupied ^ both,
            targets ^ both if targets & left else targets,
            seated and seated & ~left,
            portrait ^ both if portrait == left else portrait,
        )

    def without(self, square: int) -> "PawnLayout":
        occupied, targets, seated, portrait = self
        rest = ~(1 << square)
        return PawnLayout(occupied & rest, targets & rest, seated & rest, portrait & rest)

    def after(self, turn: FastTurn) -> "PawnLayout":
        layout = self
        for start, _, end in turn:
            layout = layout.moved(start, end)
        return layout


class TurnGroup(NamedTuple):
    """The turns that differ only in where their last move ends. `ends` is the mask of those squares."""

    before: FastTurn
    layout: PawnLayout  # after `before`
    start: int
    steps: int
    ends: int

    def turn(self, end: int) -> FastTurn:
        return (*self.before, (self.start, self.steps, end))


def squares_of(placement: Placement, pawns: Iterable[int]) -> int:
    return mask_of(placement.squares[pawn] for pawn in pawns if pawn != OUT and placement.squares[pawn] != OUT)


def layout_of(placement: Placement, targets: Iterable[int]) -> PawnLayout:
    return PawnLayout(
        placement.occupied,
        *(squares_of(placement, pawns) for pawns in (targets, placement.seated, [placement.portrait])),
    )


class MoveGenerator:
    """Generates the legal moves and turns on one board. Paths and sets of squares are masks."""

    def __init__(self, placement: Placement) -> None:
        self.board, self.exact_door = placement.board, placement.exact_door
        self.tables = path_tables_for(placement.board)
        self.door = self.tables.door
        self._ends = lru_cache(1 << 16)(self._own_ends)

    def ends(self, layout: PawnLayout, start: int, steps: int) -> int:
        """The mask of squares on which the pawn at `start` may end a move of so many steps."""
        occupied, _, seated, portrait = layout
        if seated and not seated >> start & 1 and any(self.ends(layout, s, steps) for s in squares_in(seated)):
            return 0
        return self._ends(
            start, steps, occupied & self.tables.within(start, steps), seated != 0, portrait == 1 << start
        )

    def _own_ends(self, start: int, steps: int, occupied: int, any_seated: bool, may_leave: bool) -> int:
        for blocked in (occupied | self.board.chairs, occupied):
            ends = self.tables.ends(start, steps, blocked)
            if any_seated:
                ends &= ~self.board.traps
            if may_leave and self.door_path(start, steps, blocked):
                ends |= self.door
            if ends:
                return ends
        return 0

    def door_path(self, start: int, steps: int, blocked: int) -> int:
        """A path to the door, or 0."""
        nearest = self.board.door_distance.get(start, steps + 1)
        for length in range(max(nearest, steps if self.exact_door else 1), steps + 1):
            if path := path_to(self.board, start, self.board.door, length, blocked):
                return mask_of(path)
        return 0

    def path(self, layout: PawnLayout, start: int, steps: int, end: int) -> int:
        """A path for a move to any square but the door, or 0 if the move is illegal."""
        if layout.seated and not self.ends(layout, start, steps) >> end & 1:
            return 0
        tables, blocked = self.tables, layout.occupied | self.board.chairs
        if path := tables.path(start, steps, end, blocked):
            return path
        if not layout.seated and self.can_avoid_chairs(layout, start, steps):
            return 0
        return tables.path(start, steps, end, layout.occupied)

    def can_avoid_chairs(self, layout: PawnLayout, start: int, steps: int) -> bool:
        blocked, may_leave = layout.occupied | self.board.chairs, layout.portrait == 1 << start
        return bool(
            self.tables.any_path(start, steps, blocked) or (may_leave and self.door_path(start, steps, blocked))
        )

    def choices(self, layout: PawnLayout, steps: int, moved: int = 0) -> list[tuple[int, int]]:
        """Each pawn that can use a die, with its ends."""
        starts = squares_in(layout.occupied & ~moved)
        return [(start, ends) for start in starts if (ends := self.ends(layout, start, steps))]

    def can_move(self, layout: PawnLayout, dice: Dice, moved: int = 0) -> bool:
        free = layout.occupied & ~moved
        return any(self.ends(layout, start, steps) for steps, _ in step_options(dice) for start in squares_in(free))

    def must_leave(self, layout: PawnLayout, dice: Dice) -> bool:
        """Whether there is a turn, and every turn takes the portrait's pawn out of the door."""
        return self.can_move(layout, dice) and not any(group.ends & ~self.door for group in self.groups(layout, dice))

    def groups(self, layout: PawnLayout, dice: Dice, moved: int = 0) -> Iterator[TurnGroup]:
        """Every whole turn, those that end at the door included. There is none if no pawn can move."""
        for steps, left in step_options(dice):
            for start, ends in self.choices(layout, steps, moved):
                final = ends & self.door if left else ends
                for end, after, seconds in self._second_moves(layout, start, ends ^ final, left):
                    before = ((start, steps, end),)
                    for pawn, mask in seconds:
                        yield TurnGroup(before, after, pawn, left, mask)
                    if not seconds:
                        final |= 1 << end
                if final:
                    yield TurnGroup((), layout, start, steps, final)

    def _second_moves(
        self, layout: PawnLayout, start: int, ends: int, steps: int
    ) -> Iterator[tuple[int, PawnLayout, list[tuple[int, int]]]]:
        """Each end of a first move, with the layout and the choices that it leaves for the other die."""
        if not ends:
            return
        lifted = layout.without(start)
        # Another pawn's ends change only if the first pawn stops within its range.
        usual = [
            (pawn, -1 if lifted.seated else self.tables.within(pawn, steps), self.ends(lifted, pawn, steps))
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

    def escape(self, layout: PawnLayout, dice: Dice) -> FastTurn | None:
        """A turn that takes the portrait's pawn out of the door, if need be after another pawn's move."""
        start, door = layout.portrait.bit_length() - 1, self.board.door
        near = [
            (steps, left) for steps, left in step_options(dice) if layout.portrait and self.door_path(start, steps, 0)
        ]
        for steps, _ in near:
            if self.ends(layout, start, steps) & self.door:
                return ((start, steps, door),)
        for steps, left in near:
            for helper, ends in self.choices(layout, left, layout.portrait) if left else ():
                for end in squares_in(ends):
                    if self.ends(layout.moved(helper, end), start, steps) & self.door:
                        return (helper, left, end), (start, steps, door)
        return None

    def squares_needed(self, layout: PawnLayout, turn: FastTurn) -> int:
        """The squares that must stay free for a turn to stay legal, or 0 if the turn has to cross a chair."""
        used = 0
        for start, steps, end in turn:
            blocked = layout.occupied | self.board.chairs
            leaves = end == self.board.door
            path = self.door_path(start, steps, blocked) if leaves else self.tables.path(start, steps, end, blocked)
            if not path or not layout.occupied >> start & 1:
                return 0
            used, layout = used | path, layout.moved(start, end)
        return used

    def replayed(self, layout: PawnLayout, dice: Dice, turn: FastTurn) -> PawnLayout | None:
        """The layout after a turn found in another layout, or None if it is illegal or incomplete in this one."""
        for start, steps, end in turn:
            if not layout.occupied >> start & 1:
                return None
            leaves = end == self.board.door
            if not (self.ends(layout, start, steps) & self.door if leaves else self.path(layout, start, steps, end)):
                return None
            layout = layout.moved(start, end)
        if len(turn) == 2 or layout.occupied & self.door:
            return layout
        left = (dict(step_options(dice))[turn[0][1]],) if turn else dice
        return None if left != (0,) and self.can_move(layout, left, 1 << turn[0][2] if turn else 0) else layout
