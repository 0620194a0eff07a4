"""The places that a base's centre may occupy."""

from collections.abc import Iterator
from functools import cached_property

import shapely

from solvers.chests.rules.movement.obstacles import (
    EPSILON,
    Obstacle,
    StraightEdge,
    crossings,
    grown_disc,
    grown_piece,
    on_circle,
)
from solvers.chests.rules.pieces import SIDE, Disc, Point, Scenery, Zone
from solvers.chests.rules.table.shapes import outline

_QUARTER_SEGMENTS = 8
_CIRCUMSCRIBED = 1.006
"""Grows a buffer's polygon until its sides clear the true circle."""


class FreeSpace:
    """Obstacles are numbered, scenery first. The number after the last stands for the table's edge."""

    def __init__(self, scenery: tuple[Scenery, ...], discs: tuple[Disc, ...], radius: float) -> None:
        self.scenery, self.discs, self.radius = scenery, discs, radius
        self.obstacles: list[Obstacle] = [grown_piece(piece, radius) for piece in scenery]
        self.obstacles += [grown_disc(disc, radius) for disc in discs]
        self.edge = len(self.obstacles)
        self._bounds = [obstacle.bounds for obstacle in self.obstacles]

    def on_table(self, point: Point) -> bool:
        low, high = self.radius - EPSILON, SIDE - self.radius + EPSILON
        return low <= point[0] <= high and low <= point[1] <= high

    def covers(self, n: int, point: Point) -> bool:
        return not self.on_table(point) if n == self.edge else self.obstacles[n].covers(point)

    def covering(self, point: Point) -> int | None:
        if not self.on_table(point):
            return self.edge
        return next((n for n in self.near(*point, *point) if self.obstacles[n].covers(point)), None)

    def is_free(self, point: Point) -> bool:
        return self.covering(point) is None

    def cutting(self, a: Point, b: Point) -> list[int]:
        """The obstacles in the way of a straight move."""
        (ax, ay), (bx, by) = a, b
        near = self.near(min(ax, bx), min(ay, by), max(ax, bx), max(ay, by))
        return [n for n in near if self.obstacles[n].cuts(a, b)]

    def crossings(self, circle: Disc) -> Iterator[tuple[float, int]]:
        """Each bearing at which `circle` meets an obstacle or the table's edge, and which."""
        x, y, radius = circle
        for n in self.near(x - radius, y - radius, x + radius, y + radius):
            for bearing in crossings(circle, self.obstacles[n].circles, self.obstacles[n].sides):
                yield bearing, n
        for bearing in crossings(circle, (), self.borders):
            yield bearing, self.edge

    def corners_between(self, area: Zone) -> Iterator[Point]:
        """The points of `area` at which a round edge meets another obstacle or a side of the area."""
        sides = _sides(area) if area.west < area.east and area.south < area.north else ()
        for n in self.near(*area):
            for circle in self.obstacles[n].circles:
                bearings = [
                    bearing for bearing, other in self.crossings(circle) if other > n or other < len(self.scenery)
                ]
                for bearing in (*bearings, *crossings(circle, (), sides)):
                    yield on_circle(circle, bearing)

    @cached_property
    def borders(self) -> tuple[StraightEdge, ...]:
        return _sides(Zone(self.radius, self.radius, SIDE - self.radius, SIDE - self.radius))

    @cached_property
    def shape(self) -> shapely.Geometry:
        """The free space as polygons, slightly smaller than it is."""
        return self.shape_within(Zone(0, 0, SIDE, SIDE))

    def shape_within(self, area: Zone) -> shapely.Geometry:
        """The same with only the obstacles that meet an area, which is quicker."""
        cores, margins = [], []
        for n in self.near(*area):
            disc = self.discs[n - len(self.scenery)] if n >= len(self.scenery) else None
            cores.append(shapely.Point(disc.x, disc.y) if disc else outline(self.scenery[n]))
            margins.append((self.radius + (disc.radius if disc else 0)) * _CIRCUMSCRIBED)
        table = shapely.box(self.radius, self.radius, SIDE - self.radius, SIDE - self.radius)
        if not cores:
            return table
        return table.difference(shapely.union_all(shapely.buffer(cores, margins, quad_segs=_QUARTER_SEGMENTS)))

    def near(self, west: float, south: float, east: float, north: float) -> list[int]:
        return [n for n, (w, s, e, t) in enumerate(self._bounds) if w < east and e > west and s < north and t > south]


def _sides(area: Zone) -> tuple[StraightEdge, ...]:
    corners = [(area.west, area.south), (area.west, area.north), (area.east, area.north), (area.east, area.south)]
    return tuple(StraightEdge(corners[n - 1], corners[n]) for n in range(4))
