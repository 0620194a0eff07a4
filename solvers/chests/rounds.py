"""The order of play: who may act, activations, passing, and the end of a round."""

from solvers.chests import contest, scoring
from solvers.chests.state import Activation, Ending, Phase, State
from solvers.core.errors import IllegalMove


def begin(state: State) -> State:
    models = tuple(model._replace(ap=model.profile.ap) if model.standing else model for model in state.models)
    return contest.for_initiative(state._replace(models=models, activated=frozenset(), passes=0))


def named(state: State, seat: int) -> State:
    if seat not in state.clockwise(1) or not state.band(seat):
        raise IllegalMove("chests.round-details", "chests-cannot-start", seat=seat)
    return _offered(state._replace(must_act=seat != state.seat), seat)


def activation_of(state: State, index: int) -> Activation:
    """The activation in which a model would act now. It raises if there is none."""
    model, current = state.models[index], state.activation
    if model.seat != state.seat:
        raise IllegalMove("chests.activation", "chests-not-yours", model=model.name, seat=state.seat)
    if not model.standing:
        raise IllegalMove("chests.damage", "chests-fallen", model=model.name)
    if not model.ap:
        raise IllegalMove("chests.ap", model=model.name, cost=1, ap=0)
    if current is None:
        return Activation(index, late=(model.seat, model.card) in state.activated)
    if index == current.model:
        return current
    if model.card != state.models[current.model].card:
        raise IllegalMove("chests.activation", "chests-other-card", model=model.name)
    if index in current.finished:
        raise IllegalMove("chests.activation", "chests-go-over", model=model.name)
    return Activation(index, late=False, finished=current.finished | {current.model})


def ready(state: State) -> list[int]:
    """The models that may act now."""
    current, models = state.activation, state.models
    able = [index for index in state.band(state.seat) if models[index].ap]
    if current is None:
        return able
    return [
        index for index in able if models[index].card == models[current.model].card and index not in current.finished
    ]


def carried_on(state: State) -> State:
    """After an action and all its dice."""
    state = state._replace(phase=Phase.ACT, fight=None, bout=None, journey=None, opened=0)
    return done(state) if state.activation and (state.activation.late or not ready(state)) else state


def done(state: State) -> State:
    return _offered(state._replace(activation=None, passes=0), state.clockwise(state.seat)[1])


def passed(state: State) -> State:
    return _offered(state._replace(passes=state.passes + 1, must_act=False), state.clockwise(state.seat)[1])


def _offered(state: State, seat: int) -> State:
    """A player with no AP left has nothing to decide, and passes."""
    if state.passes >= state.players:
        return _scored(state)
    state = state._replace(phase=Phase.ACT, seat=seat)
    return state if ready(state) else passed(state)


def _scored(state: State) -> State:
    state = state._replace(score=scoring.scored(state.score, state.chests), passes=0)
    leaders = scoring.leaders(state.score)
    if len(leaders) == 1:
        return state._replace(phase=Phase.OVER, ending=Ending.WIN, winner=leaders[0])
    if leaders:
        return state._replace(phase=Phase.OVER, ending=Ending.TIE)
    if len({state.models[index].seat for index in state.standing}) <= 1:
        return state._replace(phase=Phase.OVER, ending=Ending.ALONE)
    if state.turn >= state.rules.round_limit:
        return state._replace(phase=Phase.OVER, ending=Ending.ROUND_LIMIT)
    return begin(state._replace(turn=state.turn + 1))
