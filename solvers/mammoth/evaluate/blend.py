"""The blend by which turns are ranked: the chance of winning, and the turns and escapes that a win will take."""

from solvers.core.analysis import Measure, Outlook, estimated
from solvers.mammoth.evaluate.fast_rules.tables import Array
from solvers.mammoth.evaluate.network.value_model import ESCAPES, TURNS, TURNS_PER_ESCAPE, WIN
from solvers.mammoth.rules.state import State

_SAFE_TURN_WORTH = 0.07  # so that 0.6 of a turn is a mistake
_LEAST_TURN_WORTH = 0.003
_FADE = 0.6  # how fast that worth falls as the chance of losing rises
_CHANCE_ERROR, _GAP_ERROR = 0.05, 0.02  # at even odds
_TURNS_ERROR = 0.1  # of the gap between two turns


def turn_worth(chance: float) -> float:
    """What a turn less is worth. Speed counts only when the game is safe, so that haste does not cost wins."""
    return float(chance * max(_LEAST_TURN_WORTH, _SAFE_TURN_WORTH - _FADE * (1 - chance)))


def blended(prospects: Array, worth: float) -> Array:
    values: Array = prospects[..., WIN] - worth * (prospects[..., TURNS] + TURNS_PER_ESCAPE * prospects[..., ESCAPES])
    return values


def measures(turns: float, escapes: float, worth: float) -> tuple[Measure, ...]:
    return Measure("turns", float(turns), -worth), Measure("escapes", float(escapes), -worth * TURNS_PER_ESCAPE)


def outlook_of(view: State, prospects: Array, worth: float, is_won: bool = False) -> Outlook:
    """For the prospects at the end of the view's turn. Its turns count that one, and its escapes those so far."""
    rules, chance = view.rules, estimated(float(prospects[WIN]))
    turns = 1 + min(prospects[TURNS], rules.turn_limit - view.turn)
    counts = measures(turns, min(view.escaped + prospects[ESCAPES], rules.escape_limit - 1), worth)
    if is_won:
        return Outlook(1.0, proved=True, measures=counts)
    return Outlook(chance, error=_CHANCE_ERROR * _spread(chance), measures=counts)


def gap_error(chance: float, worth: float) -> float:
    """The error of the blended gap between two turns."""
    return _GAP_ERROR * _spread(chance) + _TURNS_ERROR * worth


def _spread(chance: float) -> float:
    """How an error shrinks towards 0 and 1."""
    return float((4 * chance * (1 - chance)) ** 0.5)
