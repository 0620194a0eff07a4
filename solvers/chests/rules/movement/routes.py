"""Shortest routes. An obstacle joins the graph only once it has been found in the way, which keeps graphs tiny.

In a crowd, that would take a search for each obstacle met. The whole graph is then built, once, and serves every goal.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from solvers.chests.rules.movement.free_space import FreeSpace
from solvers.chests.rules.movement.graph import FINISH, Graph, Leg, Node, Rim, TangentGraphs
from solvers.chests.rules.movement.obstacles import EPSILON
from solvers.chests.rules.movement.rays import clear_lengths, tangent_rays
from solvers.chests.rules.pieces import Disc, Point

_BEND = math.radians(12)
"""A route rounds a circle in straight steps, just outside it, and turns this much at most: 0.4 % longer."""
_LEAST_BEND = 1e-4
CROWD = 10  # obstacles met by one search
_SLACK = 1e-4  # of the quick test of a leg, which the exact one follows


@dataclass(frozen=True)
class TableRoute:
    points: tuple[Point, ...]
    length: float

    @classmethod
    def through(cls, points: Sequence[Point]) -> "TableRoute":
        return cls(tuple(points), sum(math.dist(a, b) for a, b in pairwise(points)))

    def point_at(self, distance: float) -> Point:
        for a, b in pairwise(self.points):
            step = math.dist(a, b)
            if 0 <= distance < step:
                return a[0] + (b[0] - a[0]) * distance / step, a[1] + (b[1] - a[1]) * distance / step
            distance -= step
        return self.points[-1]


def shortest_route(tangents: TangentGraphs, goals: Sequence[Disc], limit: float, known: set[int]) -> TableRoute | None:
    """The shortest way to any of the goals: to a free point, or straight at a circle's centre as far as its edge.

    The obstacles that it meets are added to `known`, which gives a related search a head start.
    """
    space, origin = tangents.space, tangents.origin
    legs_to_goals: dict[Rim, list[Leg]] = {}
    known.add(space.edge)
    while len(known) <= CROWD and not tangents.in_a_crowd:
        legs, rims = tangents.reachable_legs(tangents.rims(known, limit), known, limit)
        for rim in rims:
            if rim not in legs_to_goals:
                legs_to_goals[rim] = list(_legs_to_goals(tangents, rim, goals, limit))
        last = [leg for rim in rims for leg in legs_to_goals[rim] if known.isdisjoint(leg.blockers)]
        if not last:
            return None
        graph = tangents.graph(legs + last, known)
        import networkx as nx  # it is slow to import, and the set-up does without it

        lengths, paths = nx.single_source_dijkstra(graph, origin, cutoff=limit + EPSILON)
        assert isinstance(lengths, dict) and isinstance(paths, dict)
        ends = [leg.target for leg in last if leg.target in lengths]
        if not ends:
            return None
        path = paths[min(ends, key=lengths.__getitem__)]
        blockers = {n for edge in pairwise(path) for n in graph.edges[edge]["blockers"]}
        if not blockers:
            return TableRoute.through([tangents.start, *_points(space, graph, path)])
        known |= blockers
    tangents.in_a_crowd = True
    return _route_in_tree(tangents, goals, limit)


def _route_in_tree(tangents: TangentGraphs, goals: Sequence[Disc], limit: float) -> TableRoute | None:
    """The best of the routes that follow the tree to a rim, go round it, and leave it straight for a goal."""
    tree, shortest, best = tangents.tree, limit + EPSILON, None
    for at_least, rim, goal in _open_legs(tangents, goals):
        if at_least > shortest:
            break
        for leg in _legs_to_goals(tangents, rim, [goal], limit):
            for before, phase in () if leg.blockers else tree.arrivals[rim]:
                sweep = tangents.sweep_along(rim, phase, leg.source[1])
                if sweep is not None and (length := before + sweep * abs(rim.turn) + leg.length) < shortest:
                    shortest, best = length, (leg, phase, sweep)
    if best is None:
        return None
    leg, phase, sweep = best
    rim = leg.source[0]
    to_rim = list(_points(tangents.space, tree.graph, tree.paths[rim, phase]))[:-1]
    return TableRoute.through([tangents.start, *to_rim, *_round_rim(tangents.space, rim, phase, sweep), leg.b])


def _open_legs(tangents: TangentGraphs, goals: Sequence[Disc]) -> list[tuple[float, Rim, Disc]]:
    """The rims from which a goal seems in sight, each after the least length of such a route, shortest first."""
    arrivals = tangents.tree.arrivals
    rims = list(arrivals)
    x, y, turn, before = np.repeat([(*rim[:3], arrivals[rim][0][0]) for rim in rims], len(goals), axis=0).T
    goal_x, goal_y, radius = np.tile(goals, (len(rims), 1)).T
    dx, dy = goal_x - x, goal_y - y
    length = np.sqrt(np.maximum(dx * dx + dy * dy - turn * turn, 0))
    heading = np.arctan2(length * dy + turn * dx, length * dx - turn * dy)
    rays = tangent_rays(np.array([x, y, turn]), heading, np.maximum(length - radius, 0))
    pairs = np.flatnonzero(clear_lengths(tangents.space, rays) >= rays[4] - _SLACK).tolist()
    return sorted((before[n] + rays[4, n], rims[n // len(goals)], goals[n % len(goals)]) for n in pairs)


def _legs_to_goals(tangents: TangentGraphs, rim: Rim, goals: Sequence[Disc], limit: float) -> Iterator[Leg]:
    for x, y, radius in goals:
        leg = tangents.leg(rim, Rim(x, y, owner=FINISH), limit, short=radius)
        if leg and tangents.space.is_free(leg.b):
            # Legs to one circle end at different points, so each has a node of its own.
            yield leg._replace(target=(Rim(*leg.b, owner=FINISH), 0.0))


def _points(space: FreeSpace, graph: Graph, path: list[Node]) -> Iterator[Point]:
    (rim, phase), sweep = path[0], 0.0
    for edge in pairwise(path):
        data = graph.edges[edge]
        if "sweep" in data:
            sweep += data["sweep"]
            continue
        yield from _round_rim(space, rim, phase, sweep)
        (rim, phase), sweep = edge[1], 0.0
    yield rim.x, rim.y


def _round_rim(space: FreeSpace, rim: Rim, phase: float, sweep: float) -> Iterator[Point]:
    steps = math.ceil(sweep / _BEND)
    for step in range(steps):
        yield from _bends(space, rim, phase + sweep * step / steps, sweep / steps)


def _bends(space: FreeSpace, rim: Rim, phase: float, sweep: float) -> Iterator[Point]:
    """Where the tangents at an arc's ends meet. In a tight passage the route hugs the arc more closely."""
    bend = rim._replace(turn=rim.turn / math.cos(sweep / 2)).point(phase + sweep / 2)
    if sweep < _LEAST_BEND or (
        space.on_table(bend)
        and not space.cutting(rim.point(phase), bend)
        and not space.cutting(bend, rim.point(phase + sweep))
    ):
        yield bend
    else:
        yield from _bends(space, rim, phase, sweep / 2)
        yield from _bends(space, rim, phase + sweep / 2, sweep / 2)
