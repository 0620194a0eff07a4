"""Finds the lines of a single turn: a target moves onto a trap square, perhaps after another pawn has moved."""

from collections.abc import Iterator
from functools import cache, lru_cache

from solvers.manor.rules.board import squares_in
from solvers.manor.rules.question import Roll
from solvers.manor.solve.dice import DISTINCT_ROLLS, Dice, step_options
from solvers.manor.solve.fast_moves import FastMove, FastTurn, MoveGenerator, PawnLayout

_MANY_TRAPS = 30


class LineFinder:
    """Finds lines onto the trap squares in the mask `traps`, which are those that the attacker can spring."""

    def __init__(self, generator: MoveGenerator, traps: int) -> None:
        self.generator, self.traps = generator, traps
        self._tables, self._chairs = generator.tables, generator.board.chairs
        self.zone = cache(self._zone)
        self.danger = cache(self._danger)
        self.in_range = cache(self._in_range)
        self._traps_near = cache(self._traps_from)
        self._move_zone = cache(self._zone_of_move)
        self._move_onto_trap = lru_cache(1 << 16)(self._local_move_onto_trap)
        self._obstacles = lru_cache(1 << 16)(self._local_obstacles)
        self._surely_safe = lru_cache(1 << 16)(self._locally_safe)

    def _zone_of_move(self, steps: int, blocked: int) -> int:
        """All the squares from which a move might end on a trap."""
        if self.traps.bit_count() > _MANY_TRAPS:
            # Listing the paths to each would take too long. One walk from all of them gives a slightly larger zone.
            return self.generator.board.one_step_from(self._tables.walk_ends(self.traps, steps - 1, blocked))
        zone = 0
        for trap in squares_in(self.traps):
            zone |= self._tables.starts_reaching(trap, steps, blocked)
        return zone

    def _traps_from(self, start: int, steps: int, blocked: int) -> list[int]:
        """The traps that a move might end on. Any path can be walked backwards."""
        if not self._move_zone(steps, blocked) >> start & 1:
            return []
        return list(squares_in(self.traps & self._tables.starts_reaching(start, steps, blocked)))

    def _zone(self, dice: Dice, blocked: int = 0) -> int:
        """The mask of squares from which a target might have a line with these dice. None outside it has one."""
        zone = 0
        for steps, _ in step_options(dice):
            zone |= self._move_zone(steps, blocked)
        return zone

    def _danger(self, dice: Dice) -> int:
        """The squares from which a line is likely: the zone, less the squares whose only paths cross chairs."""
        return self.zone(dice, self._chairs)

    def move_onto_trap(self, layout: PawnLayout, start: int, steps: int) -> FastMove | None:
        """A move of one pawn onto a trap."""
        if layout.seated:
            return None
        return self._move_onto_trap(
            start, steps, layout.occupied & self._tables.within(start, steps), layout.portrait & 1 << start
        )

    def _local_move_onto_trap(self, start: int, steps: int, occupied: int, portrait: int) -> FastMove | None:
        for trap in self.in_range(start, steps):
            if self._tables.quick_path(start, steps, trap, occupied | self._chairs):
                return start, steps, trap
        traps = self._traps_near(start, steps, 0)
        if not traps or self.generator.can_avoid_chairs(PawnLayout(occupied, 0, 0, portrait), start, steps):
            return None
        return next(
            ((start, steps, trap) for trap in traps if self._tables.quick_path(start, steps, trap, occupied)), None
        )

    def _in_range(self, start: int, steps: int) -> list[int]:
        """The traps that a move might end on without crossing a chair."""
        return self._traps_near(start, steps, self._chairs)

    def find(self, layout: PawnLayout, dice: Dice, among: int = -1) -> FastTurn | None:
        """A shortest line for a turn in which no pawn has moved yet. `among` is a mask that narrows the targets."""
        targets = layout.targets & among & self.zone(dice)
        if not targets or layout.seated.bit_count() > 1:
            return None
        tries = [
            (t, steps, left) for steps, left in step_options(dice) for t in squares_in(targets & self.zone((steps,)))
        ]
        for target, steps, _ in tries:
            if fast_move := self.move_onto_trap(layout, target, steps):
                return (fast_move,)
        for target, steps, left in tries:
            if left and (line := self._line_with_helper(layout, target, steps, left)):
                return line
        return None

    def _line_with_helper(self, layout: PawnLayout, target: int, steps: int, other: int) -> FastTurn | None:
        """A line in which another pawn moves first, with the other die.

        That pawn is the last one seated, or it is in the way, or it shuts the target in so that the target may cross
        chairs.
        """
        blockers, chokepoints = self._obstacles(target, steps, layout.occupied & self._tables.within(target, steps))
        helpers = layout.seated or (layout.occupied if chokepoints else blockers)
        if not helpers:
            return None
        for helper in squares_in(helpers & ~(1 << target)):
            useful = -1 if (layout.seated | blockers) >> helper & 1 else chokepoints
            for end in squares_in(self.generator.ends(layout, helper, other) & useful & ~self.generator.door):
                if fast_move := self.move_onto_trap(layout.moved(helper, end), target, steps):
                    return (helper, other, end), fast_move
        return None

    def _local_obstacles(self, target: int, steps: int, occupied: int) -> tuple[int, int]:
        """The pawns that alone block a path to a trap, and the squares where one might force the target over chairs."""
        listed, blockers, over_chairs = self._tables.all_paths(target, steps), 0, False
        for trap in self._traps_near(target, steps, 0):
            for path in listed.get(trap, ()):
                if (hit := path & occupied).bit_count() <= 1:
                    if path & self._chairs:
                        over_chairs = True
                    else:
                        blockers |= hit
        return blockers, self._tables.chokepoints(target, steps, occupied | self._chairs) if over_chairs else 0

    def surely_safe(self, layout: PawnLayout, dice: Dice, more: int) -> bool:
        """Whether the targets have no line even with `more` pawns added anywhere. True is certain, and False is not."""
        return all(
            self._surely_safe(target, steps, layout.occupied & self._tables.within(target, steps), left != 0, more)
            for steps, left in step_options(dice)
            for target in squares_in(layout.targets & self.zone((steps,)))
        )

    def _locally_safe(self, target: int, steps: int, occupied: int, helped: bool, more: int) -> bool:
        tables, blocked = self._tables, occupied | self._chairs
        if any(tables.quick_path(target, steps, trap, blocked) for trap in self.in_range(target, steps)):
            return False
        if helped and self._obstacles(target, steps, occupied)[0]:
            return False
        return not tables.can_shut_in(target, steps, blocked, more + helped)

    def by_roll(self, layout: PawnLayout) -> dict[Roll, FastTurn]:
        """A shortest line for each of the different rolls that has one."""
        return {roll: line for roll in DISTINCT_ROLLS if (line := self.find(layout, roll))}

    def all_lines(self, layout: PawnLayout, dice: Dice, moved: int = 0) -> Iterator[FastTurn]:
        """Every line, shortest first. The same pawns and squares come twice where the dice can be exchanged."""
        for steps, _ in step_options(dice):
            yield from ((fast_move,) for fast_move in self._moves_onto_traps(layout, steps, moved))
        for steps, left in step_options(dice):
            if left and layout.targets & self.zone((left,)):
                for helper, ends in self.generator.choices(layout, steps):
                    for end in squares_in(ends & ~self.generator.door):
                        moves_onto_traps = self._moves_onto_traps(layout.moved(helper, end), left, 1 << end)
                        yield from (((helper, steps, end), fast_move) for fast_move in moves_onto_traps)

    def _moves_onto_traps(self, layout: PawnLayout, steps: int, moved: int) -> Iterator[FastMove]:
        targets = squares_in(layout.targets & self._move_zone(steps, 0) & ~moved)
        for trap, target in sorted((end, start) for start in targets for end in self._traps_near(start, steps, 0)):
            if self.generator.path(layout, target, steps, trap):
                yield target, steps, trap
