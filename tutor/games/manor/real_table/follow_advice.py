"""Advice in a followed game. It is the game's own, but only when the user has a decision to make."""

from collections.abc import Callable, Sequence

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import StartingPoint
from solvers.manor.editing.followed_game import FOLLOWED_GAME
from solvers.manor.editing.following import FollowedState
from solvers.manor.rules.dealing import undealt_state
from solvers.manor.rules.state import State, View
from tutor.core.advice import FollowUp, Slide, Solution, Solver, SolveRequest, Why
from tutor.core.results import Answer, Explanation, PlanStep
from tutor.core.translation import Translator

_Request = SolveRequest[FollowedState, FollowedState]


class FollowSolver(Solver[FollowedState, FollowedState, Solution]):
    def __init__(self, base: Solver[State, View, Solution]) -> None:
        self._base = base
        if question := base.follow_up:
            self.follow_up = FollowUp(
                question.options,
                lambda state: state.deciding and question.is_offered(state.view),
                question.trial_selection,
                lambda state, selection: question.trial_arguments(state.view, selection),
            )

    def solve(self, request: _Request, budget: Budget, report: Callable[[Solution], None] | None) -> Solution:
        return self._base.solve(_base_request(request), budget, report)

    def answer(self, solution: Solution, translator: Translator) -> Answer:
        return self._base.answer(solution, translator)

    def explain(self, request: _Request, solution: Solution, translator: Translator) -> Explanation:
        return self._base.explain(_base_request(request), solution, translator)

    def plan(self, request: _Request, solution: Solution, translator: Translator) -> Sequence[PlanStep]:
        return self._base.plan(_base_request(request), solution, translator)

    def slides(self, request: _Request, solution: Solution, translator: Translator) -> Sequence[Slide]:
        return self._base.slides(_base_request(request), solution, translator)

    def has_why(self, solution: Solution) -> bool:
        return self._base.has_why(solution)

    def why(self, request: _Request, solution: Solution, budget: Budget) -> Why:
        return self._base.why(_base_request(request), solution, budget)


def deciding_view(state: FollowedState) -> View:
    """The user's view, at a decision of their own or at the end."""
    return state.view if FOLLOWED_GAME.actor(state) is None else _own_decision(state)


def _own_decision(state: FollowedState) -> View:
    if not state.deciding:
        raise TutorError("companion-dice-first" if state.own_turn else "manor-follow-not-your-turn")
    return state.view


def _base_request(request: _Request) -> SolveRequest[State, View]:
    view = _own_decision(request.view)
    state = undealt_state(view)
    return SolveRequest(view, state, StartingPoint(state), request.arguments)
