"""The lines of a single turn: a target goes onto a trap square, perhaps after another pawn has moved."""

from collections.abc import Iterator
from functools import cache, lru_cache

from solvers.manor.board import squares_in
from solvers.manor.question import Roll
from solvers.manor.traps.dice import ROLLS, Dice, uses
from solvers.manor.traps.moves import Layout, Mover, Stride, Turn


class Lines:
    """For an attacker who can spring the traps of a mask."""

    def __init__(self, mover: Mover, traps: int) -> None:
        self.mover, self.traps = mover, traps
        self._walks, self._chairs = mover.walks, mover.board.chairs
        self.zone = cache(self._zone)
        self.danger = cache(self._danger)
        self.in_range = cache(self._in_range)
        self._zones = cache(self._trap_zones)
        self._strike = lru_cache(1 << 16)(self._local_strike)
        self._obstacles = lru_cache(1 << 16)(self._local_obstacles)
        self._sheltered = lru_cache(1 << 16)(self._locally_sheltered)

    def _trap_zones(self, steps: int, blocked: int = 0) -> list[tuple[int, int]]:
        """Each trap, with all the squares from which a move might end on it."""
        return [(trap, self._walks.approach(trap, steps, blocked)) for trap in squares_in(self.traps)]

    def _zone(self, dice: Dice, blocked: int = 0) -> int:
        """No target outside this has a line."""
        zone = 0
        for steps, _ in uses(dice):
            for _, squares in self._zones(steps, blocked):
                zone |= squares
        return zone

    def _danger(self, dice: Dice) -> int:
        """Where a target is likely to have a line: the zone, less the ways over chairs."""
        return self.zone(dice, self._chairs)

    def strike(self, layout: Layout, start: int, steps: int) -> Stride | None:
        """A move of one pawn onto a trap."""
        if layout.seated:
            return None
        return self._strike(
            start, steps, layout.occupied & self._walks.ball(start, steps), layout.portrait & 1 << start
        )

    def _local_strike(self, start: int, steps: int, occupied: int, portrait: int) -> Stride | None:
        for trap in self.in_range(start, steps):
            if self._walks.witness(start, steps, trap, occupied | self._chairs):
                return start, steps, trap
        traps = [trap for trap, zone in self._zones(steps) if zone >> start & 1]
        if not traps or self.mover.can_avoid_chairs(Layout(occupied, 0, 0, portrait), start, steps):
            return None
        return next(((start, steps, trap) for trap in traps if self._walks.witness(start, steps, trap, occupied)), None)

    def _in_range(self, start: int, steps: int) -> list[int]:
        """The traps that a move might end on without crossing a chair."""
        return [trap for trap, zone in self._zones(steps, self._chairs) if zone >> start & 1]

    def find(self, layout: Layout, dice: Dice, among: int = -1) -> Turn | None:
        """A shortest line of a fresh turn, against the targets of a mask."""
        targets = layout.targets & among & self.zone(dice)
        if not targets or layout.seated.bit_count() > 1:
            return None
        tries = [(t, steps, left) for steps, left in uses(dice) for t in squares_in(targets & self.zone((steps,)))]
        for target, steps, _ in tries:
            if stride := self.strike(layout, target, steps):
                return (stride,)
        for target, steps, left in tries:
            if left and (line := self._helped(layout, target, steps, left)):
                return line
        return None

    def _helped(self, layout: Layout, target: int, steps: int, other: int) -> Turn | None:
        """The other die moves the last seated pawn, clears the way, or shuts the target in to open the chairs."""
        blockers, choke = self._obstacles(target, steps, layout.occupied & self._walks.ball(target, steps))
        helpers = layout.seated or (layout.occupied if choke else blockers)
        if not helpers:
            return None
        for helper in squares_in(helpers & ~(1 << target)):
            useful = -1 if (layout.seated | blockers) >> helper & 1 else choke
            for end in squares_in(self.mover.ends(layout, helper, other) & useful & ~self.mover.door):
                if stride := self.strike(layout.moved(helper, end), target, steps):
                    return (helper, other, end), stride
        return None

    def _local_obstacles(self, target: int, steps: int, occupied: int) -> tuple[int, int]:
        """The pawns that alone block a path to a trap, and the squares where one more pawn might open the chairs."""
        listed, blockers, over_chairs = self._walks.listed(target, steps), 0, False
        for trap in squares_in(self.traps):
            for path in listed.get(trap, ()):
                if (hit := path & occupied).bit_count() <= 1:
                    if path & self._chairs:
                        over_chairs = True
                    else:
                        blockers |= hit
        return blockers, self._walks.choke(target, steps, occupied | self._chairs) if over_chairs else 0

    def sheltered(self, layout: Layout, dice: Dice, more: int) -> bool:
        """Whether these targets surely have no line, even with `more` pawns anywhere. It may say no wrongly."""
        return all(
            self._sheltered(target, steps, layout.occupied & self._walks.ball(target, steps), left != 0, more)
            for steps, left in uses(dice)
            for target in squares_in(layout.targets & self.zone((steps,)))
        )

    def _locally_sheltered(self, target: int, steps: int, occupied: int, helped: bool, more: int) -> bool:
        walks, blocked = self._walks, occupied | self._chairs
        if any(walks.witness(target, steps, trap, blocked) for trap in self.in_range(target, steps)):
            return False
        if helped and self._obstacles(target, steps, occupied)[0]:
            return False
        return not walks.can_shut_in(target, steps, blocked, more + helped)

    def by_roll(self, layout: Layout) -> dict[Roll, Turn]:
        return {roll: line for roll in ROLLS if (line := self.find(layout, roll))}

    def every(self, layout: Layout, dice: Dice, moved: int = 0) -> Iterator[Turn]:
        """Shortest first. The same pawns and squares come twice where the dice can be exchanged."""
        for steps, _ in uses(dice):
            yield from ((stride,) for stride in self._strikes(layout, steps, moved))
        for steps, left in uses(dice):
            if left and layout.targets & self.zone((left,)):
                for helper, ends in self.mover.choices(layout, steps):
                    for end in squares_in(ends & ~self.mover.door):
                        strikes = self._strikes(layout.moved(helper, end), left, 1 << end)
                        yield from (((helper, steps, end), stride) for stride in strikes)

    def _strikes(self, layout: Layout, steps: int, moved: int) -> Iterator[Stride]:
        for trap, zone in self._zones(steps):
            for target in squares_in(layout.targets & zone & ~moved):
                if self.mover.path(layout, target, steps, trap):
                    yield target, steps, trap
