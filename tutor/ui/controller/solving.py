"""The Solve button: the search, its follow-up question, and stepping through the plan."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import Document
from tutor.core.actions import Select
from tutor.core.advice import Slide, Solver, SolveRequest
from tutor.core.jobs import Callback
from tutor.core.session import Step
from tutor.core.translation import Translator
from tutor.ui.controller.board import SEARCH_SECONDS, BoardController
from tutor.ui.controller.roles import Observer


class Solving(Observer):
    """`follow_up_values` reads the form of the follow-up question."""

    def __init__(self, board: BoardController, follow_up_values: Callable[[], Document] = dict) -> None:
        self._board = board
        self._follow_up_values = follow_up_values
        self._slides: Callable[[Translator], Sequence[Slide]] | None = None
        self._place = 0
        self.offers_follow_up = False
        board.observe(self)

    @property
    def _solver(self) -> Solver[Any, Any, Any]:
        return self._board.spec.solver.get()

    @property
    def _all_slides(self) -> Sequence[Slide]:
        return self._slides(self._board.session.translator) if self._slides else ()

    @property
    def shows_plan(self) -> bool:
        return any(self._board.slide is slide for slide in self._all_slides)

    def can_step(self, by: int) -> bool:
        return 0 <= self._place + by < len(self._all_slides)

    def position_changed(self, added: Sequence[Step[Any]]) -> None:
        self._slides, self.offers_follow_up = None, False

    def selection_changed(self) -> None:
        board = self._board
        follow_up = self._solver.follow_up if self.offers_follow_up else None
        if follow_up and (moves := follow_up.trial_arguments(board.session.view, board.selection)):
            self._solve({**self._follow_up_values(), **moves})

    def request(self) -> None:
        solver, session = self._solver, self._board.session
        if solver.sees_coming_chance and not session.helped:
            self._board.ask("ask-peek", partial(self._solve, {}))
            return
        self.offers_follow_up = solver.follow_up is not None and solver.follow_up.is_offered(session.view)
        self._solve({})

    def request_follow_up(self) -> None:
        self._solve(self._follow_up_values())

    def begin_trial(self) -> None:
        """Let the user answer the follow-up question with moves of their own."""
        if follow_up := self._solver.follow_up:
            self._board.search.drop()
            self._board.clear()
            self._board.dispatch(Select(follow_up.trial_selection))

    def step(self, by: int) -> None:
        if (slides := self._slides) and self.can_step(by):
            self._place = place = self._place + by
            self._board.show_slide(lambda translator: slides(translator)[place])

    def play_shown_moves(self) -> None:
        for move in slide.moves if (slide := self._board.slide) else ():
            self._board.session.play(move)

    def _solve(self, arguments: Document) -> None:
        board = self._board
        if board.session.actor is None:
            raise TutorError("game-over")
        if board.can_move:
            board.clear()
            board.start_search(partial(self._search, SolveRequest.of(board.session, arguments)))

    def _search(self, request: SolveRequest[Any, Any], budget: Budget) -> Callback:
        def report(solution: Any) -> None:
            self._board.search.report(budget, partial(self._show_progress, solution))

        return partial(self._show_answer, request, self._solver.solve(request, budget, report))

    def _show_progress(self, solution: Any) -> None:
        def text(translator: Translator) -> str:
            return translator("searching-so-far", text=self._solver.answer(solution, translator).text)

        self._note_help()
        self._board.say(text, "search", SEARCH_SECONDS)

    def _show_answer(self, request: SolveRequest[Any, Any], solution: Any) -> None:
        self._note_help()
        self._board.say(lambda translator: self._solver.answer(solution, translator).text, "answer")
        self._slides, self._place = cache(partial(self._solver.slides, request, solution)), 0
        self.step(0)

    def _note_help(self) -> None:
        if self._solver.sees_coming_chance:
            self._board.session.mark_helped()
