"""The order of play: who may act, activations, passing, and the end of a round."""

from solvers.chests.rules import mind_rolls, scoring
from solvers.chests.rules.state import NO_CHANGES, Activation, Ending, Model, Phase, State
from solvers.core.errors import IllegalMove


def begin_round(state: State) -> State:
    """Renew every model's AP, end what lasts for a round, and begin the roll for the initiative."""
    models = tuple(map(_renewed, state.models))
    return mind_rolls.begin_initiative_roll(state._replace(models=models, activated=frozenset(), passes=0))


def _renewed(model: Model) -> Model:
    ap = model.profile.ap if model.standing else model.ap
    return model._replace(ap=ap, halted=False, changes=NO_CHANGES, cast=frozenset(), collected=False)


def name_starter(state: State, seat: int) -> State:
    """The winner of the initiative names the seat that starts the round."""
    if seat not in state.clockwise(1) or not state.models_of(seat):
        raise IllegalMove("chests.round-details", "chests-cannot-start", seat=seat)
    return _give_turn(state._replace(must_act=seat != state.seat), seat)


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
    if current.late:
        raise IllegalMove("chests.late", "chests-one-reactivated", model=state.models[current.model].name)
    if model.card != state.models[current.model].card:
        raise IllegalMove("chests.activation", "chests-other-card", model=model.name)
    if index in current.finished:
        raise IllegalMove("chests.activation", "chests-go-over", model=model.name)
    return Activation(index, late=False, finished=current.finished | {current.model})


def reactivation_cost(state: State, index: int) -> int:
    """The AP that a model must pay before its next action, because that action would reactivate it."""
    model = state.models[index]
    is_late = state.activation is None and (model.seat, model.card) in state.activated
    return state.core.reactivation_cost if is_late else 0


def ready_models(state: State) -> list[int]:
    """The models that may act now. One that has spent its last AP is ready only if it can take a token."""
    current, models = state.activation, state.models
    own = state.models_of(state.seat)
    if current is None:
        return [index for index in own if models[index].ap > reactivation_cost(state, index)]
    card = models[current.model].card
    acting = (index for index in own if index == current.model or (not current.late and models[index].card == card))
    return [
        index
        for index in acting
        if index not in current.finished
        and (models[index].ap or (index == current.model and state.tokens_in_reach(index)))
    ]


def with_activation(state: State, activation: Activation | None) -> State:
    """The state with another model acting, or none. Under the light rules, the others may then move again."""
    if not state.core.halts_for_round:
        for index, model in enumerate(state.models):
            if model.halted and not (activation and activation.model == index):
                state = state.with_model(index, model._replace(halted=False))
    return state._replace(activation=activation)


def after_action(state: State) -> State:
    """Go on after an action and all its dice. The activation ends if nothing more can be done in it."""
    state = state._replace(phase=Phase.ACT, fight=None, bout=None, pending_move=None, opened=0, shots=(), casting=None)
    if not state.activation:
        return state
    is_over = (state.activation.late and state.core.short_reactivation) or not ready_models(state)
    return end_activation(state) if is_over else state


def end_activation(state: State) -> State:
    return _give_turn(with_activation(state, None)._replace(passes=0), state.clockwise(state.seat)[1])


def pass_turn(state: State) -> State:
    return _give_turn(state._replace(passes=state.passes + 1, must_act=False), state.clockwise(state.seat)[1])


def last_round(state: State) -> int:
    """The round at whose end the game stops, whatever the score: this one, if only one player has models left."""
    is_alone = bool(state.chests) and len({state.models[index].seat for index in state.standing}) == 1
    return state.turn if is_alone else state.rules.round_limit


def forecast(state: State) -> scoring.Forecast:
    """How the game ends if no chest changes hands and no model falls, or how it has ended."""
    if state.ending:
        seats = scoring.seats_at_winning_score(state.score)
        return scoring.Forecast(state.turn if seats else None, seats, len(seats) != 1)
    return scoring.forecast(state.score, state.chests, state.turn, last_round(state))


def _give_turn(state: State, seat: int) -> State:
    """Give a seat the turn, or end the round if all have passed. A player who cannot act passes at once."""
    if state.passes >= state.players:
        return _end_round(state)
    state = state._replace(phase=Phase.ACT, seat=seat)
    return state if ready_models(state) else pass_turn(state)


def _end_round(state: State) -> State:
    state = state._replace(score=scoring.score_after_round(state.score, state.chests), passes=0)
    leaders = scoring.seats_at_winning_score(state.score)
    if len(leaders) == 1:
        return state._replace(phase=Phase.OVER, ending=Ending.WIN, winner=leaders[0])
    if leaders:
        return state._replace(phase=Phase.OVER, ending=Ending.TIE)
    if len({state.models[index].seat for index in state.standing}) <= 1:
        return state._replace(phase=Phase.OVER, ending=Ending.ALONE)
    if state.turn >= state.rules.round_limit:
        return state._replace(phase=Phase.OVER, ending=Ending.ROUND_LIMIT)
    return begin_round(state._replace(turn=state.turn + 1))
