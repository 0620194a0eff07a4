"""Solve: the best door-closing plan for the coming dice, and its wording."""

from collections.abc import Callable, Sequence

from solvers.core.budget import Budget
from solvers.mammoth.rules.fixed_chance import fixed_chance_of
from solvers.mammoth.rules.state import State
from solvers.mammoth.solve.solution import Solution
from solvers.mammoth.solve.solver import solve
from tutor.core.advice import Slide, Solver, SolveRequest
from tutor.core.results import Answer
from tutor.core.translation import Translator
from tutor.games.mammoth import plan


class MammothSolver(Solver[State, State, Solution]):
    sees_coming_chance = True

    def solve(
        self, request: SolveRequest[State, State], budget: Budget, report: Callable[[Solution], None] | None
    ) -> Solution:
        return solve(request.state, fixed_chance_of(request.start), budget, report)

    def answer(self, solution: Solution, translator: Translator) -> Answer:
        moves = sum(move != "end" for move in solution.plan)
        facts = {"turns": solution.turns or 0, "escaped": solution.escaped or 0, "moves": moves}
        lines = [translator(f"mammoth-answer-{solution.status}", **facts)]
        if solution.status in ("feasible", "unknown"):
            why = [translator(f"stopped-{solution.stopped}")] if solution.stopped else []
            bound = [translator("mammoth-answer-bound", bound=solution.bound)] if solution.bound > 1 else []
            lines = [" ".join(why + lines + bound)]
        if solution.plan:
            lines.append(translator("mammoth-answer-plan", plan=_by_turn(solution.plan)))
        return Answer(
            question="door-closing-plan",
            engine=solution.engine,
            status=solution.status,
            turns=solution.turns,
            escaped=solution.escaped,
            moves=None if solution.turns is None else moves,
            plan=list(solution.plan),
            bound=solution.bound,
            stopped=solution.stopped,
            text="\n".join(lines),
        )

    def slides(
        self, request: SolveRequest[State, State], solution: Solution, translator: Translator
    ) -> Sequence[Slide]:
        return plan.slides(request.state, fixed_chance_of(request.start), solution.plan, translator)


def _by_turn(plan: Sequence[str]) -> str:
    return ", ".join(plan).replace("end, ", "end | ")
