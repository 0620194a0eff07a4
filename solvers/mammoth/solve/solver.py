"""The solver: a beam search for a first plan, an exhaustive search for the best, then CP-SAT's proof.

Where the exhaustive search finishes, it has proved the fewest moves, and CP-SAT proves only the turns and the escapes.
A card set that CP-SAT's model cannot take goes to `any_cards` instead. Where OR-Tools is not installed, the
exhaustive searches prove what they can by themselves.
"""

from collections.abc import Callable
from dataclasses import replace

from solvers.core import cpsat
from solvers.core.budget import Budget
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.state import State
from solvers.mammoth.solve import beam
from solvers.mammoth.solve.any_cards.solver import ENGINE, solve_any_cards
from solvers.mammoth.solve.cpsat.model import HorizonModel, deck_graph, is_hopeless
from solvers.mammoth.solve.exhaustive.search import can_search, exhaustive_search
from solvers.mammoth.solve.solution import BudgetSpent, Solution, StopReason, WinningPlan, refuse_overfull, turns_left

_WIDTHS = (2, 8, 32, 128, 512)
_EAGER_WIDTH = 32  # tried before any proof, if narrower beams find no plan
_LONG_GAME = 20  # turns with no win, after which all the rest are tried at once
_BEAM_SHARE = 0.05  # of the time so far; the next beam takes about four times as long as all before it


def solve(
    state: State,
    fixed_chance: MammothChance,
    budget: Budget,
    report: Callable[[Solution], None] | None = None,
    *,
    search_first: bool = True,
) -> Solution:
    """The best plan: fewest turns, then escapes, then moves.

    `report` hears of each better plan or bound, possibly on another thread. Without `search_first`, CP-SAT works alone.
    """
    refuse_overfull(state)
    start = fixed_chance.advance(state)
    if start is None:
        return Solution("unknown", stopped="dice")
    if start.won:
        return Solution("optimal", 0, start.escaped, bound=0, engine="rules")
    if start.lost:
        return Solution("impossible", bound=max(turns_left(start), 0) + 1, engine="rules")
    if start.by_hand:
        raise referee.unfinished_card(start)
    if not start.rules.has_simple_cards:
        return solve_any_cards(start, fixed_chance, budget, report)
    return _PlanSearch(start, fixed_chance, budget, report, _WIDTHS if search_first else ()).run()


class _PlanSearch:
    def __init__(
        self,
        state: State,
        fixed_chance: MammothChance,
        budget: Budget,
        report: Callable[[Solution], None] | None,
        widths: tuple[int, ...],
    ) -> None:
        self._state, self._fixed_chance, self._budget, self._report = state, fixed_chance, budget, report
        self._widths = list(widths)
        self._graph = deck_graph(state, fixed_chance)
        self._beam_seconds = 0.0
        self._survival_check_after = 1  # turns to go through before asking whether any line lasts that long
        self._best: WinningPlan | None = None
        self._has_fewest_moves = False  # proved of the best plan, among those with its turns and escapes
        self._bound = 1
        self._dice_ran_out = False  # on a line that might do as well as the best plan

    def run(self) -> Solution:
        try:
            if self._widths:
                self._search_first()
            if cpsat.is_missing():
                return self._without_or_tools()
            self._prove()
        except BudgetSpent:
            return self._cut_short()
        if self._dice_ran_out:
            return self._so_far("dice")
        if self._best:
            return Solution("optimal", self._best.turns, self._best.escaped, self._best.plan, self._best.turns)
        return Solution("impossible", bound=turns_left(self._state) + 1)

    def _search_first(self) -> None:
        while not self._best and self._widths[0] <= _EAGER_WIDTH:
            self._run_next_beam()
        if not can_search(self._state.rules):
            return  # CP-SAT finds the best plan by itself
        if win := exhaustive_search(self._state, self._fixed_chance, self._graph, self._budget, self._best):
            self._keep_if_better(win)
            self._widths.clear()
            self._has_fewest_moves = True

    def _without_or_tools(self) -> Solution:
        """The fast search follows only known dice and cards, so it is a proof only where a seed gives them all."""
        if self._best and self._has_fewest_moves and self._fixed_chance.seed is not None:
            best = self._best
            return Solution("optimal", best.turns, best.escaped, best.plan, best.turns, engine=ENGINE)
        found = solve_any_cards(self._state, self._fixed_chance, self._budget, self._report)
        if found.stopped in (None, "dice"):
            return found
        if found.turns and found.escaped is not None:
            self._keep_if_better(WinningPlan(found.turns, found.escaped, found.moves, found.plan))
        self._bound = found.bound
        return replace(self._so_far("cancelled" if self._budget.cancelled else "no-or-tools"), engine=ENGINE)

    def _prove(self) -> None:
        if not cpsat.load(self._budget):
            raise BudgetSpent
        horizon = HorizonModel(self._state, self._fixed_chance, self._budget, self._graph)
        while horizon.turns < turns_left(self._state):
            if self._widths and self._beam_seconds < _BEAM_SHARE * self._budget.elapsed:
                self._run_next_beam()
            horizon.grow()
            horizon.find_wins(
                self._win_in(horizon.turns), self._keep_if_better, has_fewest_moves=self._has_fewest_moves
            )
            win = self._win_in(horizon.turns)
            self._dice_ran_out = self._dice_ran_out or horizon.reaches_unknown(win)
            if win:
                return
            if not self._dice_ran_out:
                self._bound = horizon.turns + 1
                self._report_progress()
            if not self._best and self._no_later_win(horizon):
                return

    def _no_later_win(self, horizon: HorizonModel) -> bool:
        """Whether a shortcut proves that no later turn wins either."""
        if horizon.turns > self._survival_check_after:
            self._survival_check_after = horizon.turns + horizon.turns // 4
            if horizon.ends_every_line():
                return True
        return horizon.turns == _LONG_GAME and is_hopeless(self._state, self._fixed_chance, self._budget)

    def _win_in(self, turns: int) -> WinningPlan | None:
        return self._best if self._best and self._best.turns == turns else None

    def _run_next_beam(self) -> None:
        began = self._budget.elapsed
        win, played = beam.search(self._state, self._fixed_chance, self._budget, self._widths.pop(0))
        self._beam_seconds += self._budget.elapsed - began
        self._survival_check_after = max(self._survival_check_after, played)
        if win:
            self._keep_if_better(win)

    def _keep_if_better(self, win: WinningPlan) -> None:
        if not self._best or win[:3] < self._best[:3]:
            self._best = win
            self._report_progress()

    def _report_progress(self) -> None:
        if self._report:
            self._report(self._so_far(None))

    def _cut_short(self) -> Solution:
        return self._so_far("cancelled" if self._budget.cancelled else "time")

    def _so_far(self, stopped: StopReason | None) -> Solution:
        if not self._best:
            return Solution("unknown", bound=self._bound, stopped=stopped)
        return Solution("feasible", self._best.turns, self._best.escaped, self._best.plan, self._bound, stopped)
