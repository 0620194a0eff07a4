"""The Hint button: a search in the background, and then a hint in three steps. The game's advisor words it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from solvers.core.budget import Budget
from tutor.core.advice import LAST_HINT_LEVEL
from tutor.core.jobs import Callback
from tutor.core.session import Step
from tutor.core.translation import message
from tutor.learn.analyses import Analyses
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.plan import PlanFollower
from tutor.ui.controller.roles import Observer

FIRST_HINT_SECONDS = 0.1


class Hints(Observer):
    def __init__(self, board: BoardController, plans: PlanFollower) -> None:
        self._board, self._plans = board, plans
        self._advice: Any = None
        self._level = 0
        self._budget: Budget | None = None
        board.observe(self)

    @property
    def has_more(self) -> bool:
        return 0 < self._level < LAST_HINT_LEVEL

    @property
    def is_waiting(self) -> bool:
        """Whether the user waits for a search. One that only improves the hint on the screen does not count."""
        search = self._board.search
        return search.busy and not (search.budget is self._budget and self._level)

    def position_changed(self, added: Sequence[Step[Any]]) -> None:
        self._advice, self._level = None, 0

    def request(self) -> None:
        board = self._board
        if not board.can_move or self.is_waiting:
            return
        board.answer()
        if self._level:
            self._show(self._advice, min(self._level + 1, LAST_HINT_LEVEL))
            return
        self._budget = Budget()
        board.say(message("thinking"))
        board.search.start(self._budget, partial(self._search, board.session.view, self._budget))

    def _search(self, view: Any, budget: Budget) -> Callback:
        """A quick hint comes first, and is then refined. Where the analysis is stored, the full one is as quick."""
        spec, advisor = self._board.spec, self._board.spec.advisor.get()
        analyses = Analyses(spec, self._board.session) if spec.evaluator else None
        if analyses and analyses.has(view):
            return partial(self._show, advisor.advise(view, budget), 1)
        first = advisor.advise(view, Budget(FIRST_HINT_SECONDS))
        self._board.search.report(budget, partial(self._show, first, 1))
        refined = advisor.advise(view, budget)
        if analyses and not budget.cancelled:
            analyses.of(view)  # stores what the advisor has just had worked out, for the review
        if budget.cancelled or refined == first:  # shown again, it would be read out again
            return lambda: None
        return lambda: self._show(refined, self._level)

    def _show(self, advice: Any, level: int) -> None:
        self._advice, self._level = advice, level
        board, advisor, view = self._board, self._board.spec.advisor.get(), self._board.session.view
        explanation = partial(advisor.explain, view, advice, level)
        if level == LAST_HINT_LEVEL:
            self._plans.show(explanation, partial(advisor.plan, view, advice), "hint")
            return
        self._plans.drop()
        board.hide_slide()
        board.point_at(advisor.hint(view, advice, level, board.session.translator)[1])
        board.say(explanation, "hint")
