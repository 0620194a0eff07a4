"""Candidate places for tokens, round the pieces."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.chests.rules.pieces import DECIMALS, SIDE, TOKEN_RADIUS, Point, Scenery, Table
from solvers.chests.rules.table.counts import quarter
from solvers.chests.rules.table.shapes import TOKEN_CONTACT, TOKEN_SPACING, TOLERANCE, corners
from solvers.core.budget import Budget

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Numbers = NDArray[np.intp]


class Resolution(NamedTuple):
    """How closely the spots are spaced round a piece."""

    step: float  # along a side
    turns: int  # steps round a corner
    reaches: tuple[float, ...] = (TOKEN_RADIUS,)  # from the piece


COARSE = Resolution(1.8, 3)
# As near to the limits of contact as rounding allows.
FINE = Resolution(0.45, 6, (0.458, 0.542))
FINEST = Resolution(0.15, 12, (0.458, 0.542))


class TokenSpots(NamedTuple):
    """Parallel arrays, and which pairs of spots cannot both hold a token. A spot clashes with itself."""

    points: Floats
    pieces: Numbers
    quarters: Numbers
    clashes: Flags

    def only(self, kept: Flags | Numbers) -> "TokenSpots":
        return TokenSpots(self.points[kept], self.pieces[kept], self.quarters[kept], self.clashes[kept][:, kept])

    def point(self, spot: int) -> Point:
        return float(self.points[spot, 0]), float(self.points[spot, 1])


def perimeter_points(piece: Scenery, resolution: Resolution) -> tuple[Floats, Floats]:
    """Points in order round a piece's edge, and the outward direction at each."""
    feet, angles = [], []
    ends = np.array(corners(piece))
    for side, (start, end) in enumerate(zip(ends, np.roll(ends, -1, axis=0), strict=True)):
        steps = max(1, math.ceil(min(math.dist(start, end), 2 * SIDE) / resolution.step))
        feet += [start] * resolution.turns + [start + (end - start) * step / steps for step in range(steps)]
        angles += [side + turn / resolution.turns for turn in range(resolution.turns)] + [side + 1] * steps
    radians = np.radians(piece.angle + 90 * np.array(angles))
    return np.array(feet), np.stack([np.cos(radians), np.sin(radians)], axis=1)


@lru_cache(maxsize=4096)
def _ring(piece: Scenery, resolution: Resolution) -> Floats:
    feet, outward = perimeter_points(piece, resolution)
    points: Floats = np.concatenate([feet + reach * outward for reach in resolution.reaches]).round(DECIMALS)
    return points[(np.abs(points - SIDE / 2) <= SIDE / 2 - TOKEN_RADIUS).all(axis=1)]


def too_close(these: Floats, those: Floats) -> Flags:
    east, north = these[:, None, 0] - those[:, 0], these[:, None, 1] - those[:, 1]
    return east * east + north * north < (TOKEN_SPACING - TOLERANCE) ** 2


def token_centres(table: Table) -> Floats:
    return np.array([token[1:] for token in table.tokens], dtype=float).reshape(-1, 2)


def spots_around(pieces: Sequence[Scenery], table: Table, resolution: Resolution) -> TokenSpots:
    """The spots round these pieces that are clear of the table's tokens."""
    rings = [_ring(piece, resolution) for piece in pieces]
    points = np.concatenate(rings)
    owners = np.repeat(np.arange(len(pieces)), [len(ring) for ring in rings])
    clear = ~too_close(points, token_centres(table)).any(axis=1)
    points = points[clear]
    quarters = np.array([quarter(x, y) for x, y in points.tolist()], dtype=np.intp)
    return TokenSpots(points, owners[clear], quarters, too_close(points, points))


def undominated(spots: TokenSpots, budget: Budget) -> TokenSpots:
    """Drop a spot where another of its piece and quarter clashes with no more. That loses no answer."""
    kept = np.ones(len(spots.points), dtype=bool)
    for piece, each in set(zip(spots.pieces.tolist(), spots.quarters.tolist(), strict=True)):
        if budget.spent:
            return spots
        group = np.flatnonzero((spots.pieces == piece) & (spots.quarters == each))
        clashes = spots.clashes[group].astype(np.float32)
        # einsum stays off BLAS, whose threads stall on a machine with few cores.
        within = np.einsum("ik,jk->ij", clashes, 1 - clashes) == 0
        kept[group] = ~(within & (~within.T | np.tri(len(group), k=-1, dtype=bool))).any(axis=0)
    return spots if kept.all() else undominated(spots.only(kept), budget)


def capacity(piece: Scenery) -> int:
    """No more tokens than this can touch the piece."""
    radius = math.hypot(piece.width, piece.depth) / 2 + TOKEN_CONTACT[1]
    if radius < TOKEN_SPACING / math.sqrt(3):  # the smallest circle round three tokens
        return 2
    girth = 2 * (piece.width + piece.depth + math.pi * TOKEN_CONTACT[1])
    return int(girth / (TOKEN_SPACING - 2 * (TOKEN_CONTACT[1] - TOKEN_CONTACT[0])))


def as_bits(flags: Flags) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def lowest_bit(mask: int) -> int:
    return (mask & -mask).bit_length() - 1
