"""The questions that a referee, a bot or a picture asks about one base."""

import math
from functools import cached_property
from typing import Literal

import shapely

from solvers.chests.ground import deployment, reach
from solvers.chests.ground.graph import Tangents
from solvers.chests.ground.obstacles import EPSILON, GRAIN, gap, grid_points, on_circle
from solvers.chests.ground.routes import Route, shortest
from solvers.chests.ground.space import Space
from solvers.chests.pieces import Disc, Point, Scenery, Zone

Blocker = tuple[Literal["edge", "scenery", "disc"], int]

_NEAR_ENOUGH = 0.1
"""How closely the nearest place to a surrounded target is sought."""
_TRIES = 3
_STEPS_BACK = (0.0, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


class Ground:
    """One round base among scenery, other discs and the table's edge. It may touch them, but never overlap."""

    def __init__(self, scenery: tuple[Scenery, ...], discs: tuple[Disc, ...], mover: Disc) -> None:
        self.scenery, self.discs, self.mover = scenery, discs, mover
        self._start: Point = (mover.x, mover.y)
        self._routes: dict[Point, Route] = {}

    def blocker(self, point: Point) -> Blocker | None:
        """What a base at `point` would overlap, with its index in `scenery` or `discs`."""
        n = self._space.covering(point)
        if n is None:
            return None
        if n == self._space.edge:
            return "edge", 0
        return ("scenery", n) if n < len(self.scenery) else ("disc", n - len(self.scenery))

    def route(self, end: Point, limit: float = math.inf) -> Route | None:
        """The shortest route, unless `end` is blocked, cut off or further than `limit`."""
        route = self._routes.get(end) or self._search(end, limit)
        if route is None:
            return None
        self._routes[end] = route
        return route if route.length <= limit + EPSILON else None

    def approach(self, target: Disc, within: float, limit: float = math.inf) -> Route | None:
        """The shortest route to a place at most `within` from `target`. It has no length if the base is there."""
        if gap(self.mover, target) <= within + EPSILON:
            return Route((self._start,), 0.0)
        ring = self._ring(target, within)
        way = self._way_to(ring, limit, set())
        return self._arrival(way, ring, limit) if way else None

    def towards(self, target: Disc, within: float, limit: float) -> Point | None:
        """The best end for a move of `limit` at `target`. None if the base is there, or can get no nearer."""
        if gap(self.mover, target) <= within + EPSILON:
            return None
        ring = self._ring(target, within)
        known: set[int] = set()
        way = self._way_to(ring, math.inf, known)
        if way is None:
            way = self._nearest_way(target, within, known)
        elif way.length <= limit + EPSILON and (route := self._arrival(way, ring, limit)):
            return route.points[-1]
        return self._stop_along(way, limit) if way else None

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
    def _space(self) -> Space:
        return Space(self.scenery, self.discs, self.mover.radius)

    @cached_property
    def _tangents(self) -> Tangents:
        return Tangents(self._space, self._start)

    def _search(self, end: Point, limit: float) -> Route | None:
        if math.dist(self._start, end) > limit + EPSILON or not self._space.is_free(end):
            return None
        if not self._space.cutting(self._start, end):
            return Route.through((self._start, end))
        way = shortest(self._tangents, [Disc(*end, 0)], limit, set())
        return Route.through((*way.points[:-1], end)) if way else None

    def _ring(self, target: Disc, within: float) -> Disc:
        return Disc(target.x, target.y, target.radius + self.mover.radius + within)

    def _way_to(self, ring: Disc, limit: float, known: set[int]) -> Route | None:
        """The shortest way onto a circle, unrounded. It ends head on, or where an obstacle crosses the circle."""
        facing = on_circle(ring, math.atan2(self.mover.y - ring.y, self.mover.x - ring.x))
        if math.dist(self._start, facing) > limit + EPSILON:
            return None
        is_open = self._space.is_free(facing)
        if is_open and not self._space.cutting(self._start, facing):
            return Route.through((self._start, facing))
        crossings = [on_circle(ring, bearing) for bearing, _ in self._space.crossings(ring)]
        nooks = [Disc(*point, 0) for point in crossings if self._space.is_free(point)]
        if not (nooks or is_open):
            return None
        # A nook too narrow for any point that a move can name is no place to stop.
        nooks = [nook for nook in nooks if self._landings((nook.x, nook.y), ring)]
        return shortest(self._tangents, [ring, *nooks], limit, known)

    def _landings(self, point: Point, ring: Disc) -> list[Point]:
        """The free points in the ring, near `point`, that a move can name."""
        for span in (1, 3):
            inside = (p for p in grid_points(point, span) if math.dist(p, ring[:2]) <= ring.radius + EPSILON)
            if landings := [p for p in inside if self._space.is_free(p)]:
                return landings
        return []

    def _arrival(self, way: Route, ring: Disc, limit: float) -> Route | None:
        landings = sorted(self._landings(way.points[-1], ring), key=lambda p: math.dist(p, way.points[-2]))
        return next((route for point in landings[:_TRIES] if (route := self.route(point, limit))), None)

    def _nearest_way(self, target: Disc, within: float, known: set[int]) -> Route | None:
        """The way to the smallest ring round a surrounded target that can be reached, by bisection."""
        best, closed, reached = None, within, gap(self.mover, target)
        while reached - closed > _NEAR_ENOUGH:
            middle = min((closed + reached) / 2, closed + 2 * self.mover.radius)
            if way := self._way_to(self._ring(target, middle), math.inf, known):
                best, reached = way, middle
            else:
                closed = middle
        return best if gap(self.mover, target) - reached > _NEAR_ENOUGH else None

    def _stop_along(self, way: Route, limit: float) -> Point | None:
        """The furthest point on the way that is still free and in range once it is rounded."""
        for back in _STEPS_BACK:
            distance = min(limit, way.length) - back
            if distance < GRAIN:
                break
            behind, point = way.point_at(max(distance - 0.1, 0)), way.point_at(distance)
            spare = limit - distance + math.dist(behind, point) + EPSILON
            stops = [p for p in grid_points(point, 1) if p != self._start and math.dist(behind, p) <= spare]
            for stop in sorted(stops, key=lambda p: math.dist(p, point)):
                if self.route(stop, limit):
                    return stop
        return None
