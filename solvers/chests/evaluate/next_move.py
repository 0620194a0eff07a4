"""Turns a model's plan into its next real move, which the referee checks."""

from collections.abc import Iterable

from solvers.chests.rules import actions, move_sample, referee, rounds
from solvers.chests.rules.destinations import Destinations
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHEST_DISCS
from solvers.chests.rules.state import PICK_RANGE, State, in_range
from solvers.chests.rules.verbs import PICK, RUN, WALK
from solvers.core.errors import IllegalMove


def is_legal(state: State, move: Move) -> bool:
    try:
        referee.apply(state, move)
    except IllegalMove:
        return False
    return True


def first_legal(state: State, moves: Iterable[Move | None]) -> Move | None:
    return next((move for move in moves if move and is_legal(state, move)), None)


def stop_move(state: State) -> Move:
    """The move that passes or ends the activation. A player who was named to start makes any move instead."""
    forced = (move for index in rounds.ready_models(state) for move in move_sample.moves_of(state, index))
    stopping = Move("done" if state.activation else "pass")
    return (state.must_act and not state.activation and first_legal(state, forced)) or stopping


def locked_chest_in_range(state: State, index: int) -> int | None:
    model = state.models[index]
    return next((number for number, chest in enumerate(state.chests) if chest.value and in_range(model, number)), None)


def towards_pick(state: State, index: int, chest: int) -> Move | None:
    """What a model does next to pick a chest: go there, step between two picks, or pick."""
    model = state.models[index]
    if not in_range(model, chest):
        return _approach(state, index, chest)
    if actions.is_allowed(state, index, "pick"):
        return Move("pick", index, numbers=(chest + 1,))
    if model.ap < WALK.cost + PICK.cost or not actions.is_allowed(state, index, "walk"):
        return None
    end = move_sample.short_step(state, index)
    return Move("walk", index, point=end) if end and in_range(model._replace(at=end), chest) else None


def _approach(state: State, index: int, chest: int) -> Move | None:
    verb = RUN if _should_run(state, index, chest) else WALK
    if not actions.is_allowed(state, index, verb.name):
        return None
    end = Destinations(state, index).towards(CHEST_DISCS[chest], PICK_RANGE, verb.reach(state.models[index].profile))
    return Move(verb.name, index, point=end) if end else None


def _should_run(state: State, index: int, chest: int) -> bool:
    """Whether to run. A run goes further than its AP in walks, but rules out even the step between two picks."""
    model = state.models[index]
    walked, run = RUN.cost // WALK.cost * WALK.reach(model.profile), RUN.reach(model.profile)
    if run <= walked or not actions.is_allowed(state, index, "run"):
        return False
    route = state.pathfinder(index).approach(CHEST_DISCS[chest], PICK_RANGE)
    ap = model.ap - rounds.reactivation_cost(state, index)
    return route is not None and route.length > walked and (ap == RUN.cost or route.length <= run)
