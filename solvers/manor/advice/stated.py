"""The chance that is shown for a value of the judge's, which is far too sure of itself against several rivals."""

import math
from typing import NamedTuple

from solvers.manor.advice.judge import model
from solvers.manor.state import View

BOUND = 0.001  # an estimate is never certain


class Features(NamedTuple):
    rivals: float  # the log of their number
    edge: float  # the judge's log odds, beyond those of an equal share
    clear_edge: float  # its cube: only a large edge tells much


def features(view: View, value: float) -> Features:
    value = min(max(value, BOUND), 1 - BOUND)
    rivals = math.log(rivals_of(view))
    edge = math.log(value / (1 - value)) + rivals
    return Features(rivals, edge, edge**3 / 10)


def rivals_of(view: View) -> int:
    return view.public.players - len(view.public.out) - 1


def stated(view: View, value: float) -> float:
    """It keeps the order of one view's values, and a sure win or loss."""
    if rivals_of(view) < 2 or not 0 < value < 1:
        return value
    odds = sum(model().crowd[name] * feature for name, feature in features(view, value)._asdict().items())
    return 1 / (1 + math.exp(-odds))


def error(view: View) -> float:
    """At even odds."""
    return model().crowd_error if rivals_of(view) > 1 else model().error
