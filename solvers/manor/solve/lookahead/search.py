"""Decides who wins when both players' coming rolls are listed, and finds the turn that does it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.manor.rules.board import mask_of
from solvers.manor.rules.question import Roll
from solvers.manor.solve.dice import Dice, step_options
from solvers.manor.solve.fast_moves import FastTurn, PawnLayout, TurnGroup
from solvers.manor.solve.lookahead.goals import DoorGoal, LineGoal, TrapGoal
from solvers.manor.solve.lookahead.move_bounds import MoveBounds
from solvers.manor.solve.lookahead.ordering import MoveOrdering
from solvers.manor.solve.lookahead.regions import EVERY_SQUARE, Position, Region, RegionIndex, intersection, with_fixed
from solvers.manor.solve.lookahead.turns import PlayerTurns, TurnTools
from solvers.manor.solve.lookahead.widening import Wanted, Widening
from solvers.manor.solve.two_turns.context import TwoTurnContext


class Pawns(NamedTuple):
    """The living pawns, each in its own place of a position, and the mask of the squares of those still seated."""

    position: Position
    seated: int = 0

    def after(self, turn: FastTurn) -> "Pawns":
        squares, seated = list(self.position), self.seated
        for start, _, end in turn:
            squares[squares.index(start)] = end
            seated &= ~(1 << start)
        return Pawns(tuple(squares), seated)


class Contest:
    """What each player tries to do. Pawns are named by their places in a position, and no targets means the door."""

    def __init__(
        self, context: TwoTurnContext, start: Pawns, targets: frozenset[int] | None, portrait: int | None
    ) -> None:
        self.context, self.start, self.bounds = context, start, MoveBounds(context.generator)
        self._targets, self._portrait = targets or frozenset(), portrait
        door = None if portrait is None else DoorGoal(context.generator, self.bounds, portrait)
        attack = door if targets is None else TrapGoal(context.finder, self.bounds, targets)
        assert attack, "no portrait hangs"
        self.attack: LineGoal = attack
        self.escape = door if context.exit_mask else None

    def layout(self, pawns: Pawns) -> PawnLayout:
        position, seated = pawns
        portrait = 0 if self._portrait is None else 1 << position[self._portrait]
        return PawnLayout(mask_of(position), sum([1 << position[pawn] for pawn in self._targets]), seated, portrait)


class LookaheadSearch:
    """`rolls` lists the possible rolls of each turn, from the attacker's first to their last.

    A turn's number in that list is its ply. The attacker must win with every roll, theirs or the defender's. What is
    proved is kept, so further questions about the same rolls are quick. Any method may raise TrapSearchStopped.
    """

    def __init__(self, contest: Contest, rolls: Sequence[Sequence[Roll]]) -> None:
        self._contest, self._generator, self._bounds = contest, contest.context.generator, contest.bounds
        self._ordering = MoveOrdering(
            self._generator.board, self._bounds, contest.attack, rolls, mask_of(contest.start.position)
        )
        self._tools = TurnTools(self._generator, self._bounds, self._ordering, contest.attack.pawns)
        # The rolls that suit the defender come first: small ones for the attacker, and big ones for the defender.
        self.rolls = [sorted(each, key=sum, reverse=ply % 2 == 1) for ply, each in enumerate(rolls)]
        self._longest = [max(steps for roll in each for steps, _ in step_options(roll)) for each in rolls]
        self._widening = Widening(self._generator, self._bounds)
        self._everywhere = (EVERY_SQUARE,) * len(contest.start.position)
        self._won = [
            {wins: RegionIndex(len(self._everywhere)) for wins in (True, False)} for _ in rolls
        ]  # by the attacker
        self._won_while_seated: dict[tuple[int, Pawns], bool] = {}

    def attacker_wins(self, ply: int, pawns: Pawns) -> bool:
        """Whether the attacker wins from before the roll of this turn."""
        if not pawns.seated:
            return self._decide(ply, pawns.position, {})[0]
        if (ply, pawns) not in self._won_while_seated:
            self._won_while_seated[ply, pawns] = not self._is_hopeless(ply, pawns) and all(
                (self.winning_turn(ply, pawns, roll) is None) == ply % 2 for roll in self.rolls[ply]
            )
        return self._won_while_seated[ply, pawns]

    def winning_turn(self, ply: int, pawns: Pawns, roll: Roll) -> FastTurn | None:
        """A turn with which the player of this turn wins, or None, which proves that there is none."""
        if not pawns.seated and len(pawns.position) > 1:
            return self._play(ply, pawns.position, roll, {}, wants_region=False)[0]
        goal = self._goal(ply)
        if goal and (line := goal.line(self._contest.layout(pawns), roll)):
            return line
        return self.winning_moves(ply, pawns, roll) if ply + 1 < len(self.rolls) else None

    def winning_moves(self, ply: int, pawns: Pawns, dice: Dice, moved: int = 0) -> FastTurn | None:
        """A way to use these dice that wins later. It goes through the legal turns, so it suits any position."""
        if ply % 2 == 0 and self._is_hopeless(ply, pawns):
            return None
        if not self._generator.can_move(self._contest.layout(pawns), dice, moved):
            return () if self.attacker_wins(ply + 1, pawns) != ply % 2 else None
        for group in self._groups_by_promise(ply, pawns, dice, moved):
            before, ends = pawns.after(group.before), group.ends
            pawn = before.position.index(group.start)
            while ends:
                self._contest.context.check_budget()
                end = self._ordering.best(ply, pawn in self._tools.goal_pawns, group.start, ends)[1]
                after = pawns.after(group.turn(end))
                if after.seated:
                    attacker_wins, alike = self.attacker_wins(ply + 1, after), 1 << end
                else:
                    attacker_wins, region = self._decide(ply + 1, after.position, {pawn: ends})
                    alike = region[pawn]
                if attacker_wins != ply % 2:
                    return group.turn(end)
                ends &= ~alike
        return None

    def natural_turn(self, ply: int, pawns: Pawns, dice: Dice, moved: int = 0) -> FastTurn | None:
        """The turn that looks best, with no search. None if every turn takes the portrait's pawn out."""
        if not self._generator.can_move(self._contest.layout(pawns), dice, moved):
            return ()
        for group in self._groups_by_promise(ply, pawns, dice, moved):
            return group.turn(self._best_end(ply, pawns, group.start, group.ends)[1])
        return None

    def _groups_by_promise(self, ply: int, pawns: Pawns, dice: Dice, moved: int) -> list[TurnGroup]:
        def indoors() -> Iterator[TurnGroup]:
            for group in self._generator.groups(self._contest.layout(pawns), dice, moved):
                self._contest.context.check_budget()
                if ends := group.ends & ~self._generator.door:
                    yield group._replace(ends=ends)

        def gain(group: TurnGroup) -> float:
            first = sum(self._best_end(ply, pawns, start, 1 << end)[0] for start, _, end in group.before)
            return first + self._best_end(ply, pawns, group.start, group.ends)[0]

        return sorted(indoors(), key=gain, reverse=True)

    def _best_end(self, ply: int, pawns: Pawns, start: int, ends: int) -> tuple[float, int]:
        return self._ordering.best(ply, pawns.position.index(start) in self._tools.goal_pawns, start, ends)

    def _goal(self, ply: int) -> LineGoal | None:
        return self._contest.escape if ply % 2 else self._contest.attack

    def _is_hopeless(self, ply: int, pawns: Pawns) -> bool:
        """Whether the attacker could not win even with the defender's help."""
        layout, longest = self._contest.layout(pawns), self._longest[ply:]
        # A defender who has to take the attacker's own pawn out loses, whatever the goal.
        near_door = self._generator.tables.within(self._generator.board.door, sum(longest))
        may_be_taken_out = not self._contest.escape and layout.portrait & near_door
        return not may_be_taken_out and self._contest.attack.is_out_of_reach(layout, 2 * len(longest), sum(longest))

    def _decide(self, ply: int, position: Position, wanted: Wanted) -> tuple[bool, Region]:
        """Whether the attacker wins from before the roll, and a region with the same winner."""
        for wins, known in self._won[ply].items():
            if found := known.find(position):
                return wins, found
        self._contest.context.check_budget()
        region, rolls = self._everywhere, self.rolls[ply]
        for roll in tuple(rolls):
            turn, part = self._play(ply, position, roll, wanted)
            if (turn is None) != ply % 2:
                rolls.sort(key=lambda other: other != roll)
                self._won[ply][False].add(part)
                return False, part
            region = intersection(region, part)
        self._won[ply][True].add(region)
        return True, region

    def _play(
        self, ply: int, position: Position, roll: Roll, wanted: Wanted, wants_region: bool = True
    ) -> tuple[FastTurn | None, Region]:
        """A winning turn or None, and a region in which the same holds."""
        layout, goal, is_attackers = self._contest.layout(Pawns(position)), self._goal(ply), ply % 2 == 0
        if goal and (line := goal.line(layout, roll)):
            return line, with_fixed(self._everywhere, position, self._bounds.squares_used(layout, line))
        if len(position) == 1 and ply + 1 < len(self.rolls):
            return self.winning_moves(ply, Pawns(position), roll), (layout.occupied,)

        def decide(after: Position, next_tried: Wanted) -> tuple[bool, Region]:
            wins, region = self._decide(ply + 1, after, next_tried)
            return wins == is_attackers, region

        lost = self._everywhere
        if ply + 1 < len(self.rolls):
            turns = PlayerTurns(self._tools, ply, position, layout, roll)
            known = self._won[ply + 1][is_attackers].near(position)
            if found := (ply + 2 < len(self.rolls) and turns.turn_into(known)) or turns.winning_turn(decide):
                return found[0], self._widening.region_before(position, layout, roll, *found, wanted)
            if not wants_region:
                return None, tuple(1 << square for square in position)
            lost = turns.losing_region()
        return None, intersection(lost, goal.region_without_line(position, layout.occupied, roll)) if goal else lost
