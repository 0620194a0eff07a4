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
        self._pairs: dict[tuple[int, int], list[tuple[int, int]]] = defaultdict(list)  # two pawns' ends, by starts

    def most_threatening_first(self, danger: int) -> Iterator[tuple[Fan, int]]:
        """Each fan and end that is not settled when its time comes, by the number of targets in danger."""
        settled = self._settled
        for fan, ends in self._ranked(danger):
            self._duel.check()
            key, count = _key(fan), ends.bit_count()
            if fan.before:
                for firsts, lasts in self._pairs[key[1], fan.start]:
                    if firsts >> key[2] & 1:
                        ends &= ~lasts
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

    def settle_both(self, fan: Fan, firsts: int, lasts: int) -> None:
        """Every turn that takes a fan's two pawns to these squares is refuted, in either order and with either die."""
        start, _, end = fan.before[0]
        if firsts >> end & 1 and (firsts, lasts) not in self._pairs[start, fan.start]:
            self._pairs[start, fan.start].append((firsts, lasts))
            self._pairs[fan.start, start].append((lasts, firsts))

    def _ranked(self, danger: int) -> Iterator[tuple[Fan, int]]:
        tiers = defaultdict(list)
        for fan in self.fans:
            targets = fan.layout.targets
            others = (targets & danger & ~(1 << fan.start)).bit_count()
            into_danger = fan.ends & danger if targets >> fan.start & 1 else 0
            # Of equals, those whose last move matters least come first: one defence settles them in bulk.
            if into_danger:
                tiers[-others - 1, True].append((fan, into_danger))
            if elsewhere := fan.ends ^ into_danger:
                tiers[-others, False].append((fan, elsewhere))
        return (part for tier in sorted(tiers) for part in tiers[tier])


def _key(fan: Fan) -> tuple[int, ...]:
    return (fan.start, fan.before[0][0], fan.before[0][2]) if fan.before else (fan.start,)
