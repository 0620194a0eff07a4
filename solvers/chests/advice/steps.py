"""Real moves for a model's errands, each checked by the referee."""

from collections.abc import Iterable

from solvers.chests import actions, rounds, rules, sample
from solvers.chests.notation import Move
from solvers.chests.pieces import CHEST_DISCS
from solvers.chests.state import PICK_RANGE, State, in_range
from solvers.core.errors import IllegalMove


def is_legal(state: State, move: Move) -> bool:
    try:
        rules.apply(state, move)
    except IllegalMove:
        return False
    return True


def first_legal(state: State, moves: Iterable[Move | None]) -> Move | None:
    return next((move for move in moves if move and is_legal(state, move)), None)


def stop(state: State) -> Move:
    """Pass or end the activation. A player who was named to start makes any move instead."""
    forced = (move for index in rounds.ready(state) for move in sample.moves_of(state, index))
    rest = Move("done" if state.activation else "pass")
    return (state.must_act and not state.activation and first_legal(state, forced)) or rest


def next_step(state: State, index: int, chest: int) -> Move | None:
    """What a model does next to pick a chest: go there, step between two picks, or pick."""
    model = state.models[index]
    if not in_range(model, chest):
        return _approach(state, index, chest)
    if actions.may(state, index, "pick"):
        return Move("pick", index, numbers=(chest + 1,))
    if model.ap < 2 or not actions.may(state, index, "walk"):
        return None
    end = sample.step(state, index)
    return Move("walk", index, point=end) if end and in_range(model._replace(at=end), chest) else None


def _approach(state: State, index: int, chest: int) -> Move | None:
    if not actions.may(state, index, "walk"):
        return None
    ground, profile = state.ground(index), state.models[index].profile
    verb = "run" if _should_run(state, index, chest) else "walk"
    end = ground.towards(CHEST_DISCS[chest], PICK_RANGE, profile.run if verb == "run" else profile.walk)
    return Move(verb, index, point=end) if end else None


def _should_run(state: State, index: int, chest: int) -> bool:
    """A run goes further than two walks, but the model moves no more, not even between picks."""
    model = state.models[index]
    walk, run = model.profile.walk, model.profile.run
    if run <= 2 * walk or not actions.may(state, index, "run"):
        return False
    route = state.ground(index).approach(CHEST_DISCS[chest], PICK_RANGE)
    return route is not None and route.length > 2 * walk and (model.ap == 2 or route.length <= run)
