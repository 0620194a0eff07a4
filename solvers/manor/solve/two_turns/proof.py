"""The proof of a two-turn line: CP-SAT finds that no legal turn of the defender breaks every threat."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from solvers.core import cpsat
from solvers.manor.rules.board import squares_in
from solvers.manor.rules.question import Roll
from solvers.manor.solve.fast_moves import FastTurn
from solvers.manor.solve.two_turns.context import TrapSearchStopped, TwoTurnContext, TwoTurnRefutation
from solvers.manor.solve.two_turns.defence import DefenceProblem
from solvers.manor.solve.two_turns.replies import DefenderReplies, MoveSet
from solvers.manor.solve.two_turns.threats import Threat

if TYPE_CHECKING:
    from ortools.sat.python.cp_model import CpSolver, IntVar, LiteralT

# The model is a few hundred clauses that propagation all but settles, so preparing it costs more than it saves.
_PARAMETERS = {"cp_model_presolve": False, "linearization_level": 0, "cp_model_probing_level": 0, "symmetry_level": 0}


class DefenceModel:
    """A CP-SAT model whose solutions are replies that break every threat of one next roll.

    Equivalent moves share a literal.
    """

    def __init__(self, replies: DefenderReplies, threats: Mapping[Roll, Sequence[Threat]], exit_mask: int) -> None:
        from ortools.sat.python.cp_model import CpModel

        self.model, self._exit_mask = CpModel(), exit_mask
        self._next = {roll: self.model.new_bool_var(f"next {roll}") for roll in threats}
        self.model.add_exactly_one(self._next.values())
        permits: dict[MoveSet | None, list[MoveSet]] = defaultdict(list)
        for firsts, following in replies.after.items():
            for seconds in following:
                permits[seconds].append(firsts)
        reach = _reach([*replies.after, *filter(None, permits)])
        live = [(roll, threat) for roll in threats for threat in threats[roll] if _may_hold(threat, reach)]
        cuts = {start: _cuts(start, (threat for _, threat in live)) | {exit_mask} for start in reach}
        self._first = self._literals(replies.after, cuts)
        self._second = self._literals(filter(None, permits), cuts)
        if not replies.passes:
            self._choose_a_turn(permits)
        self._moves = [move for slot in (self._first, self._second) for kinds in slot.values() for move in kinds]
        self._made: dict[tuple[int, int], IntVar] = {}
        for roll, threat in live:
            self._must_break(roll, threat)

    def _literals(
        self, groups: Iterable[MoveSet], cuts: Mapping[int, set[int]]
    ) -> dict[tuple[int, int], list[tuple[MoveSet, IntVar]]]:
        """By start and steps. The moves of one literal are all inside, or all outside, each group and each cut."""
        masks = defaultdict(list)
        for start, steps, ends in groups:
            masks[start, steps].append(ends)
        return {
            (start, steps): [
                (MoveSet(start, steps, part), self.model.new_bool_var("")) for part in _parts(ends, cuts[start])
            ]
            for (start, steps), ends in masks.items()
        }

    def _choose_a_turn(self, permits: Mapping[MoveSet | None, list[MoveSet]]) -> None:
        opened = {
            firsts: self._any_of([literal for moves, literal in self._first[firsts[:2]] if moves.ends & firsts.ends])
            for firsts in dict.fromkeys(firsts for openers in permits.values() for firsts in openers)
        }
        allowed: dict[MoveSet, list[IntVar]] = defaultdict(list)
        for seconds, openers in permits.items():
            if seconds:
                either = self.model.new_bool_var("")
                self.model.add_bool_or([~either, *(opened[firsts] for firsts in openers)])
                for moves, _ in self._second[seconds[:2]]:
                    if moves.ends & seconds.ends:
                        allowed[moves].append(either)
        second = [move for kinds in self._second.values() for move in kinds]
        for moves, literal in second:
            self.model.add_bool_or([~literal, *allowed[moves]])
        whole = [opened[firsts] for firsts in permits.get(None, ())]
        self.model.add_exactly_one(literal for kinds in self._first.values() for _, literal in kinds)
        self.model.add_exactly_one([*(literal for _, literal in second), *whole])

    def _any_of(self, literals: Sequence[IntVar]) -> IntVar:
        """A literal that is true when one of these is. At most one of them may be true."""
        if len(literals) == 1:
            return literals[0]
        either = self.model.new_bool_var("")
        self.model.add_exactly_one([~either, *literals])
        return either

    def _moved(self, start: int, ends: int = -1) -> IntVar:
        if (start, ends) not in self._made:
            literals = [literal for moves, literal in self._moves if moves.start == start and moves.ends & ends]
            self._made[start, ends] = self._any_of(literals)
        return self._made[start, ends]

    def _must_break(self, next_roll: Roll, threat: Threat) -> None:
        squares, moved = threat.keep_free | self._exit_mask, {start for start, _ in threat.required_moves}
        ways: list[LiteralT] = [
            ~self._next[next_roll],
            *(self._moved(pawn) for pawn in squares_in(threat.unmoved)),
            *(literal for moves, literal in self._moves if moves.ends & squares and moves.start not in moved),
            *(~self._moved(pawn) for pawn in squares_in(threat.must_move)),
            *(~self._moved(start, 1 << end) for start, end in threat.required_moves),
        ]
        self.model.add_bool_or(ways)

    def chosen(self, solver: CpSolver) -> tuple[FastTurn, Roll]:
        made = (moves for moves, literal in self._moves if solver.boolean_value(literal))
        next_roll = next(roll for roll, literal in self._next.items() if solver.boolean_value(literal))
        return tuple((start, steps, ends.bit_length() - 1) for start, steps, ends in made), next_roll


def _reach(groups: Iterable[MoveSet]) -> dict[int, int]:
    reach: dict[int, int] = defaultdict(int)
    for start, _, ends in groups:
        reach[start] |= ends
    return reach


def _may_hold(threat: Threat, reach: Mapping[int, int]) -> bool:
    """Whether this roll allows the moves that a threat requires. It may have been found with another roll."""
    required_moves = all(reach.get(start, 0) >> end & 1 for start, end in threat.required_moves)
    return required_moves and all(pawn in reach for pawn in squares_in(threat.must_move))


def _cuts(start: int, threats: Iterable[Threat]) -> set[int]:
    """For each threat, the ends that matter to it when this pawn moves."""
    return {
        1 << dict(threat.required_moves)[start] if start in dict(threat.required_moves) else threat.keep_free
        for threat in threats
        if not threat.unmoved >> start & 1
    }


def _parts(masks: Sequence[int], cuts: Iterable[int]) -> list[int]:
    """Split the union of the masks into parts that each lie wholly inside or outside every mask and every cut."""
    whole = 0
    for mask in masks:
        whole |= mask
    parts = [whole]
    for cut in sorted({cut & whole for cut in (*masks, *cuts)} - {0, whole}):
        parts = [piece for part in parts for piece in (part & cut, part & ~cut) if piece]
    return parts


def counterexample(context: TwoTurnContext, problems: Sequence[DefenceProblem], roll: Roll) -> TwoTurnRefutation | None:
    """A defence with this roll, or None, which proves that there is none.

    When the model offers a turn that is illegal or that fails, the model is tightened and solved again.
    """
    if not cpsat.load(context.budget):
        raise TrapSearchStopped
    layout, by_roll = problems[0].layout, {problem.next_roll: problem for problem in problems}
    replies = DefenderReplies(context, layout, roll)
    while True:
        model = DefenceModel(replies, {problem.next_roll: problem.threats for problem in problems}, context.exit_mask)
        outcome = cpsat.run(model.model, context.budget, workers=1, parameters=_PARAMETERS)
        if outcome.status == "infeasible":
            return None
        if not outcome.found:
            raise TrapSearchStopped
        defence, next_roll = model.chosen(outcome.solver)
        if (after := context.generator.replayed(layout, roll, defence)) is None:
            replies.make_exact(defence[0])
        elif after.occupied & context.exit_mask or not by_roll[next_roll].threat_after(defence):
            return TwoTurnRefutation(roll, defence, next_roll)
