"""Places in a deployment zone, or as near to it as a base can get."""

import math
from collections.abc import Iterator

import shapely

from solvers.chests.rules.movement.free_space import FreeSpace
from solvers.chests.rules.movement.obstacles import EPSILON, grid_points
from solvers.chests.rules.pieces import SIDE, Point, Zone

_SLACK = 0.25
"""How much further from a full zone a base may stand than the best place is."""
_MAX_SPOTS = 8
_FIRST_GROWTH = 0.05


def zone_spots(space: FreeSpace, zone: Zone) -> list[Point]:
    inner = _centre_area(zone, space.radius)
    facing = 1 if zone.south + zone.north < SIDE else -1
    places = _places(space, inner) or _nearest_places(space, inner)
    spots: list[Point] = []
    for place in sorted(places, key=lambda p: (round(-facing * p[1], 1), p[0])):
        if all(math.dist(place, spot) >= space.radius for spot in spots):
            spots.append(place)
    return spots[:_MAX_SPOTS]


def may_deploy(space: FreeSpace, zone: Zone, point: Point) -> bool:
    if not space.is_free(point):
        return False
    inner = _centre_area(zone, space.radius)
    if _distance_outside(inner, point) <= EPSILON:
        return True
    if _places(space, inner):
        return False
    best = min((_distance_outside(inner, place) for place in _nearest_places(space, inner)), default=math.inf)
    return _distance_outside(inner, point) <= best + _SLACK


def _centre_area(zone: Zone, radius: float) -> Zone:
    """Where the centre of a base is when it is wholly in the zone. Its sides cross if the base is too wide."""
    return Zone(zone.west + radius, zone.south + radius, zone.east - radius, zone.north - radius)


def _distance_outside(inner: Zone, point: Point) -> float:
    """How far a point is outside the area."""
    x, y = point
    return math.hypot(max(inner.west - x, x - inner.east, 0), max(inner.south - y, y - inner.north, 0))


def _places(space: FreeSpace, inner: Zone) -> list[Point]:
    """Free places in the zone. Each touches two things, which packs well, or is in the middle of a side."""
    if inner.west > inner.east + EPSILON or inner.south > inner.north + EPSILON:
        return []
    xs, ys = (inner.west, (inner.west + inner.east) / 2, inner.east), (inner.south, inner.north)
    corners_between = [(x, y) for x in xs for y in ys] + list(space.corners_between(inner))
    places = (
        _rounded_free_point(space, corner, inner, EPSILON)
        for corner in corners_between
        if _distance_outside(inner, corner) <= EPSILON and space.is_free(corner)
    )
    return [place for place in places if place]


def _nearest_places(space: FreeSpace, inner: Zone) -> list[Point]:
    """The free places nearest to a zone that has no room."""
    west, east = sorted((inner.west, inner.east))
    south, north = sorted((inner.south, inner.north))
    core = shapely.MultiPoint([(west, south), (west, north), (east, north), (east, south)]).convex_hull
    if shapely.is_empty(space.shape):
        return []
    growth = _FIRST_GROWTH
    while growth < 2 * SIDE:
        near = shapely.intersection(space.shape, core.buffer(shapely.distance(core, space.shape) + growth))
        if places := list(_free_vertices(space, near, inner)):
            best = min(_distance_outside(inner, place) for place in places)
            return [place for place in places if _distance_outside(inner, place) <= best + _SLACK / 2]
        growth *= 2
    return []


def _free_vertices(space: FreeSpace, shape: shapely.Geometry, inner: Zone) -> Iterator[Point]:
    for x, y in shapely.get_coordinates(shape).tolist():
        if place := _rounded_free_point(space, (x, y), inner, math.inf):
            yield place


def _rounded_free_point(space: FreeSpace, point: Point, inner: Zone, tolerance: float) -> Point | None:
    """The nearest point that a move can name, which is free and no further out of the zone than `tolerance`."""
    around = sorted(grid_points(point, 2), key=lambda other: math.dist(other, point))
    return next((p for p in around if _distance_outside(inner, p) <= tolerance and space.is_free(p)), None)
