"""The proof of a two-turn line: CP-SAT finds that no legal turn of the defender breaks every threat."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, TypeVar

from solvers import cpsat
from solvers.manor.board import squares_in
from solvers.manor.question import Roll
from solvers.manor.traps.defence import Siege
from solvers.manor.traps.duel import Duel, Refutation, Stopped
from solvers.manor.traps.moves import Layout, Stride, Turn
from solvers.manor.traps.threats import Threat

if TYPE_CHECKING:
    from ortools.sat.python.cp_model import CpSolver, IntVar, LiteralT

Key = TypeVar("Key")

# The model is a few thousand clauses that propagation all but settles, so preparing it costs more than it saves.
_PARAMETERS = {"cp_model_presolve": False, "linearization_level": 0, "cp_model_probing_level": 0, "symmetry_level": 0}


class DefenceModel:
    """Its solutions are the defender's legal turns with one roll, each with a next roll that it claims to stop."""

    def __init__(self, duel: Duel, layout: Layout, roll: Roll) -> None:
        from ortools.sat.python.cp_model import CpModel

        self.model, self._duel = CpModel(), duel
        self._first: dict[Stride, IntVar] = defaultdict(lambda: self.model.new_bool_var(""))
        self._second: dict[Stride, IntVar] = defaultdict(lambda: self.model.new_bool_var(""))
        self._next = {roll: self.model.new_bool_var(f"next {roll}") for roll in duel.next_rolls}
        self.model.add_exactly_one(self._next.values())
        if duel.mover.can_move(layout, roll):
            self._choose_a_turn(layout, roll)
        self._leaves = self._grouped(lambda stride: stride[0])
        self._lands = self._grouped(lambda stride: stride[2])
        self._shifts = self._grouped(lambda stride: (stride[0], stride[2]))

    def _choose_a_turn(self, layout: Layout, roll: Roll) -> None:
        whole: list[IntVar] = []
        # Most first moves leave a given pawn the same ends, so they share one literal.
        openers: dict[tuple[int, int, int], list[IntVar]] = defaultdict(list)
        for before, _, start, steps, ends in self._duel.mover.fans(layout, roll):
            self._duel.check()
            ends &= self._duel.defensible
            if before:
                openers[start, steps, ends].append(self._first[before[0]])
            else:
                whole += (self._first[start, steps, end] for end in squares_in(ends))
        permits: dict[Stride, list[IntVar]] = defaultdict(list)
        for (start, steps, ends), firsts in openers.items():
            opened = self._any_of(firsts)
            for end in squares_in(ends):
                permits[start, steps, end].append(opened)
        for stride, literals in permits.items():
            self.model.add_bool_or([~self._second[stride], *literals])
        self.model.add_exactly_one(self._first.values())
        self.model.add_exactly_one([*self._second.values(), *whole])

    def _any_of(self, literals: Sequence[IntVar]) -> IntVar:
        """For literals of which at most one is true."""
        if len(literals) == 1:
            return literals[0]
        either = self.model.new_bool_var("")
        self.model.add_exactly_one([~either, *literals])
        return either

    def _grouped(self, key: Callable[[Stride], Key]) -> dict[Key, IntVar]:
        groups = defaultdict(list)
        for stride, literal in (*self._first.items(), *self._second.items()):
            groups[key(stride)].append(literal)
        return {name: self._any_of(literals) for name, literals in groups.items()}

    def must_break(self, next_roll: Roll, threat: Threat) -> None:
        gone = list(squares_in(threat.gone))
        if any(pawn not in self._leaves for pawn in gone) or any(shift not in self._shifts for shift in threat.shifts):
            return
        ways: list[LiteralT] = [
            ~self._next[next_roll],
            *_among(self._leaves, threat.still),
            *_among(self._lands, threat.clear | self._duel.exit),
            *(~self._leaves[pawn] for pawn in gone),
            *(~self._shifts[shift] for shift in threat.shifts),
        ]
        self.model.add_bool_or(ways)

    def chosen(self, solver: CpSolver) -> tuple[Turn, Roll]:
        moves = (*self._first.items(), *self._second.items())
        next_roll = next(roll for roll, literal in self._next.items() if solver.boolean_value(literal))
        return tuple(stride for stride, literal in moves if solver.boolean_value(literal)), next_roll


def _among(literals: dict[int, IntVar], mask: int) -> Iterable[IntVar]:
    return (literals[square] for square in squares_in(mask) if square in literals)


def counterexample(duel: Duel, sieges: Sequence[Siege], roll: Roll) -> Refutation | None:
    """None is the proof that this roll has no defence. A turn that only seems to defend adds the threat it missed."""
    if not cpsat.load(duel.budget):
        raise Stopped
    model = DefenceModel(duel, sieges[0].layout, roll)
    by_roll = {siege.next_roll: siege for siege in sieges}
    for siege in sieges:
        duel.check()
        for known in siege.threats:
            model.must_break(siege.next_roll, known)
    while True:
        outcome = cpsat.run(model.model, duel.budget, workers=1, parameters=_PARAMETERS)
        if outcome.status == "infeasible":
            return None
        if not outcome.found:
            raise Stopped
        defence, next_roll = model.chosen(outcome.solver)
        escapes = any(1 << end == duel.exit for _, _, end in defence)
        if escapes or not (threat := by_roll[next_roll].threat_after(defence)):
            return Refutation(roll, defence, next_roll)
        model.must_break(next_roll, threat)
