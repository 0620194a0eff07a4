"""The questions to CP-SAT that explain an answer: which doors forbid a faster win, and what no best plan can avoid."""

from collections.abc import Collection

from solvers.core import cpsat
from solvers.mammoth.solve.cpsat.clauses import BoolLiteral, weighted
from solvers.mammoth.solve.cpsat.deck_by_graph import DeckByGraph
from solvers.mammoth.solve.cpsat.model import TUNING, HorizonModel, Query
from solvers.mammoth.solve.plan_moves import PlanMove
from solvers.mammoth.solve.solution import BudgetSpent, Solution, WinningPlan, replay


class WhyModel(HorizonModel):
    """Every question raises BudgetSpent when the time is up."""

    def blocking_doors(self) -> frozenset[int]:
        """Open exits that rule out a win in the last turn, even if all the others closed by themselves.

        No door can be left out of the set. There must be no such win.
        """
        query, rules = self._query_of_known_lines(), self._state.rules
        clauses, closed = query.clauses, self._turns[-1].after.closed
        # A door must really be closed only while its literal is assumed. Otherwise it counts for free.
        assumed = {room: clauses.new() for room in sorted(rules.exits - self._state.closed)}
        counted = [clauses.any_of(closed[room], ~literal) for room, literal in assumed.items()]
        clauses.at_most(weighted(counted, -1), self._state.doors_closed - rules.doors)
        core = self._core(query, assumed)
        assert core is not None, "a faster plan escaped the proof"
        for room in sorted(core, key=lambda room: self._state.mammoths[room - 1]):
            if room in core and (smaller := self._core(query, {r: assumed[r] for r in core - {room}})) is not None:
                core = smaller
        return frozenset(core)

    def _core(self, query: Query, assumed: dict[int, BoolLiteral]) -> set[int] | None:
        """Some of these rooms, whose assumptions leave no solution. None if there is a solution."""
        model = query.clauses.model
        model.clear_assumptions()
        model.proto.assumptions.extend(sorted(assumed.values()))
        outcome = cpsat.run(model, self._budget, workers=1, parameters=TUNING)
        if not outcome.proved:
            raise BudgetSpent
        if outcome.found:
            return None
        blamed = set(outcome.solver.sufficient_assumptions_for_infeasibility())
        return {room for room, literal in assumed.items() if literal in blamed}

    def equal_plan_without_one_of(
        self, best: Solution, moves: Collection[PlanMove], doors: Collection[int]
    ) -> WinningPlan | None:
        """A plan as good as the best that lacks one of these moves on the board, or leaves one of these doors open."""
        query = self._query_of_known_lines()
        made = [query.clauses.any_of(*self._turns[turn].literals_of(action)) for turn, action in moves]
        query.clauses.require(*(~lit for lit in made), *(~self._turns[-1].after.closed[room] for room in doors))
        return self._equal_plan(query, best)

    def equal_plan_without_research(self, best: Solution, move: PlanMove) -> WinningPlan | None:
        """The deck's classes do not tell which card was fetched, so each such move takes a question of its own."""
        return self._equal_plan(self._query_of_known_lines((move.turn, move.action.card)), best)

    def _equal_plan(self, query: Query, best: Solution) -> WinningPlan | None:
        self._require_win(query.clauses)
        escapes = (best.escaped or 0) - self._state.escaped
        query.clauses.at_most(weighted(self._escapes), escapes)
        query.clauses.at_most(weighted(self._moves(query)), best.moves)
        found: list[WinningPlan] = []
        self._solve(
            query, lambda values: found.append(replay(self._state, self._fixed_chance, self._line(query, values)))
        )
        return found[0] if found else None

    def _query_of_known_lines(self, unfetched: tuple[int, str] | None = None) -> Query:
        query = self._new_query(unfetched)
        self._require_known_last_turn(query)
        if isinstance(query.deck, DeckByGraph):
            query.deck.limit_removals(self._turns, self._most_removed)
        return query
