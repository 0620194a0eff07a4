"""From inches, with north up, to the picture's units and back."""

from collections.abc import Sequence

import shapely

from solvers.chests.rules.pieces import DECIMALS, SIDE
from tutor.core.drawing import Box, Point

INCH, MARGIN = 25, 22
SMALLEST_TARGET = 38
SIZE = SIDE * INCH + MARGIN + 8  # the margin, west and south, holds the scale


def to_picture(point: Point) -> Point:
    return MARGIN + point[0] * INCH, 8 + (SIDE - point[1]) * INCH


def to_inches(place: Point) -> Point:
    """The nearest point of the table."""
    x, y = (place[0] - MARGIN) / INCH, SIDE - (place[1] - 8) / INCH
    return round(min(max(x, 0), SIDE), DECIMALS), round(min(max(y, 0), SIDE), DECIMALS)


def box_around(points: Sequence[Point], inches: float) -> Box:
    """The part of the picture that holds some points of the table, with a margin."""
    xs, ys = zip(*map(to_picture, points), strict=True)
    margin = inches * INCH
    left, top = max(min(xs) - margin, 0), max(min(ys) - margin, 0)
    return round(left), round(top), round(min(max(xs) + margin, SIZE) - left), round(min(max(ys) + margin, SIZE) - top)


def line_path(points: Sequence[Point]) -> str:
    return "M" + "L".join("{:.1f} {:.1f}".format(*to_picture(point)) for point in points)


def area_path(area: shapely.Geometry) -> str:
    """The path of an area's part on the table."""
    parts = shapely.get_parts(
        shapely.intersection(area, shapely.box(0, 0, SIDE, SIDE)).simplify(0.02, preserve_topology=False)
    )
    rings = shapely.get_rings([part for part in parts if isinstance(part, shapely.Polygon)] or shapely.Polygon())
    return "".join(line_path(list(ring.coords)) + "z" for ring in rings if not ring.is_empty)


def circle_path(centre: Point, radius: float) -> str:
    """The path of a circle's arcs that lie on the table."""
    arcs = shapely.intersection(shapely.Point(centre).buffer(radius).exterior, shapely.box(0, 0, SIDE, SIDE))
    return "".join(line_path(list(arc.coords)) for arc in shapely.get_parts(arcs) if not arc.is_empty)
