"""A solver for each kind of goal that is quick to search. Each searches the rest of one turn."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from solvers.manor.rules.board import squares_in
from solvers.manor.rules.floor_plan import default_board
from solvers.manor.rules.question import Roll
from solvers.manor.rules.reach import Placement
from solvers.manor.solve.dice import Dice, step_options
from solvers.manor.solve.fast_moves import FastMove, FastTurn, MoveGenerator, PawnLayout, TurnGroup
from solvers.manor.solve.one_turn import LineFinder
from solvers.manor.solve.two_turns.context import TwoTurnContext
from solvers.manor.solve.two_turns.defence import DefenceSearch

_DEFENCES_COMPARED = 3000


@cache
def default_generator() -> MoveGenerator:
    """All puzzles use the default floor plan, so they share one move generator and its caches."""
    return MoveGenerator(Placement(default_board(), ()))


@cache
def finder_for(traps: int) -> LineFinder:
    return LineFinder(default_generator(), traps)


@cache
def _steps_to(goal: int, square: int) -> int:
    """The steps from a square to the nearest square of the mask `goal`, with no pawns in the way."""
    steps = 0
    while not goal >> square & 1:
        goal, steps = goal | default_generator().board.one_step_from(goal), steps + 1
    return steps


class TurnState(NamedTuple):
    """A point in a turn: the layout, the unused dice, and the mask of the pawns that have moved."""

    layout: PawnLayout
    dice: Dice
    moved: int = 0

    def after(self, fast_move: FastMove) -> "TurnState":
        start, steps, end = fast_move
        left = dict(step_options(self.dice))[steps]
        return TurnState(self.layout.moved(start, end), (left,) if left else (), self.moved | 1 << end)

    def fast_moves(self) -> list[FastMove]:
        return [
            (start, steps, end)
            for steps, _ in step_options(self.dice)
            for start, ends in default_generator().choices(self.layout, steps, self.moved)
            for end in squares_in(ends)
        ]

    def groups(self) -> Iterator[TurnGroup]:
        """The ways to finish the turn without going out of the door."""
        groups = default_generator().groups(self.layout, self.dice, self.moved)
        return (group._replace(ends=group.ends & ~default_generator().door) for group in groups)

    def turns(self) -> Iterator[FastTurn]:
        return (group.turn(end) for group in self.groups() for end in squares_in(group.ends))


class GoalSolver(ABC):
    """Finds a goal's solutions. `work` counts the layouts examined, so that a search can be bounded with no clock."""

    def __init__(self, finder: LineFinder) -> None:
        self.finder, self.work = finder, 0

    @abstractmethod
    def solutions(self, turn_state: TurnState) -> Iterator[FastTurn]:
        """Ways to meet the goal. Every move that works begins at least one."""

    def works(self, turn_state: TurnState, fast_move: FastMove) -> bool:
        return self.solution_after(turn_state, fast_move) is not None

    @abstractmethod
    def solution_after(self, turn_state: TurnState, fast_move: FastMove) -> FastTurn | None:
        """The rest of a solution that begins with this move."""

    def greedy_score(self, turn_state: TurnState, fast_move: FastMove) -> tuple[bool, int]:
        """How good a move looks to a greedy player."""
        return bool(turn_state.layout.targets >> fast_move[0] & 1), -_steps_to(self.finder.traps, fast_move[2])


class ScoringMoveSolver(GoalSolver):
    """For a goal that one move meets, perhaps after another pawn has moved."""

    @abstractmethod
    def scores(self, layout: PawnLayout, fast_move: FastMove) -> bool: ...

    @abstractmethod
    def line(self, turn_state: TurnState) -> FastTurn | None:
        """A shortest solution."""

    def solutions(self, turn_state: TurnState) -> Iterator[FastTurn]:
        self.work += 1
        for fast_move in turn_state.fast_moves() if self.line(turn_state) else ():
            self.work += 1
            if (rest := self.solution_after(turn_state, fast_move)) is not None:
                yield (fast_move, *rest)

    def solution_after(self, turn_state: TurnState, fast_move: FastMove) -> FastTurn | None:
        if self.scores(turn_state.layout, fast_move):
            return ()
        return None if fast_move[2] == default_generator().board.door else self.line(turn_state.after(fast_move))


class TrapSolver(ScoringMoveSolver):
    """The goal is to trap a target in this turn."""

    def scores(self, layout: PawnLayout, fast_move: FastMove) -> bool:
        return bool(layout.targets >> fast_move[0] & self.finder.traps >> fast_move[2] & 1)

    def line(self, turn_state: TurnState) -> FastTurn | None:
        if len(turn_state.dice) == 2:
            return self.finder.find(turn_state.layout, turn_state.dice)
        return next(self.finder.all_lines(*turn_state), None)


