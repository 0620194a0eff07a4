"""Candidate places for new pieces, on a grid of centres and angles."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
import shapely

from solvers.chests.rules.pieces import CHEST_RADIUS, CHESTS, DECIMALS, SIDE, Scenery, Table, Zone
from solvers.chests.rules.table.shapes import SCENERY_GAP, STANDARD_PIECE, corners, opponents_zones, outline
from solvers.chests.rules.table.token_spots import Flags, Floats, as_bits, lowest_bit
from solvers.core.budget import Budget

_GAP = SCENERY_GAP + 1e-6
_MAX_SITES = 4000
_CORNERS = np.array(corners(STANDARD_PIECE))


class ScenerySites:
    """Candidate places as rows of x, y and angle. A set of them is the bits of an integer."""

    def __init__(self, rows: Floats) -> None:
        self.rows = rows
        self._x, self._y = rows[:, 0].copy(), rows[:, 1].copy()
        self._cos, self._sin = np.cos(np.radians(rows[:, 2])), np.sin(np.radians(rows[:, 2]))
        self._corner_x = self._x + _CORNERS[:, :1] * self._cos - _CORNERS[:, 1:] * self._sin
        self._corner_y = self._y + _CORNERS[:, :1] * self._sin + _CORNERS[:, 1:] * self._cos
        self._clear_of = lru_cache(maxsize=8192)(lambda piece: as_bits(self.clear_of(piece)))
        self._outside = lru_cache(maxsize=64)(lambda zone: as_bits(self._outside_of(zone)))

    def clear_of_chests(self) -> Flags:
        return self._beyond(np.array(CHESTS), _GAP + CHEST_RADIUS)

    def clear_of(self, piece: Scenery) -> Flags:
        # Corners are enough: a new piece is so small that whatever crosses it comes too near one of them.
        angle = np.radians(piece.angle)
        gaps = _squared_gaps(self._corner_x - piece.x, self._corner_y - piece.y, np.cos(angle), np.sin(angle), piece)
        return np.asarray((gaps.min(axis=0) > _GAP**2) & self._beyond(np.array(corners(piece)), _GAP))

    def _beyond(self, points: Floats, gap: float) -> Flags:
        gaps = _squared_gaps(points[:, :1] - self._x, points[:, 1:] - self._y, self._cos, self._sin, STANDARD_PIECE)
        return np.asarray(gaps.min(axis=0) > gap**2)

    def _outside_of(self, zone: Zone) -> Flags:
        pieces = shapely.polygons(np.stack([self._corner_x.T, self._corner_y.T], axis=2))
        return ~np.asarray(shapely.intersects(shapely.box(*zone).buffer(-1e-10, join_style="mitre"), pieces))

    def free(self, table: Table, seat: int, added: Iterable[Scenery] = ()) -> int:
        """The sites at which the seat may place a piece."""
        mask = (1 << len(self.rows)) - 1
        for zone in opponents_zones(table, seat).values():
            mask &= self._outside(zone)
        for piece in (*table.scenery, *added):
            mask &= self._clear_of(piece._replace(seat=0))
        return mask

    def layout(self, table: Table, turns: Sequence[int], attempt: int) -> tuple[Scenery, ...]:
        """A piece for each turn, or fewer at a dead end.

        Once the first piece is placed, the same `attempt` gives the other pieces again.
        """
        added: list[Scenery] = []
        for seat in turns:
            free = self.free(table, seat, added)
            if not free:
                break
            start = hash((attempt, len(table.scenery) + len(added))) % len(self.rows)
            site = start + lowest_bit(free >> start) if free >> start else lowest_bit(free)
            added.append(Scenery(seat, *self.rows[site].tolist()))
        return tuple(added)


def _squared_gaps(east: Floats, north: Floats, cos: Floats, sin: Floats, piece: Scenery) -> Floats:
    """The squared distances from a rectangle of the piece's size to points given from its centre."""
    along = np.maximum(np.abs(east * cos + north * sin) - piece.width / 2, 0)
    across = np.maximum(np.abs(north * cos - east * sin) - piece.depth / 2, 0)
    return np.asarray(along * along + across * across)


def site_grid(scenery: Sequence[Scenery], step: float, turn: int, budget: Budget) -> ScenerySites:
    """Legal sites beside this scenery, `step` inches and `turn` degrees apart, shuffled and thinned if many."""
    axis = np.arange(1, SIDE - 1 + step / 2, step)
    centres = np.stack(np.meshgrid(axis, axis), axis=2).reshape(-1, 2)
    obstacles = [outline(piece) for piece in scenery] + [shapely.Point(chest) for chest in CHESTS]
    crowded = shapely.union_all([each.buffer(SCENERY_GAP + STANDARD_PIECE.depth / 2) for each in obstacles])
    centres = centres[~shapely.contains_xy(crowded, centres[:, 0], centres[:, 1])]
    found = [np.empty((0, 3))]
    for angle in range(0, 180, turn):
        if budget.spent:
            break
        sites = ScenerySites(_on_table(centres, angle))
        found.append(sites.rows[np.all([sites.clear_of_chests(), *map(sites.clear_of, scenery)], axis=0)])
    return ScenerySites(np.random.default_rng(0).permutation(np.concatenate(found))[:_MAX_SITES])


def _on_table(centres: Floats, angle: int) -> Floats:
    """Sites at these centres. A piece that would overhang is pushed back to the edge, where tight tables have room."""
    margin = np.ceil(np.max(corners(STANDARD_PIECE._replace(angle=angle)), axis=0) * 10**DECIMALS - 1e-8) / 10**DECIMALS
    pushed = np.clip(centres, margin, SIDE - margin).round(DECIMALS)
    return np.column_stack([pushed, np.full(len(pushed), angle)])


@lru_cache(maxsize=1)
def default_sites() -> ScenerySites:
    """A coarse grid that is the same for every table, so that one position's layout is found again for the next."""
    return site_grid((), 0.75, 15, Budget())
