"""The area that a move can reach: a fan of rays from the start, and one from each circle that a route can round."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import shapely

from solvers.chests.rules.movement.graph import Graph, Node, Rim, TangentGraphs
from solvers.chests.rules.movement.rays import clear_lengths, tangent_rays
from solvers.chests.rules.pieces import SIDE, Zone

_LONGEST = 4 * SIDE
_RAY_SPACING = 0.65
"""Between the tips of two rays: under the width of the smallest grown obstacle, which is 1."""
_WIDEST_STEP = math.radians(10)


def region(tangents: TangentGraphs, limit: float) -> shapely.Geometry:
    # A route's straight steps are a little longer than the arcs that are measured here.
    limit = min(limit, _LONGEST) * 0.996 - 0.01
    if limit <= 0:
        return shapely.Polygon()
    graph = tangents.whole_graph(limit)
    exits, starts, fans = _exits(graph, tangents.origin), [], []
    for (rim, first), length in _arrivals(graph, tangents.origin, limit):
        starts.append((rim.x, rim.y, rim.turn, first, limit - length))
        fans.append(_ray_angles(tangents, (rim, first), exits[rim], limit - length))
    sizes, turned = [len(fan) for fan in fans], np.concatenate(fans)
    x, y, turn, phase, spare = np.repeat(starts, sizes, axis=0).T
    rays = tangent_rays(
        np.array([x, y, turn]), (phase + turned) * np.where(turn < 0, -1, 1), spare - turned * np.abs(turn)
    )
    tips = rays[:2] + rays[2:4] * clear_lengths(tangents.space, rays)
    # Each outline runs along its fan's tips, and back along the rim. The start's fan has no rim.
    owners = np.repeat(np.arange(len(fans)), sizes)
    points, owners = np.hstack([tips, rays[:2, : sizes[0] - 1 : -1]]).T, np.append(owners, owners[: sizes[0] - 1 : -1])
    order = owners.argsort(kind="stable")
    shapes = shapely.polygons(shapely.linearrings(points[order], indices=owners[order]))
    reached = shapely.union_all(shapely.buffer(shapes, 0))
    return shapely.intersection(reached, tangents.space.shape_within(Zone(*reached.bounds)))


def _arrivals(graph: Graph, origin: Node, limit: float) -> Iterator[tuple[Node, float]]:
    """The start, then each node at which a shortest route joins a rim."""
    import networkx as nx  # it is slow to import, and the set-up does without it

    before, lengths = nx.dijkstra_predecessor_and_distance(graph, origin, cutoff=limit)
    for node, length in lengths.items():
        if node == origin or before[node][0][0] != node[0]:
            yield node, length


def _exits(graph: Graph, origin: Node) -> dict[Rim, list[float]]:
    """The phases of the graph's own legs. Rays along them make one fan meet the next without a crack."""
    exits = defaultdict(list)
    for rim, phase in graph:
        exits[rim].append(phase)
    exits[origin[0]] = [rim.heading(phase) for rim, phase in graph[origin]]
    return exits


def _ray_angles(tangents: TangentGraphs, node: Node, exits: list[float], spare: float) -> list[float]:
    """How far round its rim from `node` each ray of a fan leaves."""
    (rim, first), sweep = node, math.tau
    if rim.turn:
        sweep = min(
            sweep, spare / abs(rim.turn), *((entry - first) % math.tau for entry, _ in tangents.obstacle_entries(rim))
        )
    steps = math.ceil(sweep / min(_WIDEST_STEP, _RAY_SPACING / min(max(spare, 1), SIDE))) + 1
    along_legs = (angle for phase in exits if 0 < (angle := (phase - first) % math.tau) < sweep)
    return sorted([*(sweep * step / steps for step in range(steps + 1)), *along_legs])
