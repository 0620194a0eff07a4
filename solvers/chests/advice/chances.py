"""A seat's chance of winning, by a logistic model that is fitted to games of the strong bot."""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solvers.chests import actions, contest, odds, rounds, rules
from solvers.chests.advice.features import features
from solvers.chests.combat import Card
from solvers.chests.state import Phase, State

MODEL_FILE = Path(__file__).parent.parent / "data" / "chances.json"

Way = tuple[float, State]

_SUREST = 0.99  # a fight can still turn a win into a draw


class Model(NamedTuple):
    weights: dict[str, float]
    error: float  # of a chance, at even odds
    margin: float  # of the difference between two moves, at even odds


@cache
def model() -> Model:
    return Model(**json.loads(MODEL_FILE.read_text(encoding="utf-8")))


def spread(chance: float) -> float:
    """How an error shrinks from even odds towards certainty."""
    return 2 * math.sqrt(max(0.0, chance * (1 - chance)))


def chance(state: State, seat: int) -> float:
    """Where dice are due it is the exact mean over them, so that luck averages zero."""
    match state.phase:
        case Phase.OVER:
            return float(state.winner == seat)
        case Phase.NAME:
            named = [chance(rounds.named(state, other), seat) for other in state.clockwise(1) if state.band(other)]
            return max(named) if seat == state.seat else sum(named) / len(named)
        case Phase.ATTACK | Phase.DEFEND:
            return chance(_plain_melee(state), seat)
        case Phase.VALUES | Phase.INITIATIVE | Phase.BOUT | Phase.TRAP:
            return mean(_ways(state), seat)
    log_odds = sum(model().weights[name] * feature for name, feature in features(state, seat)._asdict().items())
    return min(_SUREST, 1 / (1 + math.exp(-log_odds)))


def mean(ways: Iterable[Way], seat: int) -> float:
    weights: defaultdict[State, float] = defaultdict(float)
    for weight, state in ways:
        weights[state] += weight
    return sum(weight * chance(state, seat) for state, weight in weights.items()) / sum(weights.values())


def _plain_melee(state: State) -> State:
    """As if both played Normal, whatever card the attacker has chosen."""
    assert state.fight
    chosen = state._replace(phase=Phase.DEFEND, fight=state.fight._replace(card=Card.NORMAL))
    return actions.choose(chosen, Card.NORMAL if state.models[state.fight.defender].ap else Card.INACTIVE)


def _ways(state: State) -> Iterator[Way]:
    """A whole contest or bout in one step, unless it is half rolled."""
    if state.phase is Phase.INITIATIVE and not any(total for _, total in state.contest):
        seats = [seat for seat, _ in state.contest]
        shares = odds.initiative([contest.champion(state, seat) for seat in seats])
        for seat, share in zip(seats, shares, strict=True):
            yield float(share), state._replace(phase=Phase.NAME, seat=seat, contest=())
    elif state.phase is Phase.BOUT and state.bout and not state.bout.held:
        first, second = state.bout.fighters
        for (lost, dealt), share in odds.bout_outcomes(state.bout).items():
            ended = state.bout._replace(fighters=(first.hurt(lost), second.hurt(dealt)), steps=())
            yield float(share), actions.fought(state._replace(bout=ended))
    else:
        yield from ((weight, rules.apply(state, move)) for move, weight in rules.outcomes(state))
