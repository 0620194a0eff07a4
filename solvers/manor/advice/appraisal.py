"""A review's figures, from the hint's search and one seat's view."""

from functools import lru_cache
from random import Random

from solvers.core.evaluator import Comparison, Estimate
from solvers.manor import notation, rules, turn
from solvers.manor.advice.hint import win_chance
from solvers.manor.advice.judge import model
from solvers.manor.advice.luck import luck
from solvers.manor.advice.search import Plan, Search
from solvers.manor.advice.stated import error, stated
from solvers.manor.game import GAME
from solvers.manor.state import Phase, State, View

_TIE = 1e-12  # two orders of one turn differ by rounding


class ManorAppraiser:
    def chance(self, state: State, seat: int, /) -> Estimate:
        if state.public.phase is Phase.OVER:
            return Estimate(float(state.public.winner == seat), 0.0)
        view = rules.view(state, seat)
        value = stated(view, _best_plan(view).chance) if rules.actor(state) == seat else win_chance(view)
        return Estimate(value, error(view) * _spread(value))

    def compare(self, view: View, move: str, /) -> Comparison:
        board = view.public.board
        made = turn.with_steps(view.public, notation.parse(board, move))
        best = _best_plan(view)
        if made == best.moves[0]:
            return _sound(stated(view, best.chance))
        rules.apply(GAME.sample(view, Random(0)), made)  # the referee refuses an illegal move
        played = Search(view).plan_after(made).chance
        least, most = stated(view, played), stated(view, best.chance)
        if played >= best.chance - _TIE or least >= most:
            return _sound(least)
        # Two moves share most of the judge's bias, so its own gap decides, and the error shrinks with that gap.
        doubt = model().error * _spread((played + best.chance) / 2) / (best.chance - played)
        return Comparison(least, most, notation.written(board, best.moves[0]), doubt * (most - least))

    def luck(self, before: State, after: State, seat: int, /) -> float:
        is_set_up = before.dealing or before.public.phase in (Phase.SEAT, Phase.CONTEST)
        if is_set_up or seat in before.public.out:
            return 0.0
        return luck(rules.view(before, seat), rules.view(after, seat))


@lru_cache(maxsize=256)
def _best_plan(view: View) -> Plan:
    return Search(view).plans()[0]


def _sound(chance: float) -> Comparison:
    return Comparison(chance, chance, None, 0.0)


def _spread(chance: float) -> float:
    """An error that is even in log odds shrinks towards certainty."""
    return 4 * chance * (1 - chance)
