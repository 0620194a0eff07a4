"""The evaluator that a review uses: chances, mistakes and luck, from the hint's search and one seat's view."""

from random import Random

from solvers.core.evaluator import Comparison, Estimate
from solvers.manor.evaluate.calibration import calibrated, calibrated_error
from solvers.manor.evaluate.hint import win_chance
from solvers.manor.evaluate.luck import luck
from solvers.manor.evaluate.turn_search import TurnPlan, TurnSearch
from solvers.manor.evaluate.value_model import fitted_weights
from solvers.manor.rules import notation, referee, turn
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.game import GAME
from solvers.manor.rules.state import Phase, State, View

_TIE = 1e-12  # two orders of one turn differ by rounding


class ManorEvaluator:
    def chance(self, state: State, seat: int, /) -> Estimate:
        if state.public.phase is Phase.OVER:
            return Estimate(float(state.public.winner == seat), 0.0)
        view = referee.view(state, seat)
        value = calibrated(view, _best_plan(view).chance) if referee.actor(state) == seat else win_chance(view)
        return Estimate(value, calibrated_error(view) * _error_scale(value))

    def compare(self, view: View, move: str, /) -> Comparison:
        board = view.public.board
        made = turn.with_steps(view.public, notation.parse(board, move))
        best = _best_plan(view)
        if made == best.moves[0]:
            return _no_mistake(calibrated(view, best.chance))
        referee.apply(GAME.sample(view, Random(0)), made)  # the referee refuses an illegal move
        played = TurnSearch(view).plan_after(made).chance
        least, most = calibrated(view, played), calibrated(view, best.chance)
        if played >= best.chance - _TIE or least >= most:
            return _no_mistake(least)
        # The two moves share most of the value model's bias, so its uncalibrated gap decides what is a mistake.
        doubt = fitted_weights().error * _error_scale((played + best.chance) / 2) / (best.chance - played)
        return Comparison(least, most, notation.format_move(board, best.moves[0]), doubt * (most - least))

    def luck(self, before: State, after: State, seat: int, /) -> float:
        is_set_up = before.dealing or before.public.phase in (Phase.SEAT, Phase.CONTEST)
        if is_set_up or seat in before.public.out:
            return 0.0
        return luck(referee.view(before, seat), referee.view(after, seat))


@board_cache(256, lambda view: view.public.board)
def _best_plan(view: View) -> TurnPlan:
    return TurnSearch(view).plans()[0]


def _no_mistake(chance: float) -> Comparison:
    return Comparison(chance, chance, None, 0.0)


def _error_scale(chance: float) -> float:
    """Scales an error at even odds to this chance: a constant error in log odds shrinks towards certainty."""
    return 4 * chance * (1 - chance)
