"""The lock race that a battle holds: each model stays with the nearest locked chest that it can still pick."""

import math

from solvers.chests.ground import gap
from solvers.chests.pieces import CHEST_DISCS
from solvers.chests.race import Picker, Race
from solvers.chests.state import PICK_RANGE, State, in_range


def race_of(state: State, given: tuple[Picker, ...] | None = None) -> Race:
    """`given` replaces the pickers that the models make."""
    pickers, spare = [], [0] * state.players
    for index in state.standing if given is None else ():
        if picker := _picker(state, index):
            pickers.append(picker)
        else:
            spare[state.models[index].seat - 1] += state.models[index].ap
    active = state.models[state.activation.model].card if state.activation and not state.activation.late else None
    entrants = tuple(pickers) if given is None else given
    return Race(
        state.players,
        state.chests,
        state.score,
        state.seat,
        entrants,
        state.passes,
        state.must_act,
        active,
        tuple(spare),
    )


def _picker(state: State, index: int) -> Picker | None:
    model, going = state.models[index], state.activation
    acting = going and not going.late and (model.seat, model.card) == (state.seat, state.models[going.model].card)
    # A model that has charged or run cannot step between picks before a later activation.
    in_its_go = (
        going
        and acting
        and index not in going.finished
        and not (index == going.model and going.halted and going.just_picked)
    )
    card = model.card if in_its_go or (model.seat, model.card) not in state.activated else None
    locked = (number for number, chest in enumerate(state.chests) if chest.value)
    for number in sorted(locked, key=lambda number: gap(model.disc, CHEST_DISCS[number])):
        if (walks := _walks(state, index, number)) < model.ap:
            just_picked = bool(going and index == going.model and going.just_picked)
            held_up = walks and going and index == going.model and going.halted
            return Picker(model.seat, number, model.ap, walks, None if held_up else card, just_picked)
    return None


def _walks(state: State, index: int, chest: int) -> int:
    model = state.models[index]
    if in_range(model, chest):
        return 0
    if not model.profile.walk or model.ap < 2:
        return model.ap
    route = state.ground(index).approach(CHEST_DISCS[chest], PICK_RANGE, model.profile.walk * (model.ap - 1))
    return math.ceil(route.length / model.profile.walk) if route else model.ap
