"""The Hint button: a search in the background, and then a hint in three steps."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from solvers.core.budget import Budget
from tutor.core.coach import Point
from tutor.core.jobs import Callback
from tutor.core.session import Step
from tutor.core.translation import Translator, message
from tutor.learn.analyses import Analyses
from tutor.learn.coaching.advisor import LAST_HINT_LEVEL, Advisor
from tutor.learn.coaching.contrast import Advice
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.plan import PlanFollower
from tutor.ui.controller.roles import Observer

FIRST_HINT_SECONDS = 0.1


class Hints(Observer):
    def __init__(self, board: BoardController, plans: PlanFollower) -> None:
        self._board, self._plans = board, plans
        self._advice: Advice | None = None
        self.idea = ""  # of the latest hint, which may still be on the screen as a plan
        self._level = 0
        self._budget: Budget | None = None
        board.observe(self)

    @property
    def has_more(self) -> bool:
        return 0 < self._level < LAST_HINT_LEVEL

    @property
    def is_whole(self) -> bool:
        """Whether the last step has been given, for this position."""
        return self._level == LAST_HINT_LEVEL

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
        if self._advice:
            self._show(self._advice, min(self._level + 1, LAST_HINT_LEVEL))
            return
        self._budget = Budget()
        board.say(message("thinking"))
        board.search.start(self._budget, partial(self._search, board.session.view, self._budget))

    def _search(self, view: Any, budget: Budget) -> Callback:
        """A quick hint comes first, and is then refined. Where the analysis is stored, the full one is as quick."""
        advisor, analyses = Advisor(self._board.spec, view), Analyses(self._board.spec, self._board.session)
        if analyses.has(view):
            return partial(self._show, self._worded(advisor, budget), 1)
        first = self._worded(advisor, Budget(FIRST_HINT_SECONDS))
        self._board.search.report(budget, partial(self._show, first, 1))
        refined = self._worded(advisor, budget)
        if not budget.cancelled:
            analyses.of(view)  # stores what the advisor has just had worked out, for the review
        if budget.cancelled or refined == first:  # shown again, it would be read out again
            return lambda: None
        return lambda: self._show(refined, self._level)

    def _worded(self, advisor: Advisor, budget: Budget) -> Advice:
        """Its words are found here, where they do not hold up the screen."""
        advice = advisor.advise(budget)
        advisor.points(advice, self._board.session.translator)
        return advice

    def _show(self, advice: Advice, level: int) -> None:
        """A forced or trivial decision goes straight to the last step."""
        board, advisor = self._board, Advisor(self._board.spec, self._board.session.view)

        def point(translator: Translator) -> Point:
            return advisor.points(advice, translator)[0]

        chief = point(board.session.translator)
        self._advice, self._level = advice, LAST_HINT_LEVEL if chief.is_plain else level
        self.idea = chief.idea if chief.is_specific and not chief.is_plain else ""
        explanation = partial(advisor.explain, advice, self._level)
        if self.is_whole:
            self._plans.show(explanation, partial(advisor.plan, advice), "hint", lambda each: point(each).overlay)
            return
        self._plans.drop()
        board.hide_slide()
        board.point_at(chief.keys if level > 1 else ())
        board.say(explanation, "hint")
