"""What a seat's chance of winning is judged by: its playouts, its lead and its strength."""

from functools import lru_cache
from typing import NamedTuple

from solvers.chests import rules, scoring
from solvers.chests.advice import outlook
from solvers.chests.advice.playout import endings, finish, lead
from solvers.chests.advice.sketch import Sketch, sketch_of
from solvers.chests.state import Phase, State

_EAGER_SHARE = 0.5  # good rivals are less eager than the hint counts on
_LONG_LEAD = 4  # VP


class Features(NamedTuple):
    base: float
    crowd: float  # the players beyond three, fading as the locks run down
    strength: float  # the seat's points on the table, less wounds, beside the mean of all seats
    lead: float  # if the round ended now
    final_lead: float  # at the playouts' end
    opened: float  # the share of the chests
    wins: float  # the share of playouts won, times `opened`: early playouts tell little
    settled: float  # once all is open, 1 for the seat that is to win and -1 for the others


class Playouts(NamedTuple):
    wins: float
    lead: float


def features(state: State, seat: int) -> Features:
    """At a decision to act, or in the set-up."""
    crowd, strength = state.players - 3, _strength(state, seat)
    if state.phase is not Phase.ACT:
        return Features(1, crowd, strength, 0, 0, 0, 0, 0)
    locks = sum(chest.value for chest in state.chests) / sum(rules.VALUES)
    opened = sum(not chest.value for chest in state.chests) / len(state.chests)
    ahead, (wins, final_lead) = lead(scoring.scored(state.score, state.chests), seat), playouts(state, seat)
    settled = 0 if locks else 2 * wins - 1
    return Features(1, crowd * locks, strength, ahead / _LONG_LEAD, final_lead, opened, wins * opened, settled)


def playouts(state: State, seat: int) -> Playouts:
    """From a decision to act."""
    # The sketch sees only who stands, so the many results of a melee share a few playouts.
    healed = tuple(model._replace(wounds=0) if model.standing else model for model in state.models)
    return _playouts(state._replace(models=healed, must_act=False), seat)


@lru_cache(maxsize=512)
def _playouts(state: State, seat: int) -> Playouts:
    def means(sketch: Sketch, mover: int, passes: int) -> Playouts:
        scores = list(endings(state, sketch, seat, mover, passes, _EAGER_SHARE))
        wins = sum(weight for weight, score in scores if scoring.leaders(score) == (seat,))
        ahead = sum(weight * max(-1, min(1, lead(score, seat) / _LONG_LEAD)) for weight, score in scores)
        return Playouts(round(wins, 9), ahead)

    sketch = sketch_of(state)
    if not state.activation:
        return means(sketch, state.seat, state.passes)
    following, stopped = state.clockwise(state.seat)[1], outlook.rested(state, sketch)
    finish(sketch, [runner for runner in outlook.under_way(state, sketch) if runner.fresh])
    return max(means(each, following, 0) for each in ([sketch, stopped] if seat == state.seat else [sketch]))


def _strength(state: State, seat: int) -> float:
    points = [0.0] * state.players
    for model in state.models:
        points[model.seat - 1] += max(1, model.profile.cost) * model.fighter.life_left / sum(model.profile.life)
    return state.players * points[seat - 1] / (sum(points) or 1) - 1
