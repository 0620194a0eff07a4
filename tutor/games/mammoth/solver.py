"""Solve: the best door-closing plan for the coming dice, and its wording."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.mammoth.rules.fixed_chance import MammothChance, fixed_chance_of
from solvers.mammoth.rules.state import State
from solvers.mammoth.solve.solution import Solution
from solvers.mammoth.solve.solver import solve
from tutor.core.advice import Slide, Solver, SolveRequest
from tutor.core.results import Answer, Explanation, PlanStep
from tutor.core.translation import Translator
from tutor.games.mammoth import plan, wording

Request = SolveRequest[State, State]


class AnswerFacts(NamedTuple):
    """The figures in the text of an answer. Those of the plan mean nothing if there is none."""

    turns: int
    last: int  # the turn of the win
    earliest: int  # no win comes before this turn
    escaped: int
    moves: int
    lost: int  # 1 if the game was lost before the search


class SolvedPosition(NamedTuple):
    """A solution counts turns from its position, and the texts give them the numbers that the game does."""

    start: State
    fixed_chance: MammothChance
    solution: Solution

    @property
    def moves(self) -> list[plan.PlayedMove]:
        return list(plan.played_out(self.start, self.fixed_chance, self.solution.plan))

    @property
    def move_count(self) -> int:
        return sum(move != "end" for move in self.solution.plan)

    @property
    def facts(self) -> AnswerFacts:
        turns, first = self.solution.turns or 0, self.start.turn
        return AnswerFacts(
            turns=turns,
            last=first + turns - 1,
            earliest=first + self.solution.bound - 1,
            escaped=self.solution.escaped or 0,
            moves=self.move_count,
            lost=int(self.start.lost),
        )


class MammothSolver(Solver[State, State, SolvedPosition]):
    sees_coming_chance = True

    def solve(
        self, request: Request, budget: Budget, report: Callable[[SolvedPosition], None] | None
    ) -> SolvedPosition:
        start, fixed_chance = request.state, fixed_chance_of(request.start)

        def report_solution(solution: Solution) -> None:
            if report:
                report(SolvedPosition(start, fixed_chance, solution))

        return SolvedPosition(
            start, fixed_chance, solve(start, fixed_chance, budget, report_solution if report else None)
        )

    def answer(self, solved: SolvedPosition, translator: Translator) -> Answer:
        solution = solved.solution
        verdict = translator(f"mammoth-answer-{solution.status}", **solved.facts._asdict())
        lines = [" ".join([verdict, *_why_stopped(solution, translator), *_bound(solved, translator)])]
        for turn, moves in groupby(solved.moves, lambda played: played.before.turn):
            told = " → ".join(wording.instruction(played.before, played.move, translator) for played in moves)
            lines.append(translator("mammoth-answer-turn", turn=turn, moves=told))
        return Answer(
            question="door-closing-plan",
            engine=solution.engine,
            status=solution.status,
            turns=solution.turns,
            escaped=solution.escaped,
            moves=None if solution.turns is None else solved.move_count,
            plan=list(solution.plan),
            bound=solution.bound,
            stopped=solution.stopped,
            text="\n".join(lines),
        )

    def explain(self, request: Request, solved: SolvedPosition, translator: Translator) -> Explanation:
        solution = solved.solution
        why, bound = _why_stopped(solution, translator), _bound(solved, translator)
        verdict = translator(f"mammoth-answer-{solution.status}", **solved.facts._asdict())
        if not solution.plan:
            return Explanation(" ".join([verdict, *why]), " ".join(bound))
        point = translator(f"mammoth-plan-{solution.status}", **solved.facts._asdict())
        if solution.stopped == "text-cards":
            return Explanation(" ".join([point, *why]), verdict)
        return Explanation(point, " ".join([verdict, *why, *bound]))

    def plan(self, request: Request, solved: SolvedPosition, translator: Translator) -> Sequence[PlanStep]:
        return plan.steps(solved.moves, solved.fixed_chance, translator)

    def slides(self, request: Request, solved: SolvedPosition, translator: Translator) -> Sequence[Slide]:
        return plan.slides(solved.moves, solved.fixed_chance, translator)


def _why_stopped(solution: Solution, translator: Translator) -> list[str]:
    is_open = solution.status in ("feasible", "unknown")
    return [translator(f"stopped-{solution.stopped}")] if is_open and solution.stopped else []


def _bound(solved: SolvedPosition, translator: Translator) -> list[str]:
    is_told = solved.solution.status in ("feasible", "unknown") and solved.solution.bound > 1
    return [translator("mammoth-answer-bound", **solved.facts._asdict())] if is_told else []
