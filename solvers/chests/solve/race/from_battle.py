"""A battle reduced to a lock race: each model stays with the nearest locked chest that it can still pick."""

import math

from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.movement.pathfinder import Pathfinder
from solvers.chests.rules.pieces import CHEST_DISCS, Picker
from solvers.chests.rules.state import PICK_RANGE, Model, State, in_range
from solvers.chests.rules.verbs import PICK, WALK
from solvers.chests.solve.race.definitions import Race, RaceSolution
from solvers.chests.solve.race.solver import solve_race
from solvers.core.budget import Budget


def solve_battle(state: State, given: tuple[Picker, ...] | None, budget: Budget) -> RaceSolution:
    """Solve the race from this position. The models' routes, which are slow in a crowd, count against the budget."""
    found = {}
    for index in state.standing if given is None else ():
        if budget.spent:
            return RaceSolution("unknown", "cancelled" if budget.cancelled else "time")
        found[index] = _picker(state, index)
    return solve_race(_race(state, found, given), budget)


def race_of(state: State, given: tuple[Picker, ...] | None = None) -> Race:
    """The race from this position. If pickers are `given`, they replace those made from the models."""
    return _race(state, {index: _picker(state, index) for index in state.standing if given is None}, given)


def _race(state: State, found: dict[int, Picker | None], given: tuple[Picker, ...] | None) -> Race:
    pickers, spare = [], [0] * state.players
    for index, picker in found.items():
        if picker:
            pickers.append(picker)
        else:
            spare[state.models[index].seat - 1] += state.models[index].ap
    active = state.models[state.activation.model].card if state.activation and not state.activation.late else None
    racing = tuple(pickers) if given is None else given
    return Race(
        state.players,
        state.chests,
        state.score,
        state.seat,
        racing,
        state.passes,
        state.must_act,
        active,
        tuple(spare),
    )


def _picker(state: State, index: int) -> Picker | None:
    model, activation = state.models[index], state.activation
    acting = (
        activation
        and not activation.late
        and (model.seat, model.card) == (state.seat, state.models[activation.model].card)
    )
    # A model that has charged or run cannot step between picks before a later activation.
    can_still_act = (
        activation
        and acting
        and index not in activation.finished
        and not (index == activation.model and model.halted and activation.just_picked)
    )
    card = model.card if can_still_act or (model.seat, model.card) not in state.activated else None
    locked = (number for number, chest in enumerate(state.chests) if chest.value)
    pathfinder = state.pathfinder(index)
    for number in sorted(locked, key=lambda number: gap(model.disc, CHEST_DISCS[number])):
        if (walks := _walks(model, pathfinder, number)) < model.ap:
            just_picked = bool(activation and index == activation.model and activation.just_picked)
            must_wait = walks and activation and index == activation.model and model.halted
            return Picker(model.seat, number, model.ap, walks, None if must_wait else card, just_picked)
    return None


def _walks(model: Model, pathfinder: Pathfinder, chest: int) -> int:
    """The walks that bring a model into a chest's range, or all its AP if it cannot get there and still pick."""
    if in_range(model, chest):
        return 0
    walk = WALK.reach(model.profile)
    if not walk or model.ap < WALK.cost + PICK.cost:
        return model.ap
    route = pathfinder.approach(CHEST_DISCS[chest], PICK_RANGE, walk * (model.ap - PICK.cost))
    return math.ceil(route.length / walk) if route else model.ap
