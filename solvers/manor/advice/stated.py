"""The chance that is shown for a value of the judge's, which is too sure of itself: far too sure in a crowd."""

from pathlib import Path

from solvers.core.curves import Curve, curves_in
from solvers.manor.advice.search import SURE
from solvers.manor.state import View

CURVES_FILE = Path(__file__).parent.parent / "data" / "curves.json"

_BOUND = 0.001


def stated(view: View, value: float) -> float:
    """It keeps the order of one view's values, and a sure win or loss."""
    return unsure(float(_curve(view).chances(unsure(value), rivals_of(view)))) if is_open(value) else value


def is_open(value: float) -> bool:
    return 0 < value < SURE


def unsure(value: float) -> float:
    """An estimate is never certain."""
    return min(max(value, _BOUND), 1 - _BOUND)


def error(view: View) -> float:
    """At even odds."""
    return _curve(view).error


def rivals_of(view: View) -> int:
    return max(1, view.public.players - len(view.public.out) - 1)


def _curve(view: View) -> Curve:
    return curves_in(CURVES_FILE)["crowd" if rivals_of(view) > 1 else "duel"]
