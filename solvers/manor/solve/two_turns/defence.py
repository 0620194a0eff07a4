"""The pruned search for a defence. It tries only the turns that break every threat known so far."""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce

from solvers.manor.rules.board import squares_in
from solvers.manor.rules.question import Roll
from solvers.manor.solve.dice import step_options
from solvers.manor.solve.fast_moves import FastMove, FastTurn, PawnLayout, TurnGroup
from solvers.manor.solve.two_turns.context import TwoTurnContext, TwoTurnRefutation
from solvers.manor.solve.two_turns.threats import StartAndEnd, Threat, threat_of

_REMEMBERED = 4


class DefenceProblem:
    """A layout with the defender to move, and the threats found so far for one next roll of the attacker."""

    def __init__(self, context: TwoTurnContext, layout: PawnLayout, next_roll: Roll) -> None:
        self.context, self.layout, self.next_roll = context, layout, next_roll
        self._danger = context.finder.danger(next_roll)
        self._by_required_move: dict[StartAndEnd | None, list[Threat]] = defaultdict(list)
        for target in squares_in(layout.targets & self._danger):
            if line := context.finder.find(layout, next_roll, 1 << target):
                self._learn((), line)

    @property
    def threats(self) -> list[Threat]:
        return [threat for threats in self._by_required_move.values() for threat in threats]

    def _learn(self, defence: FastTurn, line: FastTurn) -> Threat:
        threat = threat_of(self.context.generator, self.layout, defence, line)
        self._by_required_move[threat.required_moves[-1] if threat.required_moves else None].append(threat)
        return threat

    def threat_after(self, defence: FastTurn) -> Threat | None:
        """A threat that still holds after this defence, or None if the defence works."""
        for required in (None, *((start, end) for start, _, end in defence)):
            for threat in self._by_required_move.get(required, ()):
                if threat.holds(defence):
                    return threat
        line = self.context.finder.find(self.layout.after(defence), self.next_roll)
        return self._learn(defence, line) if line else None

    def defence(self, roll: Roll) -> FastTurn | None:
        """A turn with this roll that leaves the attacker no line, or None if there is none."""
        generator, layout = self.context.generator, self.layout
        if not generator.can_move(layout, roll):
            return None if self.threat_after(()) else ()
        if self.context.exit_mask and (escape := generator.escape(layout, roll)):
            return escape
        for first, left in self._first_moves(roll):
            self.context.check_budget()
            after = layout.moved(first[0], first[2])
            if left and generator.can_move(after, (left,), 1 << first[2]):
                if defence := self._completed(first, after, left):
                    return defence
            elif not self.threat_after((first,)):
                return (first,)
        return None

    def _first_moves(self, roll: Roll) -> Iterator[tuple[FastMove, int]]:
        """The defender's first moves, each with the die left. Those that take a target out of danger come first."""
        layout, generator, danger = self.layout, self.context.generator, self._danger
        threatened = layout.targets & danger
        for pawns, squares in ((threatened, ~danger), (layout.occupied & ~threatened, -1), (threatened, danger)):
            for steps, left in step_options(roll):
                for start in squares_in(pawns):
                    for end in squares_in(generator.ends(layout, start, steps) & squares & ~generator.door):
                        yield (start, steps, end), left

    def _completed(self, first: FastMove, after: PawnLayout, steps: int) -> FastTurn | None:
        """A whole defence that begins with this move, or None."""
        known = self._by_required_move[None] + self._by_required_move.get((first[0], first[2]), [])
        holding = [threat for threat in known if threat.holds((first,))]
        for start in squares_in(after.occupied & ~(1 << first[2])):
            ends = ~self.context.generator.door
            for threat in holding:
                if not threat.unmoved >> start & 1:
                    ends &= threat.keep_free
            ends = ends and ends & self.context.generator.ends(after, start, steps)
            while ends:
                end = (ends & ~self._danger or ends).bit_length() - 1
                defence = (first, (start, steps, end))
                if not (remaining := self.threat_after(defence)):
                    return defence
                ends &= ~(1 << end) if (start, end) in remaining.required_moves else remaining.keep_free
        return None


class DefenceSearch:
    """Refutes first turns. It tries earlier defences first: most work again when the same pawns are in danger."""

    def __init__(self, context: TwoTurnContext) -> None:
        self.context = context
        # A small next roll is the likeliest to have no line, and a big roll gives the defender most room.
        self.danger = context.finder.danger(context.next_rolls[0])
        self._rolls = sorted(context.defender_rolls, key=lambda roll: (roll[0] == roll[1], -sum(roll)))
        self._recent: dict[int, list[TwoTurnRefutation]] = defaultdict(list)
        self._last: list[TwoTurnRefutation] = []
        self.problems: list[DefenceProblem] = []  # of the last layout that was searched

    def refute(self, layout: PawnLayout) -> TwoTurnRefutation | None:
        recent = self._recent[layout.targets & self.danger]
        for refutation in recent:
            if self._works(layout, refutation):
                return refutation
        found = next((old for old in self._last if self._works(layout, old)), None) or self._search(layout)
        if found:
            recent[:] = found, *recent[:_REMEMBERED]
            self._last = [found]
        return found

    def also_refuted(self, group: TurnGroup, refutation: TwoTurnRefutation) -> int:
        """The other squares where the group's last pawn could stop, and the same refutation would still work."""
        return self._harmless(group.layout, (group.start,), refutation)[0]

    def both_refuted(self, group: TurnGroup, refutation: TwoTurnRefutation) -> tuple[int, int]:
        """As `also_refuted`, for both pawns at once: a mask for the first pawn and one for the last."""
        first, last = self._harmless(group.layout, (group.before[0][2], group.start), refutation)
        return first, last

    def _harmless(self, layout: PawnLayout, pawns: tuple[int, ...], refutation: TwoTurnRefutation) -> list[int]:
        """Where else each pawn could stand without spoiling the refutation, which is tried with them all removed."""
        roll, defence, next_roll = refutation
        context, others = self.context, reduce(PawnLayout.without, pawns, layout)
        # A defence that left a die unused might be forced to use it once the pawns stand elsewhere.
        whole = sum(steps for _, steps, _ in defence) == sum(roll)
        leaves = any(1 << end == context.exit_mask for _, _, end in defence)
        if others.seated or not (whole or leaves) or not (used := context.generator.squares_needed(others, defence)):
            return [0] * len(pawns)
        if leaves:
            return [~used] * len(pawns)
        if not context.finder.surely_safe(others.after(defence), next_roll, len(pawns)):
            return [0] * len(pawns)
        return [~(used | context.finder.zone(next_roll)) if layout.targets >> pawn & 1 else ~used for pawn in pawns]

    def _works(self, layout: PawnLayout, refutation: TwoTurnRefutation) -> bool:
        roll, defence, next_roll = refutation
        after = self.context.generator.replayed(layout, roll, defence)
        return after is not None and bool(
            after.occupied & self.context.exit_mask or not self.context.finder.find(after, next_roll)
        )

    def _search(self, layout: PawnLayout) -> TwoTurnRefutation | None:
        self.problems = []
        for next_roll in self.context.next_rolls:
            problem = DefenceProblem(self.context, layout, next_roll)
            self.problems.append(problem)
            for roll in self._rolls:
                if (defence := problem.defence(roll)) is not None:
                    self._rolls.sort(key=lambda other: other != roll)
                    return TwoTurnRefutation(roll, defence, next_roll)
        return None
