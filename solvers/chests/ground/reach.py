"""The ground within a move: a fan of rays from the start, and one from each circle that a route can round."""

import math
from collections.abc import Iterator

import networkx as nx
import numpy as np
import shapely
from numpy.typing import NDArray

from solvers.chests.ground.graph import Graph, Node, Tangents
from solvers.chests.ground.space import Space
from solvers.chests.pieces import SIDE

Floats = NDArray[np.float64]

_LONGEST = 4 * SIDE
_RAY_SPACING = 0.65
"""Between the tips of two rays: under the width of the smallest grown obstacle, which is 1."""
_WIDEST_STEP = math.radians(10)
_GRAZE = 1e-8
_BEHIND = 1e-3
"""A fan's last ray starts just inside the side that stops it."""


def region(tangents: Tangents, limit: float) -> shapely.Geometry:
    space = tangents.space
    # A route's straight steps are a little longer than the arcs that are measured here.
    limit = min(limit, _LONGEST) * 0.996 - 0.01
    if limit <= 0:
        return shapely.Polygon()
    graph = tangents.whole_graph(limit)
    fans = [_rays(tangents, graph, node, limit - length) for node, length in _arrivals(graph, tangents.origin, limit)]
    rays = np.concatenate(fans)
    tips = rays[:, :2] + rays[:, 2:4] * _clear_lengths(space, rays)[:, None]
    tips_by_fan = np.split(tips, np.cumsum([len(fan) for fan in fans])[:-1])
    shapes = [shapely.Polygon(tips_by_fan[0])]
    shapes += [
        shapely.Polygon(np.concatenate([t, f[::-1, :2]])) for f, t in zip(fans[1:], tips_by_fan[1:], strict=True)
    ]
    return shapely.intersection(shapely.union_all(shapely.buffer(shapes, 0)), space.shape)


def _arrivals(graph: Graph, origin: Node, limit: float) -> Iterator[tuple[Node, float]]:
    """The start, then each node at which a shortest route joins a rim."""
    before, lengths = nx.dijkstra_predecessor_and_distance(graph, origin, cutoff=limit)
    for node, length in lengths.items():
        if node == origin or before[node][0][0] != node[0]:
            yield node, length


def _rays(tangents: Tangents, graph: Graph, node: Node, spare: float) -> Floats:
    """Rows of x, y, direction and length: the ways to leave a rim after `node`."""
    rim, first = node
    # Rays along the graph's own legs make this fan meet the next one without a crack.
    if rim.turn:
        sweep = min(math.tau, spare / abs(rim.turn), *((wall - first) % math.tau for wall, _ in tangents.walls(rim)))
        exits = [(phase - first) % math.tau for other, phase in graph if other == rim]
    else:
        sweep = math.tau
        exits = [other.heading(phase) % math.tau for other, phase in graph[node]]
    step = min(_WIDEST_STEP, _RAY_SPACING / min(max(spare, 1), SIDE))
    even = np.linspace(0, sweep, math.ceil(sweep / step) + 2)
    turned = np.sort(np.concatenate([even, [angle for angle in exits if 0 < angle < sweep]]))
    headings = (first + turned) * rim.heading(1)
    cos, sin = np.cos(headings), np.sin(headings)
    return np.column_stack([rim.x + rim.turn * sin, rim.y - rim.turn * cos, cos, sin, spare - turned * abs(rim.turn)])


def _clear_lengths(space: Space, rays: Floats) -> Floats:
    """How far each ray goes before it enters an obstacle."""
    x, y, cos, sin, lengths = np.ascontiguousarray(rays.T)
    xs, ys = np.append(x, x + lengths * cos), np.append(y, y + lengths * sin)
    obstacles = [space.obstacles[n] for n in space.near(xs.min(), ys.min(), xs.max(), ys.max())]
    for obstacle in obstacles:
        for cx, cy, radius in obstacle.circles:
            along, off = (cx - x) * cos + (cy - y) * sin, (cy - y) * cos - (cx - x) * sin
            hit = np.flatnonzero((along > 0) & (np.abs(off) < radius - _GRAZE))
            lengths[hit] = np.minimum(lengths[hit], along[hit] - np.sqrt(radius**2 - off[hit] ** 2))
    for (ax, ay), (bx, by) in (*space.borders, *(side for obstacle in obstacles for side in obstacle.sides)):
        inward = (bx - ax) * sin - (by - ay) * cos
        share = ((x - ax) * sin - (y - ay) * cos) / np.maximum(inward, _GRAZE)
        distance = ((x - ax) * (by - ay) - (y - ay) * (bx - ax)) / np.maximum(inward, _GRAZE)
        hit = np.flatnonzero((inward > _GRAZE) & (share >= 0) & (share <= 1) & (distance > -_BEHIND))
        lengths[hit] = np.minimum(lengths[hit], distance[hit])
    clear: Floats = np.maximum(lengths, 0)
    return clear
