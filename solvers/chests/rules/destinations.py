"""Finds places where a walk or a run may end, which under the book's rules is never in contact with a foe."""

import math
from collections.abc import Iterator

from solvers.chests.rules import actions
from solvers.chests.rules.movement.obstacles import CONTACT, GRID_STEP, gap, on_circle
from solvers.chests.rules.movement.pathfinder import Pathfinder
from solvers.chests.rules.pieces import CHEST_DISCS, DECIMALS, Disc, Point
from solvers.chests.rules.state import State

_CLEARANCE = CONTACT + GRID_STEP
_BEARINGS = 24


class Destinations:
    """The places that one model can walk or run to."""

    def __init__(self, state: State, index: int) -> None:
        self._state, self._index = state, index
        self._pathfinder = state.pathfinder(index)

    def allows(self, end: Point, limit: float) -> bool:
        """Whether a walk or a run of `limit` inches may end there."""
        is_clear = actions.foe_in_the_way(self._state, self._index, end) is None
        return is_clear and self._pathfinder.route(end, limit) is not None

    def towards(self, target: Disc, within: float, limit: float) -> Point | None:
        """A good end for a move of `limit` that aims to come `within` of `target`. None if it is there, or none is."""
        end = self._pathfinder.towards(target, within, limit)
        if end is None or actions.foe_in_the_way(self._state, self._index, end) is None:
            return end
        return next((each for each in self._clear_of_foes(target, within, limit) if self.allows(each, limit)), None)

    def _clear_of_foes(self, target: Disc, within: float, limit: float) -> Iterator[Point]:
        mover = self._pathfinder.mover
        discs = tuple(map(self._widened, self._state.obstacles(self._index)))
        if end := Pathfinder(self._pathfinder.scenery, CHEST_DISCS + discs, mover).towards(target, within, limit):
            yield end
        # A foe that is in contact already cannot be widened, so the places round the target are tried in turn.
        ring = target._replace(radius=target.radius + mover.radius + within - GRID_STEP)
        points = (on_circle(ring, math.tau * n / _BEARINGS) for n in range(_BEARINGS))
        rounded = ((round(x, DECIMALS), round(y, DECIMALS)) for x, y in points)
        yield from sorted(rounded, key=lambda point: math.dist(point, mover[:2]))

    def _widened(self, other: int) -> Disc:
        """A base, grown if it is a foe's so that a route that touches it is not in contact."""
        mover, model = self._state.models[self._index], self._state.models[other]
        is_grown = model.seat != mover.seat and gap(mover.disc, model.disc) >= _CLEARANCE
        return model.disc._replace(radius=model.disc.radius + _CLEARANCE * is_grown)
