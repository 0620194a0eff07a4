"""The manor's `Solver`: it puts the user's question to the trap solver, and offers the follow-up about later turns."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations_with_replacement
from typing import Annotated

from pydantic import Field

from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.game import Document
from solvers.core.schema import Word, validate
from solvers.manor.rules import notation, turn
from solvers.manor.rules.notation import Move
from solvers.manor.rules.pieces import PAWNS
from solvers.manor.rules.question import QuestionKeys, question_from
from solvers.manor.rules.state import Phase, State, View
from solvers.manor.solve.solution import Solution
from solvers.manor.solve.solver import solve
from solvers.manor.solve.why import reasons_for
from tutor.core.advice import FollowUp, Slide, Solver, SolveRequest, Why
from tutor.core.options import Option
from tutor.core.results import Answer, Explanation, PlanStep
from tutor.core.translation import Translator
from tutor.games.manor import answers, explanations, slides, why, wording
from tutor.games.manor.answers import TrapAnswer
from tutor.games.manor.selection import ManorSelection

_LATER_ROLLS = ("any", *map(list, combinations_with_replacement(range(1, 7), 2)))
_TARGETS = (None, *([pawn] for pawn in PAWNS))


class _Asked(QuestionKeys):
    first_turn: Annotated[list[Word], Field(max_length=4)] | None = None


def _roll_name(roll: list[int] | str, translator: Translator) -> str:
    return translator(f"manor-{roll}-roll") if isinstance(roll, str) else wording.roll_text(tuple(roll))


def _can_look_ahead(view: View) -> bool:
    public = view.public
    has_a_goal = bool(view.hand) or public.placement.portrait in view.mine
    return has_a_goal and public.phase is Phase.MOVE and public.has_another_turn and turn.can_move(public)


def _finished_trial(view: View, selection: ManorSelection) -> Document | None:
    public = selection.shown(view).public
    is_over = not turn.can_move(public) or public.board.door in public.placement.squares
    return {"first_turn": selection.trial} if selection.trial and is_over else None


LATER_TURNS_QUESTION = FollowUp(
    options=(
        Option("goal", "choice", "trap", ("trap", "door"), lambda goal, translator: translator(f"manor-goal-{goal}")),
        Option("defender_roll", "choice", "any", _LATER_ROLLS, _roll_name),
        Option("next_roll", "choice", "any", _LATER_ROLLS, _roll_name),
        Option("targets", "pieces", None, _TARGETS, lambda _, translator: translator("manor-all-targets")),
        Option("second_defender_roll", "choice", "any", _LATER_ROLLS, _roll_name),
        Option("third_roll", "choice", "none", ("none", *_LATER_ROLLS), _roll_name),
    ),
    is_offered=_can_look_ahead,
    trial_selection=ManorSelection(trial=()),
    trial_arguments=_finished_trial,
)


class ManorSolver(Solver[State, View, TrapAnswer]):
    follow_up = LATER_TURNS_QUESTION

    def solve(
        self, request: SolveRequest[State, View], budget: Budget, report: Callable[[TrapAnswer], None] | None
    ) -> TrapAnswer:
        view, asked = request.view, validate(_Asked, request.arguments)
        changes = asked.model_dump(exclude={"first_turn"}, exclude_none=True)
        question = question_from(question_of_position(request).model_copy(update=changes), view)
        typed = (notation.parse(view.public.board, move) for move in asked.first_turn or ())
        first_turn = _with_steps(view, [move for move in typed if move.verb != "pass"])
        own_try = bool(first_turn)

        def progress(solution: Solution) -> None:
            if report:
                report(TrapAnswer(view, solution, own_try, question))

        question = question._replace(two_turns=question.two_turns or own_try)
        return TrapAnswer(view, solve(view, question, budget, progress, first_turn), own_try, question)

    def answer(self, solution: TrapAnswer, translator: Translator) -> Answer:
        return answers.answer(solution, translator)

    def explain(self, request: SolveRequest[State, View], solution: TrapAnswer, translator: Translator) -> Explanation:
        return explanations.explain(solution, translator)

    def plan(
        self, request: SolveRequest[State, View], solution: TrapAnswer, translator: Translator
    ) -> Sequence[PlanStep]:
        return explanations.plan(solution, translator)

    def slides(
        self, request: SolveRequest[State, View], solution: TrapAnswer, translator: Translator
    ) -> Sequence[Slide]:
        return slides.slides(solution.view, solution.solution, solution.question.goal, translator)

    def has_why(self, solution: TrapAnswer) -> bool:
        return bool(solution.solution.turns or solution.solution.later or solution.solution.by_roll)

    def why(self, request: SolveRequest[State, View], solution: TrapAnswer, budget: Budget) -> Why:
        reasons = reasons_for(solution.view, solution.question, solution.solution, budget)
        return Why(partial(why.facts, solution, reasons), partial(why.pictures, solution, reasons))


def question_of_position(request: SolveRequest[State, View]) -> QuestionKeys:
    """A position's own question holds for the turn that it was asked in."""
    start = request.start
    same_turn = start.state.public.turn == request.view.public.turn
    return start.question if same_turn and isinstance(start.question, QuestionKeys) else QuestionKeys()


def _with_steps(view: View, moves: Sequence[Move]) -> list[Move]:
    public, complete = view.public, []
    for move in moves:
        if move.verb != "move":
            raise BadInput("manor-turn-unfinished")
        complete.append(turn.with_steps(public, move))
        public = turn.after_pawn_move(public, complete[-1])
    return complete


SOLVER = ManorSolver()
