"""What a person enters as the referee, for whatever was played at the real table and is not played here."""

from solvers.chests.rules import actions, alchemy, rounds, set_up
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import STATISTICS
from solvers.chests.rules.state import Model, Phase, State
from solvers.core.errors import IllegalMove
from solvers.core.tuples import replaced

MAX_STATISTIC = 40
MAX_STONES = 99


def correct(state: State, move: Move) -> State:
    """Set a model's wounds, its place or one of its numbers. It costs nothing, and play stays where it is."""
    return _go_on(with_correction(state, move))


def special_action(state: State, move: Move) -> State:
    """Spend a model's AP and apply the effects. On its player's turn that is an action, and otherwise a reaction."""
    assert move.model is not None
    actions.check_core(state)
    model, cost = state.models[move.model], move.number
    if not model.standing:
        raise IllegalMove("chests.damage", "chests-fallen", model=model.name)
    if cost and state.phase is Phase.ACT and model.seat == state.seat:
        state = actions.with_action_paid(state, move.model, actions.check_payable(state, move.model, cost), cost)
    elif cost > model.ap:
        raise IllegalMove("chests.ap", model=model.name, cost=cost, ap=model.ap)
    else:
        state = state.with_model(move.model, model._replace(ap=model.ap - cost))
    for effect in move.effects:
        state = with_correction(state, effect)
    return _go_on(state)


def field_limit(model: Model, field: str) -> int:
    """The most that `set` can give one of a model's numbers."""
    if field in STATISTICS:
        return MAX_STATISTIC
    if field == "ap":
        return model.profile.ap
    limits = {"components": alchemy.MAX_COMPONENTS, "concentration": alchemy.MAX_CONCENTRATION, "stones": MAX_STONES}
    return limits[field] if model.profile.alchemy else 0


def with_field(state: State, index: int, field: str, value: int) -> State:
    """The state with one of a standing model's numbers set. A statistic is set for this round only."""
    actions.check_core(state)
    model = state.models[index]
    if not model.standing:
        raise IllegalMove("chests.damage", "chests-fallen", model=model.name)
    if value > (limit := field_limit(model, field)):
        raise IllegalMove("chests.special", "chests-field-too-big", model=model.name, field=field, limit=limit)
    if field not in STATISTICS:
        return state.with_model(index, model._replace(**{field: value}))  # type: ignore[arg-type]
    changes = replaced(model.changes, STATISTICS.index(field), value - getattr(model.profile, field))
    return state.with_model(index, model._replace(changes=changes))


def with_correction(state: State, move: Move) -> State:
    assert move.model is not None
    if move.verb == "set":
        return with_field(state, move.model, move.word, move.number)
    model = state.models[move.model]
    if move.verb == "wounds" and move.number > sum(model.profile.life):
        raise IllegalMove("chests.damage", model=model.name, life=sum(model.profile.life))
    changed = model._replace(at=move.point) if move.verb == "place" else model._replace(wounds=move.number)
    if changed.at is None:
        raise IllegalMove("chests.referee", model=model.name)
    if (changed.standing or move.point) and (refusal := set_up.overlap_error(state, move.model, changed.at)):
        raise refusal
    if changed.wounds > model.wounds:
        return state.with_damage(move.model, changed.wounds - model.wounds)
    return state.with_model(move.model, changed).with_wounds(move.model, changed.wounds)


def _go_on(state: State) -> State:
    if state.activation:
        return rounds.after_action(state)
    can_go_on = rounds.ready_models(state) if state.phase is Phase.ACT else state.standing
    return state if can_go_on else rounds.pass_turn(state)
