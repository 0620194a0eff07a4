"""The attacker's first turns."""

from collections import defaultdict
from collections.abc import Iterator

from solvers.manor.board import squares_in
from solvers.manor.traps.dice import Dice
from solvers.manor.traps.duel import Duel
from solvers.manor.traps.moves import Fan, Layout, Turn


class FirstTurns:
    """Every way to finish this turn that takes nobody out of the door."""

    def __init__(self, duel: Duel, layout: Layout, dice: Dice, moved: int) -> None:
        self.layout, self._duel = layout, duel
        self.fans: list[Fan] = []
        for fan in duel.mover.fans(layout, dice, moved):
            duel.check()
            if ends := fan.ends & ~duel.mover.door:
                self.fans.append(fan if ends == fan.ends else fan._replace(ends=ends))
        self.passes = not duel.mover.can_move(layout, dice, moved)
        self.total = sum(fan.ends.bit_count() for fan in self.fans) + self.passes
        self.done = 0

    def most_threatening_first(self, danger: int) -> Iterator[tuple[Turn, Layout]]:
        """One turn for each layout that can be left, by the number of targets in danger."""
        if self.passes:
            yield (), self.layout
        seen = set()
        for fan, ends in self._ranked(danger):
            self._duel.check()
            for end in squares_in(ends):
                if (layout := fan.layout.moved(fan.start, end)) not in seen:
                    seen.add(layout)
                    yield fan.turn(end), layout
            self.done += ends.bit_count()

    def _ranked(self, danger: int) -> Iterator[tuple[Fan, int]]:
        tiers = defaultdict(list)
        for fan in self.fans:
            targets = fan.layout.targets
            others = (targets & danger & ~(1 << fan.start)).bit_count()
            into_danger = fan.ends & danger if targets >> fan.start & 1 else 0
            tiers[others + 1].append((fan, into_danger))
            tiers[others].append((fan, fan.ends ^ into_danger))
        return (part for tier in sorted(tiers, reverse=True) for part in tiers[tier] if part[1])
