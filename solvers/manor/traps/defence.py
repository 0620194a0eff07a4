"""The pruned search for a defence. It tries only the turns that break every threat known so far."""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce

from solvers.manor.board import squares_in
from solvers.manor.question import Roll
from solvers.manor.traps.dice import uses
from solvers.manor.traps.duel import Duel, Refutation
from solvers.manor.traps.moves import Fan, Layout, Stride, Turn
from solvers.manor.traps.threats import Shift, Threat, threat_of

_REMEMBERED = 4


class Siege:
    """One layout with the defender to move, and the threats against it with one next roll."""

    def __init__(self, duel: Duel, layout: Layout, next_roll: Roll) -> None:
        self.duel, self.layout, self.next_roll = duel, layout, next_roll
        self._danger = duel.lines.danger(next_roll)
        self._by_shift: dict[Shift | None, list[Threat]] = defaultdict(list)
        for target in squares_in(layout.targets & self._danger):
            if line := duel.lines.find(layout, next_roll, 1 << target):
                self._learn((), line)

    @property
    def threats(self) -> list[Threat]:
        return [threat for threats in self._by_shift.values() for threat in threats]

    def _learn(self, defence: Turn, line: Turn) -> Threat:
        threat = threat_of(self.duel.mover, self.layout, defence, line)
        self._by_shift[threat.shifts[-1] if threat.shifts else None].append(threat)
        return threat

    def threat_after(self, defence: Turn) -> Threat | None:
        """None if the defence works."""
        for shift in (None, *((start, end) for start, _, end in defence)):
            for threat in self._by_shift.get(shift, ()):
                if threat.holds(defence):
                    return threat
        line = self.duel.lines.find(self.layout.after(defence), self.next_roll)
        return self._learn(defence, line) if line else None

    def defence(self, roll: Roll) -> Turn | None:
        mover, layout = self.duel.mover, self.layout
        if not mover.can_move(layout, roll):
            return None if self.threat_after(()) else ()
        if self.duel.exit and (escape := mover.escape(layout, roll)):
            return escape
        for first, left in self._openings(roll):
            self.duel.check()
            after = layout.moved(first[0], first[2])
            if left and mover.can_move(after, (left,), 1 << first[2]):
                if defence := self._completed(first, after, left):
                    return defence
            elif not self.threat_after((first,)):
                return (first,)
        return None

    def _openings(self, roll: Roll) -> Iterator[tuple[Stride, int]]:
        """First those that run a threatened pawn out of danger."""
        layout, mover, danger = self.layout, self.duel.mover, self._danger
        hot = layout.targets & danger
        for pawns, squares in ((hot, ~danger), (layout.occupied & ~hot, -1), (hot, danger)):
            for steps, left in uses(roll):
                for start in squares_in(pawns):
                    for end in squares_in(mover.ends(layout, start, steps) & squares & ~mover.door):
                        yield (start, steps, end), left

    def _completed(self, first: Stride, after: Layout, steps: int) -> Turn | None:
        known = self._by_shift[None] + self._by_shift.get((first[0], first[2]), [])
        standing = [threat for threat in known if threat.holds((first,))]
        for start in squares_in(after.occupied & ~(1 << first[2])):
            ends = ~self.duel.mover.door
            for threat in standing:
                if not threat.still >> start & 1:
                    ends &= threat.clear
            ends = ends and ends & self.duel.mover.ends(after, start, steps)
            while ends:
                end = (ends & ~self._danger or ends).bit_length() - 1
                defence = (first, (start, steps, end))
                if not (answer := self.threat_after(defence)):
                    return defence
                ends &= ~(1 << end) if (start, end) in answer.shifts else answer.clear
        return None


class Defender:
    """Refutes one first turn after another. Most fall to a defence that worked when the same pawns were in danger."""

    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        # A small next roll is the likeliest to have no line, and a big roll gives the defender most room.
        self.danger = duel.lines.danger(duel.next_rolls[0])
        self._rolls = sorted(duel.defender_rolls, key=lambda roll: (roll[0] == roll[1], -sum(roll)))
        self._recent: dict[int, list[Refutation]] = defaultdict(list)
        self._last: list[Refutation] = []
        self.sieges: list[Siege] = []  # of the last layout that was searched

    def refute(self, layout: Layout) -> Refutation | None:
        recent = self._recent[layout.targets & self.danger]
        for refutation in recent:
            if self._works(layout, refutation):
                return refutation
        found = next((old for old in self._last if self._works(layout, old)), None) or self._search(layout)
        if found:
            recent[:] = found, *recent[:_REMEMBERED]
            self._last = [found]
        return found

    def also_refuted(self, fan: Fan, refutation: Refutation) -> int:
        """The other squares where a fan's last pawn could have stopped without troubling the refutation."""
        return self._harmless(fan.layout, (fan.start,), refutation)[0]

    def both_refuted(self, fan: Fan, refutation: Refutation) -> tuple[int, int]:
        """Likewise for both pawns at once: the first may stop anywhere in one mask, and the last in the other."""
        first, last = self._harmless(fan.layout, (fan.before[0][2], fan.start), refutation)
        return first, last

    def _harmless(self, layout: Layout, pawns: tuple[int, ...], refutation: Refutation) -> list[int]:
        """For each pawn, where it may be put instead. The refutation is tried with all of them lifted off."""
        roll, defence, next_roll = refutation
        duel, others = self.duel, reduce(Layout.without, pawns, layout)
        # A defence that lost a die might have to use it here.
        whole = sum(steps for _, steps, _ in defence) == sum(roll)
        leaves = any(1 << end == duel.exit for _, _, end in defence)
        if others.seated or not (whole or leaves) or not (used := duel.mover.footprint(others, defence)):
            return [0] * len(pawns)
        if leaves:
            return [~used] * len(pawns)
        if not duel.lines.sheltered(others.after(defence), next_roll, len(pawns)):
            return [0] * len(pawns)
        return [~(used | duel.lines.zone(next_roll)) if layout.targets >> pawn & 1 else ~used for pawn in pawns]

    def _works(self, layout: Layout, refutation: Refutation) -> bool:
        roll, defence, next_roll = refutation
        after = self.duel.mover.replayed(layout, roll, defence)
        return after is not None and bool(after.occupied & self.duel.exit or not self.duel.lines.find(after, next_roll))

    def _search(self, layout: Layout) -> Refutation | None:
        self.sieges = []
        for next_roll in self.duel.next_rolls:
            siege = Siege(self.duel, layout, next_roll)
            self.sieges.append(siege)
            for roll in self._rolls:
                if (defence := siege.defence(roll)) is not None:
                    self._rolls.sort(key=lambda other: other != roll)
                    return Refutation(roll, defence, next_roll)
        return None
