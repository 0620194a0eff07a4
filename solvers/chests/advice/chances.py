"""A seat's chance of winning: the sketch's playouts, trusted more as the locks run down."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from solvers.chests import actions, contest, odds, rounds, rules, scoring
from solvers.chests.advice import outlook
from solvers.chests.advice.playout import endings, finish
from solvers.chests.advice.sketch import Sketch, sketch_of
from solvers.chests.combat import Card
from solvers.chests.state import Phase, State

Way = tuple[float, State]

_DECIDED = 0.7  # the share of games that somebody wins
_DOUBT = 0.7  # how much the playouts are distrusted with every lock whole
_LEAST_ERROR, _ERROR = 0.02, 0.45  # wide, since so much depends on who the rivals are
_SUREST = 0.99  # a fight can still turn a win into a draw


def error(state: State) -> float:
    return 0.0 if state.ending else _LEAST_ERROR + _ERROR * math.sqrt(_unsettled(state))


def chance(state: State, seat: int) -> float:
    """Where dice are due it is the exact mean over them, so that luck averages zero."""
    match state.phase:
        case Phase.OVER:
            return float(state.winner == seat)
        case Phase.ACT:
            # Squared, since a win that comes against only some rivals seldom comes true.
            doubt = _DOUBT * _unsettled(state)
            return min(_SUREST, (1 - doubt) * wins(state, seat) ** 2 + doubt * _by_strength(state, seat))
        case Phase.NAME:
            named = [chance(rounds.named(state, other), seat) for other in state.clockwise(1) if state.band(other)]
            return max(named) if seat == state.seat else sum(named) / len(named)
        case Phase.ATTACK | Phase.DEFEND:
            return chance(_plain_melee(state), seat)
        case Phase.VALUES | Phase.INITIATIVE | Phase.BOUT | Phase.TRAP:
            return mean(_ways(state), seat)
    return _by_strength(state, seat)


def mean(ways: Iterable[Way], seat: int) -> float:
    weights: defaultdict[State, float] = defaultdict(float)
    for weight, state in ways:
        weights[state] += weight
    return sum(weight * chance(state, seat) for state, weight in weights.items()) / sum(weights.values())


def wins(state: State, seat: int) -> float:
    """The share of playouts that a seat wins, from a decision to act."""
    # The sketch sees only who stands, so the many results of a melee share a few playouts.
    healed = tuple(model._replace(wounds=0) if model.standing else model for model in state.models)
    return _wins(state._replace(models=healed, must_act=False), seat)


@lru_cache(maxsize=512)
def _wins(state: State, seat: int) -> float:
    def share(sketch: Sketch, mover: int, passes: int) -> float:
        scores = endings(state, sketch, seat, mover, passes)
        return sum(weight for weight, score in scores if scoring.leaders(score) == (seat,))

    sketch = sketch_of(state)
    if not state.activation:
        return share(sketch, state.seat, state.passes)
    following, stopped = state.clockwise(state.seat)[1], outlook.rested(state, sketch)
    finish(sketch, [runner for runner in outlook.under_way(state, sketch) if runner.fresh])
    return max(share(each, following, 0) for each in ([sketch, stopped] if seat == state.seat else [sketch]))


def _unsettled(state: State) -> float:
    """From 1 with every lock whole, to 0 with every chest open."""
    return sum(chest.value for chest in state.chests) / sum(rules.VALUES) if state.chests else 1.0


def _by_strength(state: State, seat: int) -> float:
    """What can be said without looking ahead: the seat's share of the points on the table, less their wounds."""
    strength = [0.0] * state.players
    for model in state.models:
        strength[model.seat - 1] += max(1, model.profile.cost) * model.fighter.life_left / sum(model.profile.life)
    return _DECIDED * strength[seat - 1] / (sum(strength) or 1)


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
