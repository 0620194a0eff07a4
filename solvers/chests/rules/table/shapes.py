"""The shapes on the table. Rounded shapes are polygons here, so they serve for shading and never decide a rule."""

import math
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from solvers.chests.rules.pieces import CHEST_RADIUS, CHESTS, DECIMALS, SIDE, TOKEN_RADIUS, Point, Scenery, Table, Zone
from solvers.chests.rules.table.counts import open_quarters, seats

SCENERY_GAP = 3.0
TOKEN_GAP = 4.0
TOKEN_SPACING = TOKEN_GAP + 2 * TOKEN_RADIUS  # between centres
TOKEN_CONTACT = (0.45, 0.55)  # from a piece to a token's centre
TOLERANCE = 1e-9
STANDARD_PIECE = Scenery(0, 0.0, 0.0)
"""New pieces are of this size, which is that of a playing card."""

_MIDDLE = SIDE / 2
QUARTER_AREAS = {
    1: Zone(0, 0, _MIDDLE, _MIDDLE),
    2: Zone(0, _MIDDLE, _MIDDLE, SIDE),
    3: Zone(_MIDDLE, _MIDDLE, SIDE, SIDE),
    4: Zone(_MIDDLE, 0, SIDE, _MIDDLE),
}


def corners(piece: Scenery) -> list[Point]:
    """Anticlockwise, from the one that is north-east before the piece is turned."""
    cos, sin = math.cos(math.radians(piece.angle)), math.sin(math.radians(piece.angle))
    along, across = piece.width / 2, piece.depth / 2
    unturned = ((along, across), (-along, across), (-along, -across), (along, -across))
    return [(piece.x + x * cos - y * sin, piece.y + x * sin + y * cos) for x, y in unturned]


@lru_cache(maxsize=1024)
def outline(piece: Scenery) -> shapely.Polygon:
    return shapely.Polygon(corners(piece))


def opponents_zones(table: Table, seat: int) -> dict[int, Zone]:
    return {other: zone for other, zone in zip(seats(table), table.zones, strict=False) if other != seat}


def nearest_points(one: BaseGeometry, other: BaseGeometry) -> tuple[Point, Point]:
    start, end = shapely.shortest_line(one, other).coords
    return (start[0], start[1]), (end[0], end[1])


def forbidden_for_scenery(table: Table, seat: int) -> BaseGeometry:
    """The ground that a new piece of this seat may not overlap."""
    chests = [shapely.Point(chest).buffer(CHEST_RADIUS + SCENERY_GAP) for chest in CHESTS]
    pieces = [outline(piece).buffer(SCENERY_GAP) for piece in table.scenery]
    zones = [shapely.box(*zone) for zone in opponents_zones(table, seat).values()]
    return shapely.union_all([*chests, *pieces, *zones]) & shapely.box(0, 0, SIDE, SIDE)


def allowed_for_token(table: Table, seat: int) -> BaseGeometry:
    """Where the centre of this seat's next token may go."""
    scenery = shapely.union_all([outline(piece) for piece in table.scenery])
    bands = scenery.buffer(TOKEN_CONTACT[1]) - scenery.buffer(TOKEN_CONTACT[0])
    quarters = shapely.union_all([shapely.box(*QUARTER_AREAS[each]) for each in open_quarters(table, seat)])
    crowded = shapely.union_all([shapely.Point(token.x, token.y).buffer(TOKEN_SPACING, 32) for token in table.tokens])
    on_table = shapely.box(TOKEN_RADIUS, TOKEN_RADIUS, SIDE - TOKEN_RADIUS, SIDE - TOKEN_RADIUS)
    return (bands & quarters & on_table) - crowded


def snap_token(table: Table, point: Point) -> Point:
    """The nearest centre at which a token touches a piece."""
    if not table.scenery:
        return point
    rings = shapely.union_all([outline(piece).buffer(TOKEN_RADIUS, 32) for piece in table.scenery]).boundary
    (x, y), _ = nearest_points(rings, shapely.Point(point))
    return round(x, DECIMALS), round(y, DECIMALS)
