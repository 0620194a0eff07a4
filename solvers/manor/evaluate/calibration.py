"""Turns the value model's output into the chance that is shown.

The model is overconfident, and very much so with three or more players, so a fitted curve corrects it.
"""

from pathlib import Path

from solvers.core.curves import Curve, curves_in
from solvers.manor.evaluate.turn_search import WIN_LATER_IN_TURN
from solvers.manor.rules.state import View

CURVES_FILE = Path(__file__).parents[1] / "data" / "curves.json"

_BOUND = 0.001


def calibrated(view: View, value: float) -> float:
    """The chance to show for a value. The order of one view's values is kept, and so is a certain win or loss."""
    return clamped(float(_curve(view).chances(clamped(value), rival_count(view)))) if is_undecided(value) else value


def is_undecided(value: float) -> bool:
    return 0 < value < WIN_LATER_IN_TURN


def clamped(value: float) -> float:
    """Keep an estimate away from 0 and 1, since it is never certain."""
    return min(max(value, _BOUND), 1 - _BOUND)


def calibrated_error(view: View) -> float:
    """The typical error of a calibrated chance, at even odds."""
    return _curve(view).error


def rival_count(view: View) -> int:
    return max(1, view.public.players - len(view.public.out) - 1)


def _curve(view: View) -> Curve:
    return curves_in(CURVES_FILE)["more_players" if rival_count(view) > 1 else "two_players"]
