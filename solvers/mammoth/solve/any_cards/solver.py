"""Solve for any card set: narrow searches for a first plan, then a search of every line, one turn longer each time."""

from collections.abc import Callable
from dataclasses import replace

from solvers.core.budget import Budget
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.state import Card, State
from solvers.mammoth.solve.any_cards.board import BoardRules
from solvers.mammoth.solve.any_cards.decks import Decks
from solvers.mammoth.solve.any_cards.search import ESCAPE_COST, LineSearch
from solvers.mammoth.solve.solution import (
    BudgetSpent,
    Solution,
    StopReason,
    WinningPlan,
    check_budget,
    replay,
    turns_left,
)

ENGINE = "exhaustive-search"
MOST_WORK = 3_000_000
"""Entries in the tables of one search, which bounds its memory."""

_WIDTHS = (8, 64)
_LAST_WIDTH = 512  # tried when a proof is out of reach


class _TooLarge(Exception):
    """One search has done more than MOST_WORK."""


def solve_any_cards(
    state: State, fixed_chance: MammothChance, budget: Budget, report: Callable[[Solution], None] | None = None
) -> Solution:
    """The best plan, from a position where the player is to act. It plays no plain-text card.

    If one of those can come to hand, it might do better than any plan, so nothing is called proved.
    """
    return _Solver(state, fixed_chance, budget, report).run()


def text_cards_in_play(state: State) -> list[Card]:
    """The plain-text cards that are in the deck, or that it can fetch from the lab."""
    owned = state.hand + state.draw + state.discard
    can_fetch = any(state.rules.card[card].fetches for card in owned)
    return [card for card in state.rules.cards if card.is_by_hand and card.id in owned + state.lab * can_fetch]


class _Solver:
    def __init__(
        self, state: State, fixed_chance: MammothChance, budget: Budget, report: Callable[[Solution], None] | None
    ) -> None:
        self._state, self._fixed_chance, self._budget, self._report = state, fixed_chance, budget, report
        self._work, self._bound = 0, 1
        self._best: WinningPlan | None = None

    def run(self) -> Solution:
        try:
            try:
                for width in _WIDTHS:
                    self._search(self._best.turns if self._best else turns_left(self._state), width)
                return self._marked(self._prove())
            except _TooLarge:
                pass  # the search's tables are freed only once the exception is
            self._search(self._best.turns if self._best else turns_left(self._state), _LAST_WIDTH)
        except BudgetSpent:
            return self._marked(self._so_far("cancelled" if self._budget.cancelled else "time"))
        except _TooLarge:
            pass
        return self._marked(self._so_far("size"))

    def _prove(self) -> Solution:
        unknown = None
        for turns in range(1, turns_left(self._state) + 1):
            search = self._search(turns)
            unknown = unknown or search.first_unknown
            if (best := self._best) and best.turns == turns:
                if unknown and unknown <= (turns, _cost(best)):
                    return self._so_far("dice")
                return Solution("optimal", best.turns, best.escaped, best.plan, best.turns)
            if not unknown:
                self._bound = turns + 1
                self._report_progress()
            if not search.was_pruned:
                break
        return self._so_far("dice") if unknown else Solution("impossible", bound=turns_left(self._state) + 1)

    def _search(self, turns: int, width: int | None = None) -> LineSearch:
        state, fixed_chance, best, self._work = self._state, self._fixed_chance, self._best, 0
        board, decks = BoardRules(state.rules, self._spend), Decks(state, fixed_chance, self._spend)
        search = LineSearch(state, fixed_chance, board, decks, self._spend, width)
        search.run(turns, _cost(best) + 1 if best and best.turns == turns and not width else None)
        if search.win:
            win = replay(state, fixed_chance, search.win.all_moves())
            if not best or win[:3] < best[:3]:
                self._best = win
                self._report_progress()
        return search

    def _spend(self, work: int) -> None:
        before, self._work = self._work, self._work + work
        if before >> 8 != self._work >> 8 or not before:
            check_budget(self._budget)
            if self._work > MOST_WORK:
                raise _TooLarge

    def _report_progress(self) -> None:
        if self._report:
            self._report(self._marked(self._so_far(None)))

    def _so_far(self, stopped: StopReason | None) -> Solution:
        if not self._best:
            return Solution("unknown", bound=self._bound, stopped=stopped)
        return Solution("feasible", self._best.turns, self._best.escaped, self._best.plan, self._bound, stopped)

    def _marked(self, solution: Solution) -> Solution:
        if text_cards_in_play(self._state):
            stopped = "text-cards" if solution.status in ("optimal", "impossible") else solution.stopped
            solution = replace(self._so_far(stopped), bound=1)
        return replace(solution, engine=ENGINE)


def _cost(plan: WinningPlan) -> int:
    return plan.escaped * ESCAPE_COST + plan.moves
