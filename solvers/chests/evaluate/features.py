"""The features from which a seat's chance of winning is estimated: its playouts, its lead and its strength."""

from functools import lru_cache
from typing import NamedTuple

from solvers.chests.evaluate import lookahead
from solvers.chests.evaluate.fast_battle import FastBattle, fast_battle_of
from solvers.chests.evaluate.playout import final_scores, finish_activation, lead
from solvers.chests.rules import referee, scoring
from solvers.chests.rules.state import Phase, State

_EAGER_SHARE = 0.5  # good rivals are less eager than the hint counts on
_LONG_LEAD = 4  # VP


class WinFeatures(NamedTuple):
    base: float
    crowd: float  # the players beyond three, fading as the locks run down
    strength: float  # the seat's points on the table, less wounds, relative to the mean of all seats
    lead: float  # if the round ended now
    final_lead: float  # at the playouts' end
    opened: float  # the share of the chests
    wins: float  # the share of playouts won, times `opened`: early playouts tell little
    settled: float  # once all is open, 1 for the seat that is to win and -1 for the others


class PlayoutSummary(NamedTuple):
    wins: float
    lead: float


def features(state: State, seat: int) -> WinFeatures:
    """The seat's features, at a decision to act or in the set-up."""
    crowd, strength = state.players - 3, _strength(state, seat)
    if state.phase is not Phase.ACT:
        return WinFeatures(1, crowd, strength, 0, 0, 0, 0, 0)
    locks = sum(chest.value for chest in state.chests) / sum(referee.CHEST_VALUES)
    opened = sum(not chest.value for chest in state.chests) / len(state.chests)
    ahead, (wins, final_lead) = lead(scoring.score_after_round(state.score, state.chests), seat), playouts(state, seat)
    settled = 0 if locks else 2 * wins - 1
    return WinFeatures(1, crowd * locks, strength, ahead / _LONG_LEAD, final_lead, opened, wins * opened, settled)


def playouts(state: State, seat: int) -> PlayoutSummary:
    """The share of playouts that the seat wins from a decision to act, and its mean lead at their end."""
    # The fast battle sees only who stands, so the many results of a melee share a few playouts.
    healed = tuple(model._replace(wounds=0, concentration=0) if model.standing else model for model in state.models)
    return _playouts(state._replace(models=healed, must_act=False), seat)


@lru_cache(maxsize=64)
def _playouts(state: State, seat: int) -> PlayoutSummary:
    def means(battle: FastBattle, mover: int, passes: int) -> PlayoutSummary:
        scores = list(final_scores(state, battle, seat, mover, passes, _EAGER_SHARE))
        wins = sum(weight for weight, score in scores if scoring.seats_at_winning_score(score) == (seat,))
        ahead = sum(weight * max(-1, min(1, lead(score, seat) / _LONG_LEAD)) for weight, score in scores)
        return PlayoutSummary(round(wins, 9), ahead)

    battle = fast_battle_of(state)
    if not state.activation:
        return means(battle, state.seat, state.passes)
    following, stopped = state.clockwise(state.seat)[1], lookahead.with_activation_ended(state, battle)
    finish_activation(battle, [fast_model for fast_model in lookahead.active_group(state, battle) if fast_model.fresh])
    return max(means(each, following, 0) for each in ([battle, stopped] if seat == state.seat else [battle]))


def _strength(state: State, seat: int) -> float:
    points = [0.0] * state.players
    for model in state.models:
        points[model.seat - 1] += max(1, model.profile.cost) * model.fighter.life_left / sum(model.profile.life)
    return state.players * points[seat - 1] / (sum(points) or 1) - 1
