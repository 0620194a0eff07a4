"""A random table that favours no seat much: the most even of several that are drawn."""

import math
import random

import shapely

from solvers.chests.rules.pieces import CHESTS, Point, Table, Zone
from solvers.chests.rules.table.counts import quarter, seats
from solvers.chests.rules.table.shapes import outline
from solvers.chests.solve.table.finishing import TableCompletion, finish_table
from solvers.core.budget import Budget

_DRAWS = 10
_BASE = 1.2  # the diameter of a usual model's base


def fair_completion(table: Table, seed: int, budget: Budget) -> TableCompletion:
    """The same seed gives the same table, unless the budget cuts the draws short."""
    rng = random.Random(seed)
    first = finish_table(table, budget, rng.getrandbits(32))
    if first.table is None or first.table == table:
        return first
    others = (finish_table(table, budget, rng.getrandbits(32)).table for _ in range(_DRAWS - 1))
    return TableCompletion("feasible", min([first.table, *filter(None, others)], key=unfairness))


def unfairness(table: Table) -> float:
    """How uneven a table is, where 0 is even.

    It adds the spread between the seats' detours to the chests, the spread between the numbers of tokens in their
    quarters, and the most scenery that obstructs any one zone.
    """
    zones = table.zones[: table.players]
    detours = [sum(_detour(table, _centre(zone), chest) for chest in CHESTS) for zone in zones]
    tokens = [sum(quarter(token.x, token.y) == seat for token in table.tokens) for seat in seats(table)]
    return max(detours) - min(detours) + max(tokens) - min(tokens) + max(_obstruction(table, zone) for zone in zones)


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


def _obstruction(table: Table, zone: Zone) -> float:
    """The square inches of scenery in the zone or within a base of it."""
    surroundings = shapely.box(*zone).buffer(_BASE)
    return sum((outline(piece) & surroundings).area for piece in table.scenery)