class DoorSolver(ScoringMoveSolver):
    """The goal is to take the portrait's pawn out of the door in this turn."""

    def scores(self, layout: PawnLayout, fast_move: FastMove) -> bool:
        return fast_move[2] == default_generator().board.door

    def line(self, turn_state: TurnState) -> FastTurn | None:
        layout, dice, moved = turn_state
        return None if layout.portrait & moved else default_generator().escape(layout, dice)

    def greedy_score(self, turn_state: TurnState, fast_move: FastMove) -> tuple[bool, int]:
        return turn_state.layout.portrait == 1 << fast_move[0], -_steps_to(default_generator().door, fast_move[2])


class WholeTurnSolver(GoalSolver):
    """For a goal that depends on the layout after the whole turn, which the rival must be unable to refute."""

    @abstractmethod
    def reply(self, layout: PawnLayout) -> FastTurn | None:
        """The rival's turn that refutes a layout."""

    def refutation(self, layout: PawnLayout, turn: FastTurn) -> FastTurn | None:
        """The same, to show on the board. `turn` is the one that led to the layout."""
        return self.reply(layout)

    def best_defence(self, turn_state: TurnState) -> FastTurn:
        """The rival's turn after a right one, if the puzzle goes on."""
        raise NotImplementedError

    def solution_after(self, turn_state: TurnState, fast_move: FastMove) -> FastTurn | None:
        if fast_move[2] == default_generator().board.door:
            return None
        after = turn_state.after(fast_move)
        if default_generator().can_move(*after):
            return next(self.solutions(after), None)
        return () if self.reply(after.layout) is None else None


class DefenceSolver(WholeTurnSolver):
    """The goal is to keep the learner's pawns, the targets, safe.

    `may_leave` means that the portrait is the rival's.
    """

    def __init__(self, finder: LineFinder, roll: Roll, may_leave: bool) -> None:
        super().__init__(finder)
        self.roll, self.may_leave = roll, may_leave

    def reply(self, layout: PawnLayout) -> FastTurn | None:
        self.work += 1
        return self.finder.find(layout, self.roll) or (
            default_generator().escape(layout, self.roll) if self.may_leave else None
        )

    def solutions(self, turn_state: TurnState) -> Iterator[FastTurn]:
        return (turn for turn in turn_state.turns() if self.reply(turn_state.layout.after(turn)) is None)

    def is_threatened(self, layout: PawnLayout, square: int) -> bool:
        return self.finder.find(layout, self.roll, 1 << square) is not None

    def greedy_score(self, turn_state: TurnState, fast_move: FastMove) -> tuple[bool, int]:
        return self.is_threatened(turn_state.layout, fast_move[0]), _steps_to(self.finder.traps, fast_move[2])


class ForcedTrapSolver(WholeTurnSolver):
    """The goal is a turn that forces a trap on the next. Raises TrapSearchStopped when the budget is spent."""

    def __init__(self, context: TwoTurnContext) -> None:
        super().__init__(context.finder)
        self.context, self._defender = context, DefenceSearch(context)

    def reply(self, layout: PawnLayout) -> FastTurn | None:
        refutation = self._defender.refute(layout)
        return refutation.defence if refutation else None

    def solutions(self, turn_state: TurnState) -> Iterator[FastTurn]:
        for group in turn_state.groups():
            self.context.check_budget()
            ends = group.ends
            while ends:
                end = ends.bit_length() - 1
                ends ^= 1 << end
                self.work += 1
                if refutation := self._defender.refute(group.layout.moved(group.start, end)):
                    ends &= ~self._defender.also_refuted(group, refutation)
                else:
                    yield group.turn(end)

    def best_defence(self, turn_state: TurnState) -> FastTurn:
        """For a defender who cannot escape, a turn that leaves the fewest moves straight onto a trap."""
        counts = [steps for steps, _ in step_options(self.context.next_rolls[0])]

        def moves_onto_traps(turn: FastTurn) -> int:
            layout = turn_state.layout.after(turn)
            tries = ((target, steps) for target in squares_in(layout.targets) for steps in counts)
            return sum(self.finder.move_onto_trap(layout, *move) is not None for move in tries)

        return min(islice(turn_state.turns(), _DEFENCES_COMPARED), key=moves_onto_traps, default=())
