"""The attacker's possible first turns, and a record of which have been refuted."""

from collections import defaultdict
from collections.abc import Iterator

from solvers.manor.solve.dice import Dice
from solvers.manor.solve.fast_moves import PawnLayout, TurnGroup
from solvers.manor.solve.two_turns.context import TwoTurnContext


class FirstTurns:
    """Every way to finish this turn that takes nobody out of the door."""

    def __init__(self, context: TwoTurnContext, layout: PawnLayout, dice: Dice, moved: int) -> None:
        self.layout, self._context = layout, context
        self.groups: list[TurnGroup] = []
        for group in context.generator.groups(layout, dice, moved):
            context.check_budget()
            if ends := group.ends & ~context.generator.door:
                self.groups.append(group if ends == group.ends else group._replace(ends=ends))
        self.passes = not context.generator.can_move(layout, dice, moved)
        self.total = sum(group.ends.bit_count() for group in self.groups) + self.passes
        self.done = 0
        self._settled: dict[tuple[int, ...], int] = {}  # the ends of a pawn, by its start and the other pawn's move
        self._pairs: dict[tuple[int, int], list[tuple[int, int]]] = defaultdict(list)  # two pawns' ends, by starts

    def most_threatening_first(self, danger: int) -> Iterator[tuple[TurnGroup, int]]:
        """Yield each group and end square that is not refuted yet, those with most targets in danger first."""
        settled = self._settled
        for group, ends in self._ranked(danger):
            self._context.check_budget()
            key, count = _key(group), ends.bit_count()
            if group.before:
                for firsts, lasts in self._pairs[key[1], group.start]:
                    if firsts >> key[2] & 1:
                        ends &= ~lasts
            while ends := ends & ~settled.get(key, 0):
                end = ends.bit_length() - 1
                ends ^= 1 << end
                # The same two moves in the other order leave the same layout.
                if not (group.before and settled.get((key[1], group.start, end), 0) >> key[2] & 1):
                    yield group, end
            self.done += count

    def settle(self, group: TurnGroup, ends: int) -> None:
        """Mark the group's turns that end on these squares as refuted.

        The mask may hold squares that are out of reach.
        """
        key = _key(group)
        self._settled[key] = self._settled.get(key, 0) | ends

    def settle_both(self, group: TurnGroup, firsts: int, lasts: int) -> None:
        """Settle every turn that takes the group's two pawns into these masks, in any order, with either die."""
        start, _, end = group.before[0]
        if firsts >> end & 1 and (firsts, lasts) not in self._pairs[start, group.start]:
            self._pairs[start, group.start].append((firsts, lasts))
            self._pairs[group.start, start].append((lasts, firsts))

    def _ranked(self, danger: int) -> Iterator[tuple[TurnGroup, int]]:
        tiers = defaultdict(list)
        for group in self.groups:
            targets = group.layout.targets
            others = (targets & danger & ~(1 << group.start)).bit_count()
            into_danger = group.ends & danger if targets >> group.start & 1 else 0
            # Among equals, try first the turns whose last move matters least: one defence refutes many.
            if into_danger:
                tiers[-others - 1, True].append((group, into_danger))
            if elsewhere := group.ends ^ into_danger:
                tiers[-others, False].append((group, elsewhere))
        return (part for tier in sorted(tiers) for part in tiers[tier])


def _key(group: TurnGroup) -> tuple[int, ...]:
    return (group.start, group.before[0][0], group.before[0][2]) if group.before else (group.start,)
