"""A quick estimate of how far a base must go to each chest, round the scenery. Other models are not in its way."""

import math
from functools import lru_cache
from itertools import pairwise

from solvers.chests.rules.movement.obstacles import grown_piece
from solvers.chests.rules.pieces import CHEST_RADIUS, CHESTS, Disc, Point, Scenery
from solvers.chests.rules.state import PICK_RANGE
from solvers.chests.rules.table.shapes import corners

# A route rounds a corner in an arc. Going through a point this share of the radius out on both sides is about as long.
_CORNER_SHARE = 0.75


@lru_cache(maxsize=4096)
def inches_to_chests(scenery: tuple[Scenery, ...], base: Disc) -> tuple[float, ...]:
    """For each chest, the inches to its range: the straight line, and the detour round each piece that crosses it."""
    start, reach = base[:2], base.radius + CHEST_RADIUS + PICK_RANGE
    found = []
    for chest in CHESTS:
        crossing = (piece for piece in scenery if grown_piece(piece, base.radius).cuts(start, chest))
        detours = sum(_detour(piece, base.radius * _CORNER_SHARE, start, chest) for piece in crossing)
        found.append(max(0.0, math.dist(start, chest) - reach + detours))
    return tuple(found)


def _detour(piece: Scenery, margin: float, start: Point, end: Point) -> float:
    around = corners(piece._replace(width=piece.width + 2 * margin, depth=piece.depth + 2 * margin))
    lengths = []
    for side in (1, -1):
        path = [start]
        beside = sorted(
            (each for each in around if side * _turn(start, end, each) > 0), key=lambda p: _along(start, end, p)
        )
        for point in (*beside, end):  # a taut string: it drops each corner that it would not touch
            while len(path) > 1 and side * _turn(path[-2], path[-1], point) >= 0:
                path.pop()
            path.append(point)
        lengths.append(sum(math.dist(a, b) for a, b in pairwise(path)))
    return min(lengths) - math.dist(start, end)


def _turn(a: Point, b: Point, c: Point) -> float:
    """Positive if c is to the left of the line from a to b."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _along(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[0] - a[0]) + (b[1] - a[1]) * (c[1] - a[1])
