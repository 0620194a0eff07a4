"""A random table that favours no seat much: the most even of several."""

import math
import random

import shapely

from solvers.chests.pieces import CHESTS, Point, Table, Zone
from solvers.chests.table.counts import quarter, seats
from solvers.chests.table.finishing import Finish, finish
from solvers.chests.table.ground import outline
from solvers.core.budget import Budget

_DRAWS = 10
_BASE = 1.2  # across, of a usual model


def fair(table: Table, seed: int, budget: Budget) -> Finish:
    """The same seed gives the same table, unless the budget cuts the draws short."""
    chance = random.Random(seed)
    first = finish(table, budget, chance.getrandbits(32))
    if first.table is None or first.table == table:
        return first
    others = (finish(table, budget, chance.getrandbits(32)).table for _ in range(_DRAWS - 1))
    return Finish("feasible", min([first.table, *filter(None, others)], key=unfairness))


def unfairness(table: Table) -> float:
    """The spreads between seats of detours and of tokens at home, plus the worst choking of a zone. 0 is even."""
    zones = table.zones[: table.players]
    detours = [sum(_detour(table, _centre(zone), chest) for chest in CHESTS) for zone in zones]
    tokens = [sum(quarter(token.x, token.y) == seat for token in table.tokens) for seat in seats(table)]
    return max(detours) - min(detours) + max(tokens) - min(tokens) + max(_choking(table, zone) for zone in zones)


def _centre(zone: Zone) -> Point:
    return (zone.west + zone.east) / 2, (zone.south + zone.north) / 2


def _detour(table: Table, start: Point, end: Point) -> float:
    """The inches that a base adds to the straight way, going round each piece on it by the shorter side."""
    way = shapely.LineString([start, end])
    grown = (outline(piece).buffer(_BASE / 2, 2) for piece in table.scenery)
    return sum(_way_round(shape, start, end) - way.length for shape in grown if shape.intersects(way))


def _way_round(shape: shapely.Polygon, start: Point, end: Point) -> float:
    sides: dict[bool, list[Point]] = {True: [start, end], False: [start, end]}
    for x, y in shapely.get_coordinates(shape).tolist():
        sides[(end[0] - start[0]) * (y - start[1]) > (end[1] - start[1]) * (x - start[0])].append((x, y))
    straight = math.dist(start, end)
    return max(straight, min(shapely.MultiPoint(side).convex_hull.length for side in sides.values()) - straight)


def _choking(table: Table, zone: Zone) -> float:
    """The square inches of scenery in the zone or within a base of it."""
    surroundings = shapely.box(*zone).buffer(_BASE)
    return sum((outline(piece) & surroundings).area for piece in table.scenery)
