"""The four kinds of goal, as searches over the rest of one turn."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from solvers.manor.board import squares_in
from solvers.manor.floorplan import default_board
from solvers.manor.question import Roll
from solvers.manor.reach import Floor
from solvers.manor.traps.defence import Defender
from solvers.manor.traps.dice import Dice, uses
from solvers.manor.traps.duel import Duel
from solvers.manor.traps.lines import Lines
from solvers.manor.traps.moves import Fan, Layout, Mover, Stride, Turn

_DEFENCES_WEIGHED = 3000


@cache
def mover() -> Mover:
    """All puzzles are on the default plan, so they share what is known of its paths."""
    return Mover(Floor(default_board(), ()))


@cache
def lines_onto(traps: int) -> Lines:
    return Lines(mover(), traps)


@cache
def _steps_to(goal: int, square: int) -> int:
    """On an empty floor."""
    steps = 0
    while not goal >> square & 1:
        goal, steps = goal | mover().board.spread(goal), steps + 1
    return steps


class Spot(NamedTuple):
    """A moment of a turn."""

    layout: Layout
    dice: Dice
    moved: int = 0

    def after(self, stride: Stride) -> "Spot":
        start, steps, end = stride
        left = dict(uses(self.dice))[steps]
        return Spot(self.layout.moved(start, end), (left,) if left else (), self.moved | 1 << end)

    def strides(self) -> list[Stride]:
        return [
            (start, steps, end)
            for steps, _ in uses(self.dice)
            for start, ends in mover().choices(self.layout, steps, self.moved)
            for end in squares_in(ends)
        ]

    def fans(self) -> Iterator[Fan]:
        """The ways to finish the turn indoors."""
        fans = mover().fans(self.layout, self.dice, self.moved)
        return (fan._replace(ends=fan.ends & ~mover().door) for fan in fans)

    def turns(self) -> Iterator[Turn]:
        return (fan.turn(end) for fan in self.fans() for end in squares_in(fan.ends))


class Problem(ABC):
    """`work` counts the layouts looked at, which bounds a search without a clock."""

    def __init__(self, lines: Lines) -> None:
        self.lines, self.work = lines, 0

    @abstractmethod
    def solutions(self, spot: Spot) -> Iterator[Turn]:
        """Ways to meet the goal. Every move that works begins at least one."""

    def works(self, spot: Spot, stride: Stride) -> bool:
        return self.way_after(spot, stride) is not None

    @abstractmethod
    def way_after(self, spot: Spot, stride: Stride) -> Turn | None:
        """The rest of a solution that begins with this move."""

    def lure(self, spot: Spot, stride: Stride) -> tuple[bool, int]:
        """How good a move looks to a greedy player."""
        return bool(spot.layout.targets >> stride[0] & 1), -_steps_to(self.lines.traps, stride[2])


class Dash(Problem):
    """One move meets the goal, perhaps after another."""

    @abstractmethod
    def scores(self, layout: Layout, stride: Stride) -> bool: ...

    @abstractmethod
    def line(self, spot: Spot) -> Turn | None:
        """A shortest solution."""

    def solutions(self, spot: Spot) -> Iterator[Turn]:
        self.work += 1
        for stride in spot.strides() if self.line(spot) else ():
            self.work += 1
            if (rest := self.way_after(spot, stride)) is not None:
                yield (stride, *rest)

    def way_after(self, spot: Spot, stride: Stride) -> Turn | None:
        if self.scores(spot.layout, stride):
            return ()
        return None if stride[2] == mover().board.door else self.line(spot.after(stride))


class Trap(Dash):
    def scores(self, layout: Layout, stride: Stride) -> bool:
        return bool(layout.targets >> stride[0] & self.lines.traps >> stride[2] & 1)

    def line(self, spot: Spot) -> Turn | None:
        if len(spot.dice) == 2:
            return self.lines.find(spot.layout, spot.dice)
        return next(self.lines.every(*spot), None)


class Door(Dash):
    def scores(self, layout: Layout, stride: Stride) -> bool:
        return stride[2] == mover().board.door

    def line(self, spot: Spot) -> Turn | None:
        return None if spot.layout.portrait & spot.moved else mover().escape(spot.layout, spot.dice)

    def lure(self, spot: Spot, stride: Stride) -> tuple[bool, int]:
        return spot.layout.portrait == 1 << stride[0], -_steps_to(mover().door, stride[2])


class Stand(Problem):
    """The layout that the turn leaves must stand up to the rival's turn."""

    @abstractmethod
    def reply(self, layout: Layout) -> Turn | None:
        """The rival's turn that refutes a layout."""

    def way_after(self, spot: Spot, stride: Stride) -> Turn | None:
        if stride[2] == mover().board.door:
            return None
        after = spot.after(stride)
        if mover().can_move(*after):
            return next(self.solutions(after), None)
        return () if self.reply(after.layout) is None else None


class Defence(Stand):
    """The targets are the learner's own pawns. `may_leave` if the portrait is the rival's."""

    def __init__(self, lines: Lines, roll: Roll, may_leave: bool) -> None:
        super().__init__(lines)
        self.roll, self.may_leave = roll, may_leave

    def reply(self, layout: Layout) -> Turn | None:
        self.work += 1
        return self.lines.find(layout, self.roll) or (mover().escape(layout, self.roll) if self.may_leave else None)

    def solutions(self, spot: Spot) -> Iterator[Turn]:
        return (turn for turn in spot.turns() if self.reply(spot.layout.after(turn)) is None)

    def is_hunted(self, layout: Layout, square: int) -> bool:
        return self.lines.find(layout, self.roll, 1 << square) is not None

    def lure(self, spot: Spot, stride: Stride) -> tuple[bool, int]:
        return self.is_hunted(spot.layout, stride[0]), _steps_to(self.lines.traps, stride[2])


class Force(Stand):
    """The first of two turns. It raises Stopped when the duel's budget is spent."""

    def __init__(self, duel: Duel) -> None:
        super().__init__(duel.lines)
        self.duel, self._defender = duel, Defender(duel)

    def reply(self, layout: Layout) -> Turn | None:
        refutation = self._defender.refute(layout)
        return refutation.defence if refutation else None

    def solutions(self, spot: Spot) -> Iterator[Turn]:
        for fan in spot.fans():
            self.duel.check()
            ends = fan.ends
            while ends:
                end = ends.bit_length() - 1
                ends ^= 1 << end
                self.work += 1
                if refutation := self._defender.refute(fan.layout.moved(fan.start, end)):
                    ends &= ~self._defender.also_refuted(fan, refutation)
                else:
                    yield fan.turn(end)

    def stubborn(self, spot: Spot) -> Turn:
        """Of a lost defender's turns, one that leaves the fewest moves straight onto a trap."""
        counts = [steps for steps, _ in uses(self.duel.next_rolls[0])]

        def strikes(turn: Turn) -> int:
            layout = spot.layout.after(turn)
            aims = ((target, steps) for target in squares_in(layout.targets) for steps in counts)
            return sum(self.lines.strike(layout, *aim) is not None for aim in aims)

        return min(islice(spot.turns(), _DEFENCES_WEIGHED), key=strikes, default=())
