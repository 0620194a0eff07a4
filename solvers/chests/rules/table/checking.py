"""Every fault of a table, by exact distances. It shares no test with the searches whose answers it checks."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import shapely

from solvers.chests.rules.pieces import CHEST_RADIUS, CHESTS, SIDE, TOKEN_RADIUS, TOKENS_EACH, Point, Table
from solvers.chests.rules.table.counts import may_place_scenery, seats, tokens_left, unmet_needs
from solvers.chests.rules.table.shapes import (
    SCENERY_GAP,
    TOKEN_CONTACT,
    TOKEN_GAP,
    TOLERANCE,
    nearest_points,
    opponents_zones,
    outline,
)

PlacedKind = Literal["scenery", "tokens"]
Segment = tuple[Point, Point]


@dataclass(frozen=True)
class TableFault:
    """A rule of the set-up that a piece or a token breaks, with the measurement that shows it."""

    rule: str
    kind: PlacedKind
    index: int  # from 0, of the later piece or token involved
    other: int = -1  # index of the other piece, token or chest; the seat, for a zone, a count or the quarters
    distance: float = 0.0  # edge to edge
    segment: Segment | None = None


def table_faults(table: Table) -> list[TableFault]:
    found: list[TableFault] = []
    for count in range(1, len(table.scenery) + 1):
        found += _last_piece_faults(table._replace(scenery=table.scenery[:count], tokens=()))
    for index in range(len(table.tokens)):
        found += [
            *_token_place_faults(table, index),
            *_token_contact_faults(table, index),
            *_token_gap_faults(table, index),
        ]
    return [*found, *_quarter_faults(table)]


@lru_cache(maxsize=256)  # a table is checked again with each piece or token that is tried on it
def _last_piece_faults(table: Table) -> tuple[TableFault, ...]:
    index = len(table.scenery) - 1
    return *_piece_place_faults(table, index), *_piece_gap_faults(table, index)


def _piece_place_faults(table: Table, index: int) -> Iterator[TableFault]:
    piece = table.scenery[index]
    if not may_place_scenery(table._replace(scenery=table.scenery[:index]), piece.seat):
        yield TableFault("chests.scenery-count", "scenery", index, piece.seat)
    if not _on_table(outline(piece).bounds, 0):
        yield TableFault("chests.scenery-on-table", "scenery", index)
    for seat, (west, south, east, north) in opponents_zones(table, piece.seat).items():
        inside = shapely.box(west + TOLERANCE, south + TOLERANCE, east - TOLERANCE, north - TOLERANCE)
        if outline(piece).intersects(inside):
            yield TableFault("chests.scenery-in-zone", "scenery", index, seat)


def _piece_gap_faults(table: Table, index: int) -> Iterator[TableFault]:
    shape = outline(table.scenery[index])
    for other, chest in enumerate(map(shapely.Point, CHESTS)):
        gap = shape.distance(chest) - CHEST_RADIUS
        if gap <= SCENERY_GAP + TOLERANCE:
            segment = _trimmed(nearest_points(shape, chest), 0, CHEST_RADIUS)
            yield TableFault("chests.scenery-chest-gap", "scenery", index, other, max(0.0, gap), segment)
    for other, earlier in enumerate(map(outline, table.scenery[:index])):
        gap = shape.distance(earlier)
        if gap <= SCENERY_GAP + TOLERANCE:
            yield TableFault("chests.scenery-gap", "scenery", index, other, gap, nearest_points(shape, earlier))


def _token_place_faults(table: Table, index: int) -> Iterator[TableFault]:
    token = table.tokens[index]
    if not tokens_left(table._replace(tokens=table.tokens[:index]), token.seat):
        yield TableFault("chests.token-count", "tokens", index, token.seat)
    if not _on_table((token.x, token.y), TOKEN_RADIUS):
        yield TableFault("chests.token-on-table", "tokens", index)


def _token_contact_faults(table: Table, index: int) -> Iterator[TableFault]:
    centre = shapely.Point(table.tokens[index][1:])
    reaches = [outline(piece).distance(centre) for piece in table.scenery]
    if not reaches:
        yield TableFault("chests.token-contact", "tokens", index)
    elif not any(TOKEN_CONTACT[0] - TOLERANCE <= reach <= TOKEN_CONTACT[1] + TOLERANCE for reach in reaches):
        other = reaches.index(min(reaches))
        segment = _trimmed(nearest_points(centre, outline(table.scenery[other])), TOKEN_RADIUS, 0)
        yield TableFault("chests.token-contact", "tokens", index, other, max(0.0, min(reaches) - TOKEN_RADIUS), segment)


def _token_gap_faults(table: Table, index: int) -> Iterator[TableFault]:
    centre = table.tokens[index][1:]
    for other, earlier in enumerate(table.tokens[:index]):
        gap = math.dist(centre, earlier[1:]) - 2 * TOKEN_RADIUS
        if gap < TOKEN_GAP - TOLERANCE:
            segment = _trimmed((centre, earlier[1:]), TOKEN_RADIUS, TOKEN_RADIUS)
            yield TableFault("chests.token-gap", "tokens", index, other, max(0.0, gap), segment)


def _quarter_faults(table: Table) -> Iterator[TableFault]:
    for seat in seats(table):
        placed = [index for index, token in enumerate(table.tokens) if token.seat == seat]
        if len(placed) <= TOKENS_EACH[table.players] and len(unmet_needs(table, seat)) > tokens_left(table, seat):
            yield TableFault("chests.token-quarter", "tokens", placed[-1], seat)


def _on_table(coordinates: tuple[float, ...], margin: float) -> bool:
    return all(margin - TOLERANCE <= each <= SIDE - margin + TOLERANCE for each in coordinates)


def _trimmed(segment: Segment, head: float, tail: float) -> Segment:
    """Shorten a segment between centres to one between edges. Shapes that overlap get a segment of no length."""
    line = shapely.LineString(segment)
    start = min(head, line.length)
    first, last = line.interpolate(start), line.interpolate(max(start, line.length - tail))
    return (first.x, first.y), (last.x, last.y)
