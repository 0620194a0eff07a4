"""Obstacles grown by the mover's radius, so that the mover is a point.

The tests are plain arithmetic: they are exact on round edges, which a buffered polygon is not, and a game makes
millions of them.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from solvers.chests.rules.pieces import DECIMALS, Disc, Point, Scenery
from solvers.chests.rules.table.shapes import outline

CONTACT = 0.05
"""Bases this close are in contact."""

EPSILON = 1e-9
"""Rounding noise: an overlap no deeper than this is a touch."""

GRID_STEP = 10.0**-DECIMALS


def gap(a: Disc, b: Disc) -> float:
    """The distance from edge to edge."""
    return math.hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius


def grid_points(point: Point, span: int) -> list[Point]:
    """The points around `point` that a move can name, `span` each way."""
    xs, ys = (
        [round((math.floor(value / GRID_STEP) + step) * GRID_STEP, DECIMALS) for step in range(1 - span, span + 1)]
        for value in point
    )
    return [(x, y) for x in xs for y in ys]


class StraightEdge(NamedTuple):
    """A straight edge, with free ground on its right."""

    start: Point
    end: Point


class GrownDisc:
    """A base or a chest, grown by the mover's radius."""

    sides: tuple[StraightEdge, ...] = ()

    def __init__(self, disc: Disc, margin: float) -> None:
        self.circle = x, y, radius = Disc(disc.x, disc.y, disc.radius + margin)
        self.circles = (self.circle,)
        self.bounds = (x - radius, y - radius, x + radius, y + radius)

    def covers(self, point: Point) -> bool:
        x, y, radius = self.circle
        return math.hypot(point[0] - x, point[1] - y) < radius - EPSILON

    def cuts(self, a: Point, b: Point) -> bool:
        return _cuts_circle(a, b, self.circle)


class GrownPiece:
    """A piece of scenery, grown by the mover's radius: a rectangle with rounded corners."""

    def __init__(self, piece: Scenery, margin: float) -> None:
        ring = outline(piece).exterior
        corners = [(x, y) for x, y in (ring if ring.is_ccw else ring.reverse()).coords]
        west, south, east, north = ring.bounds
        self.piece, self.margin = piece, margin
        self.cos, self.sin = math.cos(math.radians(piece.angle)), math.sin(math.radians(piece.angle))
        self.circles = tuple(Disc(x, y, margin) for x, y in corners[:-1])
        self.sides = tuple(_pushed_out(a, b, margin) for a, b in pairwise(corners))
        self.bounds = (west - margin, south - margin, east + margin, north + margin)

    def covers(self, point: Point) -> bool:
        x, y = self._local(point)
        beyond = max(abs(x) - self.piece.width / 2, 0), max(abs(y) - self.piece.depth / 2, 0)
        return math.hypot(*beyond) < self.margin - EPSILON

    def cuts(self, a: Point, b: Point) -> bool:
        (ax, ay), (bx, by) = self._local(a), self._local(b)
        x, y, dx, dy = (ax + bx) / 2, (ay + by) / 2, (bx - ax) / 2, (by - ay) / 2
        across, dx, dy = abs(x * dy - y * dx), abs(dx), abs(dy)
        wide, deep, margin = self.piece.width / 2, self.piece.depth / 2, self.margin - EPSILON

        def meets_box(w: float, d: float) -> bool:
            return abs(x) < w + dx and abs(y) < d + dy and across <= w * dy + d * dx

        return meets_box(wide + margin, deep + margin) and (
            meets_box(wide + margin, deep)
            or meets_box(wide, deep + margin)
            or any(_cuts_circle(a, b, corner) for corner in self.circles)
        )

    def _local(self, point: Point) -> Point:
        x, y = point[0] - self.piece.x, point[1] - self.piece.y
        return x * self.cos + y * self.sin, y * self.cos - x * self.sin


Obstacle = GrownDisc | GrownPiece

grown_piece = lru_cache(maxsize=256)(GrownPiece)
grown_disc = lru_cache(maxsize=1024)(GrownDisc)


def crossings(circle: Disc, circles: tuple[Disc, ...], sides: tuple[StraightEdge, ...]) -> Iterator[float]:
    """The bearings from the centre of `circle` at which it crosses these curves. A touch is no crossing."""
    x, y, radius = circle
    for other in circles:
        apart = math.hypot(other.x - x, other.y - y)
        if abs(radius - other.radius) + EPSILON < apart < radius + other.radius - EPSILON:
            bearing = math.atan2(other.y - y, other.x - x)
            spread = math.acos((apart**2 + radius**2 - other.radius**2) / (2 * apart * radius))
            yield from (bearing - spread, bearing + spread)
    for (ax, ay), (bx, by) in sides:
        length = math.hypot(bx - ax, by - ay)
        ux, uy = (bx - ax) / length, (by - ay) / length
        along, off = (x - ax) * ux + (y - ay) * uy, (y - ay) * ux - (x - ax) * uy
        if abs(off) < radius - EPSILON:
            half = math.sqrt(radius**2 - off**2)
            for at in (along - half, along + half):
                if 0 <= at <= length:
                    yield math.atan2(ay + at * uy - y, ax + at * ux - x)


def on_circle(circle: Disc, bearing: float) -> Point:
    return circle.x + circle.radius * math.cos(bearing), circle.y + circle.radius * math.sin(bearing)


def _cuts_circle(a: Point, b: Point, circle: Disc) -> bool:
    x, y, dx, dy = circle.x - a[0], circle.y - a[1], b[0] - a[0], b[1] - a[1]
    along, square = x * dx + y * dy, dx * dx + dy * dy
    share = 0.0 if along <= 0 else 1.0 if along >= square else along / square
    return math.hypot(x - share * dx, y - share * dy) < circle.radius - EPSILON


def _pushed_out(a: Point, b: Point, margin: float) -> StraightEdge:
    scale = margin / math.dist(a, b)
    x, y = (b[1] - a[1]) * scale, (a[0] - b[0]) * scale
    return StraightEdge((a[0] + x, a[1] + y), (b[0] + x, b[1] + y))
