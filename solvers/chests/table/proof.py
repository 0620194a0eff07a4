"""Proofs that a table without faults cannot be finished. Each only ever overstates the room that is left."""

import math

import numpy as np
import shapely

from solvers.chests.pieces import CHEST_RADIUS, CHESTS, PIECES, SIDE, TOKEN_RADIUS, Scenery, Table
from solvers.chests.table.counts import scenery_shares, token_needs
from solvers.chests.table.ground import CARD, CONTACT, QUARTER_GROUND, SCENERY_GAP, corners, opponents_zones
from solvers.chests.table.model import TableModel
from solvers.chests.table.spots import Flags, Floats, Grain, Spots, capacity, rim, token_centres, too_close, undominated
from solvers.core.budget import Budget

_SLACK = 1e-6
_TURN = 2  # degrees between the angles that are examined


def no_room_for_tokens(table: Table, grain: Grain, budget: Budget) -> bool:
    """Cut the bands of contact into cells, which clash only if all their points do, and fail to fill even those."""
    needed = len(token_needs(table)) - capacity(CARD) * (PIECES - len(table.scenery))
    if needed <= 0:
        return False
    model = TableModel(table, (), undominated(_cell_spots(table, grain, budget), budget))
    model.require_tokens(needed)
    return model.run(budget).status == "infeasible"


def cells(piece: Scenery, grain: Grain) -> Floats:
    """Quadrilaterals that together cover the piece's band of contact."""
    feet, outward = rim(piece, grain)
    inner = feet + (CONTACT[0] - _SLACK) * outward
    outer = feet + (CONTACT[1] + _SLACK) / math.cos(math.pi / 4 / grain.turns) * outward  # chords clear the arc
    return np.stack([inner, outer, np.roll(outer, -1, axis=0), np.roll(inner, -1, axis=0)], axis=1)


def _cell_spots(table: Table, grain: Grain, budget: Budget) -> Spots:
    """One for each cell that might take a token, in each quarter that it reaches."""
    bands = [cells(piece, grain) for piece in table.scenery]
    quads = np.concatenate(bands)
    pieces = np.repeat(np.arange(len(bands)), [len(band) for band in bands])
    clear = ~np.all([too_close(quads[:, corner], token_centres(table)) for corner in range(4)], axis=0).any(axis=1)
    shapes = shapely.polygons(quads)
    reached = {
        each: np.flatnonzero(clear & shapely.intersects(shapes, _for_centres(*ground)))
        for each, ground in QUARTER_GROUND.items()
    }
    kept = np.concatenate(list(reached.values()))
    quarters = np.repeat(list(reached), [len(each) for each in reached.values()])
    return Spots(quads[kept].mean(axis=1), pieces[kept], quarters, _wholly_close(quads[kept], budget))


def _for_centres(*bounds: float) -> shapely.Polygon:
    west, south, east, north = np.clip(bounds, TOKEN_RADIUS - _SLACK, SIDE - TOKEN_RADIUS + _SLACK)
    return shapely.box(west, south, east, north)


def _wholly_close(quads: Floats, budget: Budget) -> Flags:
    """Two convex shapes are farthest apart at corners. A run on a spent budget proves nothing, so this may stop."""
    close = np.ones((len(quads), len(quads)), dtype=bool)
    for one, other in np.ndindex(4, 4):
        if not budget.spent:
            close &= too_close(quads[:, one], quads[:, other])
    return close


def no_room_for_scenery(table: Table, budget: Budget) -> bool:
    """However the missing pieces are shared out, one falls to a seat that has no ground for it."""
    shares = scenery_shares(table, 1)
    stuck = {seat for seat in set().union(*shares) if _no_ground(table, seat, budget)}
    return all(stuck.intersection(share) for share in shares)


def _no_ground(table: Table, seat: int, budget: Budget) -> bool:
    # The core stays inside the card while that turns half a step either way, so every angle is covered.
    swing = math.hypot(CARD.width, CARD.depth) * math.radians(_TURN / 2) + _SLACK
    core = CARD._replace(width=CARD.width - swing, depth=CARD.depth - swing)
    obstacles = [(np.array(corners(piece)), SCENERY_GAP) for piece in table.scenery]
    obstacles += [(np.array([chest]), SCENERY_GAP + CHEST_RADIUS) for chest in CHESTS]
    obstacles += [(shapely.get_coordinates(shapely.box(*zone)), 0) for zone in opponents_zones(table, seat).values()]
    return all(
        not budget.spent and _blocked(np.array(corners(core._replace(angle=angle))), obstacles)
        for angle in range(0, 180, _TURN)
    )


def _blocked(shape: Floats, obstacles: list[tuple[Floats, float]]) -> bool:
    """Whether the obstacles, grown by the shape and their gaps, cover every centre. A buffer errs on the small side."""
    east, north = shape.max(axis=0)
    grown = [
        shapely.MultiPoint((points[:, None] + shape).reshape(-1, 2)).convex_hull.buffer(gap)
        for points, gap in obstacles
    ]
    return bool(shapely.union_all(grown).covers(shapely.box(east, north, SIDE - east, SIDE - north)))
