"""How far straight lines can go before they meet an obstacle, for many lines at once."""

import numpy as np
from numpy.typing import NDArray

from solvers.chests.rules.movement.free_space import FreeSpace

Floats = NDArray[np.float64]

_GRAZE = 1e-8
_BEHIND = 1e-3
"""A fan's last ray starts just inside the side that stops it."""


def tangent_rays(rims: Floats, headings: Floats, lengths: Floats) -> Floats:
    """Rays that leave their rims at a tangent. A rim is a column of x, y and turn; a ray, of x, y, cos, sin, length."""
    (x, y, turn), cos, sin = rims, np.cos(headings), np.sin(headings)
    return np.array([x + turn * sin, y - turn * cos, cos, sin, lengths])


def clear_lengths(space: FreeSpace, rays: Floats) -> Floats:
    """How far each ray goes before it enters an obstacle."""
    x, y, cos, sin, lengths = rays.copy()
    xs, ys = np.append(x, x + lengths * cos), np.append(y, y + lengths * sin)
    obstacles = [space.obstacles[n] for n in space.near(xs.min(), ys.min(), xs.max(), ys.max())]
    # Only the few pairs of a ray and an edge whose line it meets are followed up.
    aside = y * cos - x * sin

    cx, cy, radius = np.reshape([circle for obstacle in obstacles for circle in obstacle.circles], (-1, 3)).T
    off = cy[:, None] * cos - cx[:, None] * sin - aside
    circle, ray = np.nonzero(np.abs(off) < radius[:, None] - _GRAZE)
    along = (cx[circle] - x[ray]) * cos[ray] + (cy[circle] - y[ray]) * sin[ray]
    distance = along - np.sqrt(radius[circle] ** 2 - off[circle, ray] ** 2)
    np.minimum.at(lengths, ray[along > 0], distance[along > 0])

    sides = [*space.borders, *(side for obstacle in obstacles for side in obstacle.sides)]
    ax, ay, bx, by = np.reshape(sides, (-1, 4)).T
    first, last = ay[:, None] * cos - ax[:, None] * sin - aside, by[:, None] * cos - bx[:, None] * sin - aside
    side, ray = np.nonzero((first >= 0) & (last <= 0) & (first - last > _GRAZE))
    distance = (x[ray] - ax[side]) * (by - ay)[side] - (y[ray] - ay[side]) * (bx - ax)[side]
    distance /= first[side, ray] - last[side, ray]
    np.minimum.at(lengths, ray[distance > -_BEHIND], distance[distance > -_BEHIND])

    clear: Floats = np.maximum(lengths, 0)
    return clear
