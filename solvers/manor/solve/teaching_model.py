"""The CP-SAT model that `game.model()` gives, written to be read and extended.

A trap line is at most two moves. First a *helper* may move, to clear the way. Then the *target* walks onto a trap that
a card in hand can spring. Importing this module loads OR-Tools. The variables' names are public:
docs/reference/manor.md lists them.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ortools.sat.python.cp_model import CpModel, CpSolver, CpSolverSolutionCallback, IntVar, LinearExpr, LinearExprT

from solvers.core.cpsat import require_solution
from solvers.manor.rules import notation, turn
from solvers.manor.rules.board import FURNITURE
from solvers.manor.rules.deck import traps_sprung_by
from solvers.manor.rules.pieces import PAWNS, TRAPS
from solvers.manor.rules.reach import may_cross_chairs
from solvers.manor.rules.state import View
from solvers.manor.solve import replay

Values = CpSolver | CpSolverSolutionCallback


class Walk(NamedTuple):
    """One pawn's move. If it is not made, all its variables are 0."""

    pawn: dict[int, IntVar]
    steps: dict[int, IntVar]
    enters: dict[int, IntVar]  # by square
    ends: dict[int, IntVar]


class TeachingModel(CpModel):
    """A trap with the dice that are left, in the fewest moves."""

    def __init__(self, view: View, targets: frozenset[int]) -> None:
        super().__init__()
        self.variables: dict[str, IntVar] = {}
        self._view, self._targets = view, targets
        self._public, self._placement, self._board = view.public, view.public.placement, view.public.board
        self._squares = [square for square, kind in enumerate(self._board.kinds) if kind not in (FURNITURE, "door")]
        self._helps = self._bool("helps")
        self._helper, self._target = self._add_walk("helper", self._helps), self._add_walk("target", 1)
        self._add_dice()
        self._add_other_pawns()
        self._add_chairs()
        self._add_seated_pawns()
        self._add_trap()
        self.variables["moves"] = moves = self.new_int_var(1, 2, "moves")
        self.add(moves == 1 + self._helps)
        self.minimize(moves)

    def plan(self, solver: Values) -> list[str]:
        """The moves of the solver's solution, checked against the rules."""
        require_solution(solver)

        def chosen(variables: dict[int, IntVar]) -> int:
            return next(key for key, variable in variables.items() if solver.value(variable))

        walks = [self._helper, self._target] if solver.value(self._helps) else [self._target]
        line = [(self._placement.squares[chosen(walk.pawn)], chosen(walk.steps), chosen(walk.ends)) for walk in walks]
        moves = []
        for played in replay.replay_trap_line(replay.sample_state(self._view), self._targets, tuple(line)):
            moves.append(notation.format_move(self._board, played.move))
            if self._board.kinds[played.move.square] in TRAPS:
                moves.append(f"trap {played.card}" if played.card else "pass")
        return moves

    def _bool(self, name: str) -> IntVar:
        self.variables[name] = self.new_bool_var(name)
        return self.variables[name]

    def _by_square(self, name: str) -> dict[int, IntVar]:
        return {square: self._bool(f"{name}_{self._board.names[square]}") for square in self._squares}

    def _add_walk(self, role: str, is_made: LinearExprT) -> Walk:
        """A path of exactly so many steps, which enters no square twice."""
        pawn = {each: self._bool(f"{role}_{PAWNS[each]}") for each in self._placement.living}
        steps = {count: self._bool(f"{role}_steps_{count}") for count in self._public.step_counts}
        enters, ends = self._by_square(f"{role}_enters"), self._by_square(f"{role}_ends")
        at = [self._by_square(f"{role}_at_s{step}") for step in range(max(steps) + 1)]
        self.add(_total(pawn.values()) == is_made)
        self.add(_total(steps.values()) == is_made)
        self.add(_total(ends.values()) == is_made)
        for each in self._public.moved:
            self.add(pawn.get(each, 0) == 0)
        starts = {self._placement.squares[each]: variable for each, variable in pawn.items()}
        for square in self._squares:
            self.add(at[0][square] == starts.get(square, 0))
            self.add(enters[square] == _total(layer[square] for layer in at[1:]))
            self.add(enters[square] + at[0][square] <= 1)
            for count, is_chosen in steps.items():
                self.add(ends[square] == at[count][square]).only_enforce_if(is_chosen)
        for step in range(1, len(at)):
            self.add(_total(at[step].values()) == _total(steps[count] for count in steps if count >= step))
            for square in self._squares:
                came_from = [at[step - 1][near] for near in self._board.neighbours[square] if near in at[0]]
                self.add_bool_or(came_from).only_enforce_if(at[step][square])
        return Walk(pawn, steps, enters, ends)

    def _add_dice(self) -> None:
        """Two moves take a die each, and two different pawns. A double's sum is for one move alone."""
        dice = self._public.dice
        for count in self._public.step_counts:
            if count in dice:
                self.add(self._helper.steps[count] + self._target.steps[count] <= dice.count(count))
            else:
                self.add(self._helps + self._target.steps[count] <= 1)
                self.add(self._helper.steps[count] == 0)
        for pawn in self._placement.living:
            self.add(self._helper.pawn[pawn] + self._target.pawn[pawn] <= 1)

    def _add_other_pawns(self) -> None:
        """No walk enters a square with a pawn. The helper frees the square that it leaves, and takes another."""
        for pawn in self._placement.living:
            square = self._placement.squares[pawn]
            self.add(self._helper.enters[square] == 0)
            self.add(self._target.enters[square] <= self._helper.pawn[pawn])
        for square in self._squares:
            self.add(self._target.enters[square] + self._helper.ends[square] <= 1)

    def _add_chairs(self) -> None:
        """A pawn crosses chairs only if it has no move that avoids them. The rules are asked when that is so."""
        placement, helper, target = self._placement, self._helper, self._target
        helper_crosses, target_crosses = self._bool("helper_crosses_chairs"), self._bool("target_crosses_chairs")
        for square in self._squares:
            if self._board.kinds[square] == "chair":
                self.add_implication(helper.enters[square], helper_crosses)
                self.add_implication(target.enters[square], target_crosses)
        helpers_ends = defaultdict[int, set[int]](set)
        for move in turn.pawn_moves(self._public):
            helpers_ends[move.pawn].add(move.square)
        for pawn in placement.living:
            for count in self._public.step_counts:
                if not may_cross_chairs(placement, pawn, count):
                    self.add_bool_or([~helper.pawn[pawn], ~helper.steps[count], ~helper_crosses])
                    self.add_bool_or([~target.pawn[pawn], ~target.steps[count], ~target_crosses, self._helps])
                if pawn not in self._targets or count not in self._public.dice:
                    continue
                for other, ends in helpers_ends.items():
                    boxing_in = [
                        helper.ends[end]
                        for end in sorted(ends & helper.ends.keys())
                        if other != pawn and may_cross_chairs(placement.moved(other, end), pawn, count)
                    ]
                    crossing = [target.pawn[pawn], target.steps[count], target_crosses, helper.pawn[other]]
                    self.add_bool_or(boxing_in).only_enforce_if(crossing)

    def _add_seated_pawns(self) -> None:
        """No pawn stops on a trap while any is on its starting chair. So the last one there must be the helper."""
        for pawn in self._placement.seated:
            self.add(self._helper.pawn[pawn] == 1)
            self.add(_total(self._helper.ends[end] for end in self._squares if self._board.kinds[end] in TRAPS) == 0)

    def _add_trap(self) -> None:
        self.add(_total(self._target.pawn[pawn] for pawn in self._targets) == 1)
        traps = {kind: self._bool(f"trap_{kind}") for kind in TRAPS}
        for kind, is_sprung in traps.items():
            squares = (square for square in self._squares if self._board.kinds[square] == kind)
            self.add(is_sprung == _total(self._target.ends[square] for square in squares))
        self.add(_total(traps[kind] for kind in traps_sprung_by(self._view.hand)) == 1)


def _total(variables: Iterable[IntVar]) -> LinearExpr:
    return LinearExpr.sum(list(variables))
