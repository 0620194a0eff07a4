"""The real walks, runs and steps of the player's models, found with the referee's own geometry."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from solvers.chests.rules import actions
from solvers.chests.rules.destinations import Destinations
from solvers.chests.rules.movement.obstacles import CONTACT, GRID_STEP, gap
from solvers.chests.rules.movement.pathfinder import Pathfinder
from solvers.chests.rules.pieces import CHEST_DISCS, DECIMALS, Point
from solvers.chests.rules.state import PICK_RANGE, State, in_range
from solvers.chests.rules.verbs import WALK, verb_named

STEP = GRID_STEP
"""The length of the step between two picks that a proof relies on. The shortest is the hardest to block."""

_WELL_IN_RANGE = 0.7  # which leaves room for a step in any direction
_DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))


class Way(NamedTuple):
    verb: str
    path: tuple[Point, ...]


class OwnWays:
    """Where a model can go from a place, while every other model stands where it is now. No way leaves a fight."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.towards = cache(self._towards)
        self.can_step = cache(self._can_step)
        self.has_room = cache(self._has_room)
        self.chests_in_range = cache(self._chests_in_range)

    def _placed(self, index: int, at: Point) -> State:
        return self._state.with_model(index, self._state.models[index]._replace(at=at))

    def _chests_in_range(self, index: int, at: Point) -> tuple[int, ...]:
        return _chests_in_range(self._placed(index, at), index)

    def _towards(self, index: int, at: Point, chest: int, verb: str) -> Way | None:
        state = self._placed(index, at)
        model = state.models[index]
        limit, destinations = verb_named(verb).reach(model.profile), Destinations(state, index)
        if state.engaged(index):
            return None
        end = destinations.towards(CHEST_DISCS[chest], _WELL_IN_RANGE, limit)
        is_short = end is None or not in_range(model._replace(at=end), chest)
        if is_short and gap(model.disc, CHEST_DISCS[chest]) <= limit + PICK_RANGE:
            end = destinations.towards(CHEST_DISCS[chest], PICK_RANGE, limit) or end
        route = end and end != at and state.pathfinder(index).route(end, limit)
        return Way(verb, route.points) if route else None

    def _can_step(self, index: int, at: Point) -> bool:
        return next(step_ends(self._placed(index, at), index, STEP), None) is not None

    def _has_room(self, index: int, at: Point, steps: int, rival: int) -> bool:
        """Whether a model can take that many steps wherever one rival goes: a base cannot bar every direction."""
        state, margin = self._placed(index, at), steps * STEP * math.sqrt(2)
        model = state.models[index]
        if rival in state.engaged(index) and not state.core.free_contact:
            return False
        if any(gap(model.disc, CHEST_DISCS[chest]) > PICK_RANGE - margin for chest in _chests_in_range(state, index)):
            return False
        others = (state.models[other] for other in state.obstacles(index) if other != rival)
        bases = tuple(other.disc._replace(radius=other.disc.radius + CONTACT) for other in others)
        widened = model.disc._replace(radius=model.disc.radius + margin)
        return Pathfinder(state.table.scenery, CHEST_DISCS + bases, widened).blocker(at) is None


def step_ends(state: State, index: int, inches: float) -> Iterator[Point]:
    """The short walks that keep a model in range of the same chests, and that risk no blow."""
    model, destinations = state.models[index], Destinations(state, index)
    for east, north in _DIRECTIONS:
        end = round(model.disc.x + inches * east, DECIMALS), round(model.disc.y + inches * north, DECIMALS)
        after = state.with_model(index, model._replace(at=end))
        if (
            _chests_in_range(after, index) == _chests_in_range(state, index)
            and not actions.foes_left_behind(state, index, end)
            and destinations.allows(end, WALK.reach(model.profile))
        ):
            yield end


def _chests_in_range(state: State, index: int) -> tuple[int, ...]:
    return tuple(chest for chest in range(len(CHEST_DISCS)) if in_range(state.models[index], chest))
