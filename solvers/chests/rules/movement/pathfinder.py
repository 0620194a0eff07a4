"""Routes, reach and deployment places for one base: what the referee, the bots and the board ask for."""

import math
from functools import cached_property
from typing import Literal

import shapely

from solvers.chests.rules.movement import deployment, reach
from solvers.chests.rules.movement.free_space import FreeSpace
from solvers.chests.rules.movement.graph import TangentGraphs
from solvers.chests.rules.movement.obstacles import EPSILON, GRID_STEP, gap, grid_points, on_circle
from solvers.chests.rules.movement.routes import TableRoute, shortest_route
from solvers.chests.rules.pieces import Disc, Point, Scenery, Zone

Blocker = tuple[Literal["edge", "scenery", "disc"], int]

_NEAR_ENOUGH = 0.1
"""How closely the nearest place to a surrounded target is sought."""
_TRIES = 3
_STEPS_BACK = (0.0, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


class Pathfinder:
    """Finds routes for one base among scenery, other discs and the table's edge. It may touch them, not overlap."""

    def __init__(self, scenery: tuple[Scenery, ...], discs: tuple[Disc, ...], mover: Disc) -> None:
        self.scenery, self.discs, self.mover = scenery, discs, mover
        self._start: Point = (mover.x, mover.y)
        self._routes: dict[Point, TableRoute] = {}

    def blocker(self, point: Point) -> Blocker | None:
        """What a base at `point` would overlap, with its index in `scenery` or `discs`."""
        n = self._space.covering(point)
        if n is None:
            return None
        if n == self._space.edge:
            return "edge", 0
        return ("scenery", n) if n < len(self.scenery) else ("disc", n - len(self.scenery))

    def route(self, end: Point, limit: float = math.inf) -> TableRoute | None:
        """The shortest route, unless `end` is blocked, cut off or further than `limit`."""
        route = self._routes.get(end) or self._search(end, limit)
        if route is None:
            return None
        self._routes[end] = route
        return route if route.length <= limit + EPSILON else None

    def approach(self, target: Disc, within: float, limit: float = math.inf) -> TableRoute | None:
        """The shortest route to a place at most `within` from `target`. It has no length if the base is there."""
        if gap(self.mover, target) <= within + EPSILON:
            return TableRoute((self._start,), 0.0)
        ring = self._ring(target, within)
        exact = self._route_to_ring(ring, limit, set())
        return self._rounded_route(exact, ring, limit) if exact else None

    def reaches_straight(self, target: Disc, limit: float) -> bool:
        """Whether a straight move of `limit` brings the base against `target`. It needs no search."""
        if gap(self.mover, target) > limit:
            return False
        end = on_circle(self._ring(target, GRID_STEP), math.atan2(self.mover.y - target.y, self.mover.x - target.x))
        return self._space.is_free(end) and not self._space.cutting(self._start, end)

    def towards(self, target: Disc, within: float, limit: float) -> Point | None:
        """The best end for a move of `limit` at `target`. None if the base is there, or can get no nearer."""
        if gap(self.mover, target) <= within + EPSILON:
            return None
        ring = self._ring(target, within)
        known: set[int] = set()
        exact = self._route_to_ring(ring, math.inf, known)
        if exact is None:
            exact = self._nearest_route(target, within, known)
        elif exact.length <= limit + EPSILON and (route := self._rounded_route(exact, ring, limit)):
            return route.points[-1]
        return self._stop_along(exact, limit) if exact else None

    def region(self, limit: float) -> shapely.Geometry:
        """Where the base's centre can end a move of `limit`. It errs on the small side."""
        return reach.region(self._tangents, limit)

    def zone_spots(self, zone: Zone) -> list[Point]:
        """A few legal places to deploy, from the side that faces the table's middle."""
        return deployment.zone_spots(self._space, zone)

    def may_deploy(self, zone: Zone, point: Point) -> bool:
        """Whether the base is free and wholly in the zone or, if it fits nowhere there, as near as it can be."""
        return deployment.may_deploy(self._space, zone, point)

    @cached_property
    def _space(self) -> FreeSpace:
        return FreeSpace(self.scenery, self.discs, self.mover.radius)

    @cached_property
    def _tangents(self) -> TangentGraphs:
        return TangentGraphs(self._space, self._start)

    def _search(self, end: Point, limit: float) -> TableRoute | None:
        if math.dist(self._start, end) > limit + EPSILON or not self._space.is_free(end):
            return None
        if not self._space.cutting(self._start, end):
            return TableRoute.through((self._start, end))
        exact = shortest_route(self._tangents, [Disc(*end, 0)], limit, set())
        return TableRoute.through((*exact.points[:-1], end)) if exact else None

    def _ring(self, target: Disc, within: float) -> Disc:
        """The circle inside which the base's centre is at most `within` from the target."""
        return Disc(target.x, target.y, target.radius + self.mover.radius + within)

    def _route_to_ring(self, ring: Disc, limit: float, known: set[int]) -> TableRoute | None:
        """The shortest route onto a circle, unrounded. It ends head on, or where an obstacle crosses the circle."""
        facing = on_circle(ring, math.atan2(self.mover.y - ring.y, self.mover.x - ring.x))
        if math.dist(self._start, facing) > limit + EPSILON:
            return None
        is_open = self._space.is_free(facing)
        if is_open and not self._space.cutting(self._start, facing):
            return TableRoute.through((self._start, facing))
        crossings = [on_circle(ring, bearing) for bearing, _ in self._space.crossings(ring)]
        corners = [Disc(*point, 0) for point in crossings if self._space.is_free(point)]
        if not (corners or is_open):
            return None
        # A gap too narrow for any point that a move can name is no place to stop.
        corners = [corner for corner in corners if self._rounded_ends((corner.x, corner.y), ring)]
        return shortest_route(self._tangents, [ring, *corners], limit, known)

    def _rounded_ends(self, point: Point, ring: Disc) -> list[Point]:
        """The free points in the ring, near `point`, that a move can name."""
        for span in (1, 3):
            inside = (p for p in grid_points(point, span) if math.dist(p, ring[:2]) <= ring.radius + EPSILON)
            if ends := [p for p in inside if self._space.is_free(p)]:
                return ends
        return []

    def _rounded_route(self, exact: TableRoute, ring: Disc, limit: float) -> TableRoute | None:
        """The route to a point near the unrounded route's end that a move can name."""
        ends = sorted(self._rounded_ends(exact.points[-1], ring), key=lambda p: math.dist(p, exact.points[-2]))
        return next((route for point in ends[:_TRIES] if (route := self.route(point, limit))), None)

    def _nearest_route(self, target: Disc, within: float, known: set[int]) -> TableRoute | None:
        """The route to the smallest ring round a surrounded target that can be reached, by bisection."""
        best, closed, reached = None, within, gap(self.mover, target)
        while reached - closed > _NEAR_ENOUGH:
            middle = min((closed + reached) / 2, closed + 2 * self.mover.radius)
            if exact := self._route_to_ring(self._ring(target, middle), math.inf, known):
                best, reached = exact, middle
            else:
                closed = middle
        return best if gap(self.mover, target) - reached > _NEAR_ENOUGH else None

    def _stop_along(self, exact: TableRoute, limit: float) -> Point | None:
        """The furthest point on a route that is still free and in range once it is rounded."""
        for back in _STEPS_BACK:
            distance = min(limit, exact.length) - back
            if distance < GRID_STEP:
                break
            behind, point = exact.point_at(max(distance - 0.1, 0)), exact.point_at(distance)
            spare = limit - distance + math.dist(behind, point) + EPSILON
            stops = [p for p in grid_points(point, 1) if p != self._start and math.dist(behind, p) <= spare]
            for stop in sorted(stops, key=lambda p: math.dist(p, point)):
                if self.route(stop, limit):
                    return stop
        return None
