"""The Solve button: the search, its answer with a plan or slides, the facts behind it, and its follow-up question."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import Document
from tutor.core.actions import Select
from tutor.core.advice import FollowUp, Solver, SolveRequest, Why
from tutor.core.jobs import Callback
from tutor.core.session import Step
from tutor.core.translation import Translator
from tutor.ui.controller.board import SEARCH_SECONDS, BoardController
from tutor.ui.controller.plan import PlanFollower
from tutor.ui.controller.roles import Observer
from tutor.ui.controller.slides import SlideShow


class Solving(Observer):
    def __init__(self, board: BoardController, plans: PlanFollower, slides: SlideShow) -> None:
        self._board, self._plans, self._slides = board, plans, slides
        self.follow_up: FollowUp[Any, Any] | None = None  # the one that is on offer
        self.follow_up_values: Document = {}
        self.request_why: Callable[[], None] | None = None  # while the answer on the screen has facts to give
        self._has_told_why = False
        self._peeked_in: object = None  # the set-up of the game whose coming dice were used here
        board.observe(self)

    @property
    def _solver(self) -> Solver[Any, Any, Any]:
        return self._board.spec.solver.get()

    @property
    def is_why_shown(self) -> bool:
        return self._has_told_why and self._board.screen.notice.tone == "answer"

    def position_changed(self, added: Sequence[Step[Any]]) -> None:
        self.follow_up, self.follow_up_values, self.request_why = None, {}, None

    def selection_changed(self) -> None:
        board = self._board
        if self.follow_up and (moves := self.follow_up.trial_arguments(board.session.view, board.selection)):
            self._solve({**self.follow_up_values, **moves})

    def request(self) -> None:
        solver, session = self._solver, self._board.session
        # An undo marks a game as helped too, and is no consent to see all its dice.
        if solver.sees_coming_chance and self._peeked_in is not session.setup:
            self._board.ask("ask-peek", partial(self._solve, {}))
            return
        self.follow_up = solver.follow_up if solver.follow_up and solver.follow_up.is_offered(session.view) else None
        self._solve({})

    def request_follow_up(self, values: Document) -> None:
        self.follow_up_values = values
        self._solve(values)

    def begin_trial(self, values: Document) -> None:
        """Let the user answer the follow-up question with moves of their own."""
        if self.follow_up:
            self.follow_up_values = values
            self._board.search.drop()
            self._forget_answer()
            self._board.dispatch(Select(self.follow_up.trial_selection))

    def _forget_answer(self) -> None:
        self.request_why, self._has_told_why = None, False
        self._plans.drop()
        self._slides.offer()
        self._board.clear()

    def _solve(self, arguments: Document) -> None:
        board = self._board
        if board.session.actor is None:
            raise TutorError("game-over")
        if board.can_move:
            self._forget_answer()
            board.start_search(partial(self._search, SolveRequest.of(board.session, arguments)))

    def _search(self, request: SolveRequest[Any, Any], budget: Budget) -> Callback:
        def report(solution: Any) -> None:
            self._board.search.report(budget, partial(self._show_progress, request, solution))

        return partial(self._show_answer, request, self._solver.solve(request, budget, report))

    def _show_progress(self, request: SolveRequest[Any, Any], solution: Any) -> None:
        def text(translator: Translator) -> str:
            return translator("searching-so-far", text=self._solver.explain(request, solution, translator).text)

        self._note_help()
        self._board.say(text, "search", seconds=SEARCH_SECONDS)

    def _show_answer(self, request: SolveRequest[Any, Any], solution: Any) -> None:
        solver = self._solver
        self._note_help()
        if solver.has_why(solution):
            self.request_why = partial(self._board.start_search, partial(self._search_why, request, solution))
        self._plans.show(partial(solver.explain, request, solution), partial(solver.plan, request, solution), "answer")
        self._slides.offer(partial(solver.slides, request, solution))
        if not self._plans.plan:
            self._slides.show(0)

    def _search_why(self, request: SolveRequest[Any, Any], solution: Any, budget: Budget) -> Callback:
        return partial(self._show_why, self._solver.why(request, solution, budget))

    def _show_why(self, why: Why) -> None:
        def text(translator: Translator) -> str:
            return "\n".join(fact.text for fact in why.facts(translator)) or translator("why-nothing")

        self.request_why, self._has_told_why = None, True
        self._board.say(text, "answer")
        if why.slides(self._board.session.translator):
            self._slides.offer(why.slides)
            self._slides.show(0)

    def _note_help(self) -> None:
        if self._solver.sees_coming_chance:
            self._peeked_in = self._board.session.setup
            self._board.session.mark_helped()
