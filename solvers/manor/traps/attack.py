"""The attacker's first turns."""

from collections import defaultdict
from collections.abc import Iterator

from solvers.manor.traps.dice import Dice
from solvers.manor.traps.duel import Duel
from solvers.manor.traps.moves import Fan, Layout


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
        self._settled: dict[tuple[int, ...], int] = {}  # the ends of a pawn, by its start and the other pawn's move

    def most_threatening_first(self, danger: int) -> Iterator[tuple[Fan, int]]:
        """Each fan and end that is not settled when its time comes, by the number of targets in danger."""
        settled = self._settled
        for fan, ends in self._ranked(danger):
            self._duel.check()
            key, count = _key(fan), ends.bit_count()
            while ends := ends & ~settled.get(key, 0):
                end = ends.bit_length() - 1
                ends ^= 1 << end
                # The same two moves in the other order leave the same layout.
                if not (fan.before and settled.get((key[1], fan.start, end), 0) >> key[2] & 1):
                    yield fan, end
            self.done += count

    def settle(self, fan: Fan, ends: int) -> None:
        """These turns are refuted. The mask may hold squares that the pawn cannot reach."""
        key = _key(fan)
        self._settled[key] = self._settled.get(key, 0) | ends

    def _ranked(self, danger: int) -> Iterator[tuple[Fan, int]]:
        tiers = defaultdict(list)
        for fan in self.fans:
            targets = fan.layout.targets
            others = (targets & danger & ~(1 << fan.start)).bit_count()
            into_danger = fan.ends & danger if targets >> fan.start & 1 else 0
            # Of equals, those whose last move matters least come first: one defence settles them in bulk.
            tiers[-others - 1, True].append((fan, into_danger))
            tiers[-others, False].append((fan, fan.ends ^ into_danger))
        return (part for tier in sorted(tiers) for part in tiers[tier] if part[1])


def _key(fan: Fan) -> tuple[int, ...]:
    return (fan.start, fan.before[0][0], fan.before[0][2]) if fan.before else (fan.start,)
