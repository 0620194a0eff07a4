"""A seat's chance of winning, by a logistic model that is fitted to games of the strong bot."""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solvers.chests.evaluate.features import features
from solvers.chests.rules import actions, mind_rolls, referee, rounds, shooting
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.state import Phase, State
from solvers.chests.solve import odds, ranged_odds

MODEL_FILE = Path(__file__).parent.parent / "data" / "chances.json"

WeightedState = tuple[float, State]

_MAX_CHANCE = 0.99  # a fight can still turn a win into a draw


class WinModel(NamedTuple):
    weights: dict[str, float]
    error: float  # of a chance, at even odds
    margin: float  # of the difference between two moves, at even odds


@cache
def win_model() -> WinModel:
    return WinModel(**json.loads(MODEL_FILE.read_text(encoding="utf-8")))


def error_scale(chance: float) -> float:
    """The factor by which an error shrinks, from 1 at even odds to 0 at certainty."""
    return 2 * math.sqrt(max(0.0, chance * (1 - chance)))


def chance(state: State, seat: int) -> float:
    """The seat's chance of winning. Where dice are due it is the exact mean over them, so that luck averages zero."""
    match state.phase:
        case Phase.OVER:
            return float(state.winner == seat)
        case Phase.NAME:
            named = [
                chance(rounds.name_starter(state, other), seat)
                for other in state.clockwise(1)
                if state.models_of(other)
            ]
            return max(named) if seat == state.seat else sum(named) / len(named)
        case Phase.ATTACK | Phase.DEFEND:
            return chance(_plain_melee(state), seat)
        case Phase.REPLY:
            answers = [chance(shooting.answer(state, shoots_back), seat) for shoots_back in (True, False)]
            return max(answers) if seat == state.decider else answers[0]
        case Phase.VALUES | Phase.INITIATIVE | Phase.BOUT | Phase.SHOT | Phase.CAST | Phase.TRAP:
            return mean_chance(_chance_outcomes(state), seat)
    log_odds = sum(win_model().weights[name] * feature for name, feature in features(state, seat)._asdict().items())
    return min(_MAX_CHANCE, 1 / (1 + math.exp(-log_odds)))


def mean_chance(outcomes: Iterable[WeightedState], seat: int) -> float:
    """The seat's mean chance over weighted states."""
    weights: defaultdict[State, float] = defaultdict(float)
    for weight, state in outcomes:
        weights[state] += weight
    return sum(weight * chance(state, seat) for state, weight in weights.items()) / sum(weights.values())


def _plain_melee(state: State) -> State:
    """The melee as if both played Normal, whatever card the attacker has chosen."""
    assert state.fight
    chosen = state._replace(phase=Phase.DEFEND, fight=state.fight._replace(card=CombatCard.NORMAL))
    return actions.play_card(
        chosen, CombatCard.NORMAL if state.models[state.fight.defender].ap else CombatCard.INACTIVE
    )


def _chance_outcomes(state: State) -> Iterator[WeightedState]:
    """The states that the dice can lead to. A whole Mind roll or bout is one step, unless it is half rolled."""
    if state.phase is Phase.INITIATIVE and not any(total for _, total in state.contest):
        seats = [seat for seat, _ in state.contest]
        shares = odds.initiative([mind_rolls.roller_of(state, seat) for seat in seats])
        for seat, share in zip(seats, shares, strict=True):
            yield float(share), state._replace(phase=Phase.NAME, seat=seat, contest=())
    elif state.phase in (Phase.SHOT, Phase.CAST):
        yield from ((float(share), after) for share, after in ranged_odds.after_dice(state))
    elif state.pending_move and state.bout and state.bout.opposed and not state.bout.first_half:
        away = float(odds.wins_reflexes(state.bout))
        yield away, actions.after_roll_to_leave(state, caught=False)
        yield 1 - away, actions.after_roll_to_leave(state, caught=True)
    elif state.phase is Phase.BOUT and state.bout and not state.bout.first_half:
        first, second = state.bout.fighters
        for (lost, dealt), share in odds.bout_outcomes(state.bout).items():
            ended = state.bout._replace(fighters=(first.hurt(lost), second.hurt(dealt)), pending=())
            yield float(share), actions.continue_bout(state._replace(bout=ended))
    else:
        yield from ((weight, referee.apply(state, move)) for move, weight in referee.outcomes(state))
