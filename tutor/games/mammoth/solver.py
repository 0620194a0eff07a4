"""Solve: the best door-closing plan for the coming dice, and its wording."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Annotated, NamedTuple

from pydantic import Field

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.schema import FileModel, Word, validate
from solvers.mammoth.rules.fixed_chance import MammothChance, fixed_chance_of
from solvers.mammoth.rules.state import Phase, State
from solvers.mammoth.solve.own_turn import OwnTurn, after_own_turn, cost_of, play_own_turn
from solvers.mammoth.solve.solution import Solution
from solvers.mammoth.solve.solver import solve
from solvers.mammoth.solve.why import proved_facts
from tutor.core.advice import Slide, Solver, SolveRequest, Why
from tutor.core.results import Answer, Explanation, Fact, PlanStep
from tutor.core.translation import Translator
from tutor.games.mammoth import plan, why, wording

Request = SolveRequest[State, State]


class _Asked(FileModel):
    first_turn: Annotated[list[Word], Field(max_length=100)] | None = None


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
    best: Solution | None = None  # of all plans, if `solution` had to begin with the player's own moves

    @property
    def moves(self) -> list[plan.PlayedMove]:
        return list(plan.played_out(self.start, self.fixed_chance, self.solution.plan))

    @property
    def facts(self) -> AnswerFacts:
        turns, first = self.solution.turns or 0, self.start.turn
        return AnswerFacts(
            turns=turns,
            last=first + turns - 1,
            earliest=first + self.solution.bound - 1,
            escaped=self.solution.escaped or 0,
            moves=self.solution.moves,
            lost=int(self.start.lost),
        )


class MammothSolver(Solver[State, State, SolvedPosition]):
    sees_coming_chance = True

    def solve(
        self, request: Request, budget: Budget, report: Callable[[SolvedPosition], None] | None
    ) -> SolvedPosition:
        start, fixed_chance = request.state, fixed_chance_of(request.start)
        if first_turn := validate(_Asked, request.arguments).first_turn:
            own = play_own_turn(start, fixed_chance, first_turn)
            rest = solve(own.after, fixed_chance, budget) if own.after else Solution("unknown", stopped="dice")
            return SolvedPosition(start, fixed_chance, after_own_turn(own, rest), solve(start, fixed_chance, budget))

        def report_solution(solution: Solution) -> None:
            if report:
                report(SolvedPosition(start, fixed_chance, solution))

        return SolvedPosition(
            start, fixed_chance, solve(start, fixed_chance, budget, report_solution if report else None)
        )

    def answer(self, solved: SolvedPosition, translator: Translator) -> Answer:
        solution = solved.solution
        verdict = translator(f"{_prefix(solved)}-{solution.status}", **solved.facts._asdict())
        lines = [fact.text for fact in _first_turn_cost(solved, translator)]
        lines.append(" ".join([verdict, *_why_stopped(solution, translator), *_bound(solved, translator)]))
        cost = solved.best and cost_of(solution, solved.best)
        for turn, moves in groupby(solved.moves, lambda played: played.before.turn):
            told = " → ".join(wording.instruction(played.before, played.move, translator) for played in moves)
            lines.append(translator("mammoth-answer-turn", turn=turn, moves=told))
        return Answer(
            question="door-closing-plan",
            engine=solution.engine,
            status=solution.status,
            turns=solution.turns,
            escaped=solution.escaped,
            moves=None if solution.turns is None else solution.moves,
            cost=cost and cost._asdict(),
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
        if solution.stopped in ("text-cards", "no-or-tools"):
            return Explanation(" ".join([point, *why]), verdict)
        return Explanation(point, " ".join([verdict, *why, *bound]))

    def plan(self, request: Request, solved: SolvedPosition, translator: Translator) -> Sequence[PlanStep]:
        return plan.steps(solved.moves, solved.fixed_chance, translator)

    def slides(self, request: Request, solved: SolvedPosition, translator: Translator) -> Sequence[Slide]:
        return plan.slides(solved.moves, solved.fixed_chance, translator)

    def has_why(self, solved: SolvedPosition) -> bool:
        return not solved.start.over and (solved.solution.bound > 1 or solved.solution.status == "optimal")

    def why(self, request: Request, solved: SolvedPosition, budget: Budget) -> Why:
        """The facts are about all plans, even if the answer had to begin with the player's own moves."""
        start, fixed_chance = solved.start, solved.fixed_chance
        played = _last_turn_played(request, fixed_chance) if self.sees_coming_chance and not solved.best else None
        could_have = played and solve(played.before, fixed_chance, budget)
        proved = list(proved_facts(start, fixed_chance, solved.best or solved.solution, budget))

        def facts(translator: Translator) -> list[Fact]:
            found = _first_turn_cost(solved, translator)
            if played and could_have:
                own = after_own_turn(played, solved.solution)
                found += filter(None, [why.cost_fact("played-turn", played.before, own, could_have, translator)])
            return found + [fact for each in proved for fact in why.worded(start, each, translator)]

        return Why(facts)


def _last_turn_played(request: Request, fixed_chance: MammothChance) -> OwnTurn | None:
    """The player's moves in this turn, or in the one before if they have made none yet."""
    own = [step for step in request.steps if step.before.phase is Phase.ACT]
    last = [step for step in own if step.before.turn == own[-1].before.turn]
    if not last:
        return None
    try:
        played = play_own_turn(last[0].before, fixed_chance, [step.move for step in last])
    except TutorError:
        return None
    # A copy with a new seed played that turn with other dice and cards.
    return played if played.after == request.state else None


def _first_turn_cost(solved: SolvedPosition, translator: Translator) -> list[Fact]:
    fact = solved.best and why.cost_fact("first-turn", solved.start, solved.solution, solved.best, translator)
    return [fact] if fact else []


def _prefix(solved: SolvedPosition) -> str:
    return "mammoth-own" if solved.best else "mammoth-answer"


def _why_stopped(solution: Solution, translator: Translator) -> list[str]:
    is_open = solution.status in ("feasible", "unknown")
    return [translator(f"stopped-{solution.stopped}")] if is_open and solution.stopped else []


def _bound(solved: SolvedPosition, translator: Translator) -> list[str]:
    is_told = solved.solution.status in ("feasible", "unknown") and solved.solution.bound > 1
    return [translator(f"{_prefix(solved)}-bound", **solved.facts._asdict())] if is_told else []
