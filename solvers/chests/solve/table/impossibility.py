"""Proofs that a table without faults cannot be finished. Each only ever overstates the room that is left."""

import math

import numpy as np
import shapely

from solvers.chests.rules.pieces import CHEST_RADIUS, CHESTS, PIECES, SIDE, TOKEN_RADIUS, Scenery, Table
from solvers.chests.rules.table.counts import scenery_shares, token_needs
from solvers.chests.rules.table.shapes import (
    QUARTER_AREAS,
    SCENERY_GAP,
    STANDARD_PIECE,
    TOKEN_CONTACT,
    corners,
    opponents_zones,
)
from solvers.chests.rules.table.token_spots import (
    Flags,
    Floats,
    Resolution,
    TokenSpots,
    capacity,
    perimeter_points,
    token_centres,
    too_close,
    undominated,
)
from solvers.chests.solve.table.cpsat_model import TableModel
from solvers.core.budget import Budget

_SLACK = 1e-6
_ANGLE_STEP = 2  # degrees between the angles that are examined


def no_room_for_tokens(table: Table, resolution: Resolution, budget: Budget) -> bool:
    """Whether it is proved that the missing tokens do not fit.

    The band in which a token touches a piece is cut into cells. Two cells clash only if all their points do, so if the
    tokens do not fit in the cells, they fit nowhere.
    """
    needed = len(token_needs(table)) - capacity(STANDARD_PIECE) * (PIECES - len(table.scenery))
    if needed <= 0:
        return False
    model = TableModel(table, (), undominated(_cell_spots(table, resolution, budget), budget))
    model.require_tokens(needed)
    return model.run(budget).status == "infeasible"


def cells(piece: Scenery, resolution: Resolution) -> Floats:
    """Quadrilaterals that together cover the piece's band of contact."""
    feet, outward = perimeter_points(piece, resolution)
    inner = feet + (TOKEN_CONTACT[0] - _SLACK) * outward
    outer = (
        feet + (TOKEN_CONTACT[1] + _SLACK) / math.cos(math.pi / 4 / resolution.turns) * outward
    )  # chords clear the arc
    return np.stack([inner, outer, np.roll(outer, -1, axis=0), np.roll(inner, -1, axis=0)], axis=1)


def _cell_spots(table: Table, resolution: Resolution, budget: Budget) -> TokenSpots:
    """One for each cell that might take a token, in each quarter that it reaches."""
    bands = [cells(piece, resolution) for piece in table.scenery]
    quads = np.concatenate(bands)
    pieces = np.repeat(np.arange(len(bands)), [len(band) for band in bands])
    clear = ~np.all([too_close(quads[:, corner], token_centres(table)) for corner in range(4)], axis=0).any(axis=1)
    shapes = shapely.polygons(quads)
    reached = {
        each: np.flatnonzero(clear & shapely.intersects(shapes, _for_centres(*area)))
        for each, area in QUARTER_AREAS.items()
    }
    kept = np.concatenate(list(reached.values()))
    quarters = np.repeat(list(reached), [len(each) for each in reached.values()])
    return TokenSpots(quads[kept].mean(axis=1), pieces[kept], quarters, _wholly_close(quads[kept], budget))


def _for_centres(*bounds: float) -> shapely.Polygon:
    west, south, east, north = np.clip(bounds, TOKEN_RADIUS - _SLACK, SIDE - TOKEN_RADIUS + _SLACK)
    return shapely.box(west, south, east, north)


def _wholly_close(quads: Floats, budget: Budget) -> Flags:
    """The pairs of cells all of whose points are too close. Two convex shapes are farthest apart at corners.

    It may stop early, since a run on a spent budget proves nothing anyway.
    """
    close = np.ones((len(quads), len(quads)), dtype=bool)
    for one, other in np.ndindex(4, 4):
        if not budget.spent:
            close &= too_close(quads[:, one], quads[:, other])
    return close


def no_room_for_scenery(table: Table, budget: Budget) -> bool:
    """Whether it is proved that, however the missing pieces are shared out, one seat has no room for its own."""
    shares = scenery_shares(table, 1)
    stuck = {seat for seat in set().union(*shares) if _has_no_room(table, seat, budget)}
    return all(stuck.intersection(share) for share in shares)


def _has_no_room(table: Table, seat: int, budget: Budget) -> bool:
    # The core stays inside the piece while that turns half a step either way, so every angle is covered.
    swing = math.hypot(STANDARD_PIECE.width, STANDARD_PIECE.depth) * math.radians(_ANGLE_STEP / 2) + _SLACK
    core = STANDARD_PIECE._replace(width=STANDARD_PIECE.width - swing, depth=STANDARD_PIECE.depth - swing)
    obstacles = [(np.array(corners(piece)), SCENERY_GAP) for piece in table.scenery]
    obstacles += [(np.array([chest]), SCENERY_GAP + CHEST_RADIUS) for chest in CHESTS]
    obstacles += [(shapely.get_coordinates(shapely.box(*zone)), 0) for zone in opponents_zones(table, seat).values()]
    return all(
        not budget.spent and _blocked(np.array(corners(core._replace(angle=angle))), obstacles)
        for angle in range(0, 180, _ANGLE_STEP)
    )


def _blocked(shape: Floats, obstacles: list[tuple[Floats, float]]) -> bool:
    """Whether the obstacles, grown by the shape and their gaps, cover every centre. A buffer errs on the small side."""
    east, north = shape.max(axis=0)
    grown = [
        shapely.MultiPoint((points[:, None] + shape).reshape(-1, 2)).convex_hull.buffer(gap)
        for points, gap in obstacles
    ]
    return bool(shapely.union_all(grown).covers(shapely.box(east, north, SIDE - east, SIDE - north)))
