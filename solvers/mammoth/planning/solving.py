"""The search for the best plan: a quick first one, the best by a direct search, then CP-SAT's proof."""

from collections.abc import Callable

from solvers.core import cpsat
from solvers.core.budget import Budget
from solvers.mammoth.fate import Fate
from solvers.mammoth.planning import beam, sweep
from solvers.mammoth.planning.horizon import Horizon, deck_graph, is_hopeless
from solvers.mammoth.planning.solution import BudgetSpent, Solution, Stop, Win, refuse_overfull, turns_left
from solvers.mammoth.state import State

_WIDTHS = (2, 8, 32, 128, 512)
_EAGER_WIDTH = 32  # tried before any proof, if narrower beams find no plan
_LONG_GAME = 20  # turns with no win, after which all the rest are tried at once
_BEAM_SHARE = 0.05  # of the time so far; the next beam takes about four times as long as all before it


def solve(
    state: State,
    fate: Fate,
    budget: Budget,
    report: Callable[[Solution], None] | None = None,
    *,
    head_start: bool = True,
) -> Solution:
    """The best plan: fewest turns, then escapes, then moves.

    `report` hears of each better plan or bound, possibly on another thread. Without `head_start`, CP-SAT works alone.
    """
    refuse_overfull(state)
    start = fate.advance(state)
    if start is None:
        return Solution("unknown", stopped="dice")
    if start.won:
        return Solution("optimal", 0, start.escaped, bound=0, engine="rules")
    if start.lost:
        return Solution("impossible", bound=max(turns_left(start), 0) + 1, engine="rules")
    return _Search(start, fate, budget, report, _WIDTHS if head_start else ()).run()


class _Search:
    def __init__(
        self,
        state: State,
        fate: Fate,
        budget: Budget,
        report: Callable[[Solution], None] | None,
        widths: tuple[int, ...],
    ) -> None:
        self._state, self._fate, self._budget, self._report = state, fate, budget, report
        self._widths = list(widths)
        self._graph = deck_graph(state, fate)
        self._beam_seconds = 0.0
        self._patience = 1  # turns to go through before asking whether any line lasts that long
        self._best: Win | None = None
        self._bound = 1
        self._dice_ran_out = False  # on a line that might do as well as the best plan

    def run(self) -> Solution:
        try:
            if self._widths:
                self._head_start()
            self._prove()
        except BudgetSpent:
            return self._cut_short()
        if self._dice_ran_out:
            return self._so_far("dice")
        if self._best:
            return Solution("optimal", self._best.turns, self._best.escaped, self._best.plan, self._best.turns)
        return Solution("impossible", bound=turns_left(self._state) + 1)

    def _head_start(self) -> None:
        while not self._best and self._widths[0] <= _EAGER_WIDTH:
            self._widen()
        if win := sweep.search(self._state, self._fate, self._graph, self._budget, self._best):
            self._offer(win)
            self._widths.clear()

    def _prove(self) -> None:
        if not cpsat.load(self._budget):
            raise BudgetSpent
        horizon = Horizon(self._state, self._fate, self._budget, self._graph)
        while horizon.turns < turns_left(self._state):
            if self._widths and self._beam_seconds < _BEAM_SHARE * self._budget.elapsed:
                self._widen()
            horizon.grow()
            horizon.find_wins(self._win_in(horizon.turns), self._offer)
            win = self._win_in(horizon.turns)
            self._dice_ran_out = self._dice_ran_out or horizon.reaches_unknown(win)
            if win:
                return
            if not self._dice_ran_out:
                self._bound = horizon.turns + 1
                self._tell()
            if not self._best and self._no_later_win(horizon):
                return

    def _no_later_win(self, horizon: Horizon) -> bool:
        if horizon.turns > self._patience:
            self._patience = horizon.turns + horizon.turns // 4
            if horizon.ends_every_line():
                return True
        return horizon.turns == _LONG_GAME and is_hopeless(self._state, self._fate, self._budget)

    def _win_in(self, turns: int) -> Win | None:
        return self._best if self._best and self._best.turns == turns else None

    def _widen(self) -> None:
        began = self._budget.elapsed
        win, played = beam.search(self._state, self._fate, self._budget, self._widths.pop(0))
        self._beam_seconds += self._budget.elapsed - began
        self._patience = max(self._patience, played)
        if win:
            self._offer(win)

    def _offer(self, win: Win) -> None:
        if not self._best or win[:3] < self._best[:3]:
            self._best = win
            self._tell()

    def _tell(self) -> None:
        if self._report:
            self._report(self._so_far(None))

    def _cut_short(self) -> Solution:
        return self._so_far("cancelled" if self._budget.cancelled else "time")

    def _so_far(self, stopped: Stop | None) -> Solution:
        if not self._best:
            return Solution("unknown", bound=self._bound, stopped=stopped)
        return Solution("feasible", self._best.turns, self._best.escaped, self._best.plan, self._bound, stopped)
