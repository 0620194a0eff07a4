"""A review's figures, from the hint's search and one seat's view."""

from functools import lru_cache
from random import Random

from solvers.appraisal import Comparison, Estimate
from solvers.manor import notation, rules, turn
from solvers.manor.advice.hint import win_chance
from solvers.manor.advice.judge import model
from solvers.manor.advice.luck import luck
from solvers.manor.advice.search import Plan, Search
from solvers.manor.game import GAME
from solvers.manor.state import Phase, State, View

_TIE = 1e-12  # two orders of one turn differ by rounding


class ManorAppraiser:
    def chance(self, state: State, seat: int, /) -> Estimate:
        if state.public.phase is Phase.OVER:
            return Estimate(float(state.public.winner == seat), 0.0)
        view = rules.view(state, seat)
        value = _best_plan(view).chance if rules.actor(state) == seat else win_chance(view)
        return Estimate(value, _error(value))

    def compare(self, view: View, move: str, /) -> Comparison:
        board = view.public.board
        made = turn.with_steps(view.public, notation.parse(board, move))
        best = _best_plan(view)
        if made == best.moves[0]:
            return Comparison(best.chance, best.chance, None, 0.0)
        rules.apply(GAME.sample(view, Random(0)), made)  # the referee refuses an illegal move
        played = Search(view).plan_after(made).chance
        if played >= best.chance - _TIE:
            return Comparison(played, played, None, 0.0)
        better = notation.written(board, best.moves[0])
        return Comparison(played, best.chance, better, _error((played + best.chance) / 2))

    def luck(self, before: State, after: State, seat: int, /) -> float:
        is_set_up = before.dealing or before.public.phase in (Phase.SEAT, Phase.CONTEST)
        if is_set_up or seat in before.public.out:
            return 0.0
        return luck(rules.view(before, seat), rules.view(after, seat))


@lru_cache(maxsize=256)
def _best_plan(view: View) -> Plan:
    return Search(view).plans()[0]


def _error(chance: float) -> float:
    """The model's error, taken to be even in log odds: it shrinks towards certainty."""
    return model().error * 4 * chance * (1 - chance)
