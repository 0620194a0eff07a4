"""The proof of a two-turn line: CP-SAT finds that no legal turn of the defender breaks every threat."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from solvers.core import cpsat
from solvers.manor.board import squares_in
from solvers.manor.question import Roll
from solvers.manor.traps.defence import Siege
from solvers.manor.traps.duel import Duel, Refutation, Stopped
from solvers.manor.traps.moves import Turn
from solvers.manor.traps.replies import Moves, Replies
from solvers.manor.traps.threats import Threat

if TYPE_CHECKING:
    from ortools.sat.python.cp_model import CpSolver, IntVar, LiteralT

# The model is a few hundred clauses that propagation all but settles, so preparing it costs more than it saves.
_PARAMETERS = {"cp_model_presolve": False, "linearization_level": 0, "cp_model_probing_level": 0, "symmetry_level": 0}


class DefenceModel:
    """A solution is a reply that breaks every threat of one next roll. Equivalent moves share a literal."""

    def __init__(self, replies: Replies, threats: Mapping[Roll, Sequence[Threat]], way_out: int) -> None:
        from ortools.sat.python.cp_model import CpModel

        self.model, self._way_out = CpModel(), way_out
        self._next = {roll: self.model.new_bool_var(f"next {roll}") for roll in threats}
        self.model.add_exactly_one(self._next.values())
        permits: dict[Moves | None, list[Moves]] = defaultdict(list)
        for firsts, following in replies.after.items():
            for seconds in following:
                permits[seconds].append(firsts)
        reach = _reach([*replies.after, *filter(None, permits)])
        live = [(roll, threat) for roll in threats for threat in threats[roll] if _may_hold(threat, reach)]
        cuts = {start: _cuts(start, (threat for _, threat in live)) | {way_out} for start in reach}
        self._first = self._literals(replies.after, cuts)
        self._second = self._literals(filter(None, permits), cuts)
        if not replies.passes:
            self._choose_a_turn(permits)
        self._moves = [move for slot in (self._first, self._second) for kinds in slot.values() for move in kinds]
        self._made: dict[tuple[int, int], IntVar] = {}
        for roll, threat in live:
            self._must_break(roll, threat)

    def _literals(
        self, groups: Iterable[Moves], cuts: Mapping[int, set[int]]
    ) -> dict[tuple[int, int], list[tuple[Moves, IntVar]]]:
        """By start and steps. The moves of one literal are all inside, or all outside, each group and each cut."""
        masks = defaultdict(list)
        for start, steps, ends in groups:
            masks[start, steps].append(ends)
        return {
            (start, steps): [
                (Moves(start, steps, part), self.model.new_bool_var("")) for part in _parts(ends, cuts[start])
            ]
            for (start, steps), ends in masks.items()
        }

    def _choose_a_turn(self, permits: Mapping[Moves | None, list[Moves]]) -> None:
        opened = {
            firsts: self._any_of([literal for moves, literal in self._first[firsts[:2]] if moves.ends & firsts.ends])
            for firsts in dict.fromkeys(firsts for openers in permits.values() for firsts in openers)
        }
        allowed: dict[Moves, list[IntVar]] = defaultdict(list)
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
        """For literals of which at most one is true."""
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
        squares, moved = threat.clear | self._way_out, {start for start, _ in threat.shifts}
        ways: list[LiteralT] = [
            ~self._next[next_roll],
            *(self._moved(pawn) for pawn in squares_in(threat.still)),
            *(literal for moves, literal in self._moves if moves.ends & squares and moves.start not in moved),
            *(~self._moved(pawn) for pawn in squares_in(threat.gone)),
            *(~self._moved(start, 1 << end) for start, end in threat.shifts),
        ]
        self.model.add_bool_or(ways)

    def chosen(self, solver: CpSolver) -> tuple[Turn, Roll]:
        made = (moves for moves, literal in self._moves if solver.boolean_value(literal))
        next_roll = next(roll for roll, literal in self._next.items() if solver.boolean_value(literal))
        return tuple((start, steps, ends.bit_length() - 1) for start, steps, ends in made), next_roll


def _reach(groups: Iterable[Moves]) -> dict[int, int]:
    reach: dict[int, int] = defaultdict(int)
    for start, _, ends in groups:
        reach[start] |= ends
    return reach


def _may_hold(threat: Threat, reach: Mapping[int, int]) -> bool:
    """A threat may rest on moves of another roll."""
    shifts = all(reach.get(start, 0) >> end & 1 for start, end in threat.shifts)
    return shifts and all(pawn in reach for pawn in squares_in(threat.gone))


def _cuts(start: int, threats: Iterable[Threat]) -> set[int]:
    """For each threat, the ends that matter to it when this pawn moves."""
    return {
        1 << dict(threat.shifts)[start] if start in dict(threat.shifts) else threat.clear
        for threat in threats
        if not threat.still >> start & 1
    }


def _parts(masks: Sequence[int], cuts: Iterable[int]) -> list[int]:
    whole = 0
    for mask in masks:
        whole |= mask
    parts = [whole]
    for cut in sorted({cut & whole for cut in (*masks, *cuts)} - {0, whole}):
        parts = [piece for part in parts for piece in (part & cut, part & ~cut) if piece]
    return parts


def counterexample(duel: Duel, sieges: Sequence[Siege], roll: Roll) -> Refutation | None:
    """None is the proof that this roll has no defence. A turn that only seems to defend tightens the model."""
    if not cpsat.load(duel.budget):
        raise Stopped
    layout, by_roll = sieges[0].layout, {siege.next_roll: siege for siege in sieges}
    replies = Replies(duel, layout, roll)
    while True:
        model = DefenceModel(replies, {siege.next_roll: siege.threats for siege in sieges}, duel.exit)
        outcome = cpsat.run(model.model, duel.budget, workers=1, parameters=_PARAMETERS)
        if outcome.status == "infeasible":
            return None
        if not outcome.found:
            raise Stopped
        defence, next_roll = model.chosen(outcome.solver)
        if (after := duel.mover.replayed(layout, roll, defence)) is None:
            replies.sharpen(defence[0])
        elif after.occupied & duel.exit or not by_roll[next_roll].threat_after(defence):
            return Refutation(roll, defence, next_roll)
