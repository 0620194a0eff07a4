"""The visibility graph: tangents between the obstacles' circles, joined by arcs along them.

A rim is a circle with a direction of travel, and a leg is a straight move from one rim to another. A node is a place on
a rim, given by its phase: an angle that grows in the direction of travel.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import numpy as np

from solvers.chests.rules.movement.free_space import FreeSpace
from solvers.chests.rules.movement.obstacles import EPSILON
from solvers.chests.rules.movement.rays import clear_lengths, tangent_rays
from solvers.chests.rules.pieces import Disc, Point

if TYPE_CHECKING:
    import networkx as nx

Graph: TypeAlias = "nx.DiGraph[Node]"

START, FINISH = -1, -2
"""The `owner` of a rim that is only a point. Any other rim's owner is its obstacle's number."""

_SAME_PHASE = 1e-7
_INSIDE = 1e-6
_PROBE = 2e-4


class Rim(NamedTuple):
    """One way round a circle: anticlockwise if `turn`, its signed radius, is positive. A point has no turn."""

    x: float
    y: float
    turn: float = 0.0
    owner: int = START

    def reversed(self) -> "Rim":
        return Rim(self.x, self.y, -self.turn, self.owner)

    def heading(self, phase: float) -> float:
        return phase if self.turn >= 0 else -phase

    def phase(self, heading: float) -> float:
        """A place on the rim, as an angle that grows in the direction of travel."""
        return self.heading(heading) % math.tau if self.turn else 0.0

    def point(self, phase: float) -> Point:
        heading = self.heading(phase)
        return self.x + self.turn * math.sin(heading), self.y - self.turn * math.cos(heading)


Node = tuple[Rim, float]


class Leg(NamedTuple):
    """A straight move, and the obstacles in its way."""

    source: Node
    target: Node
    a: Point
    b: Point
    length: float
    blockers: list[int]


class RouteTree(NamedTuple):
    """The shortest routes from the start to every rim that can be reached."""

    graph: Graph
    paths: dict[Node, list[Node]]
    arrivals: dict[Rim, list[tuple[float, float]]]  # the length and phase of each route that joins it, shortest first


class TangentGraphs:
    """Builds the graphs of one mover, which share most of their edges."""

    def __init__(self, space: FreeSpace, start: Point) -> None:
        self.space, self.start = space, start
        self.origin: Node = (Rim(*start), 0.0)
        self._legs: dict[tuple[Rim, Rim], Leg] = {}
        self._obstacle_entries: dict[Rim, list[tuple[float, int]]] = {}
        self._whole: tuple[float, Graph] | None = None
        self.in_a_crowd = False  # a search has met so many obstacles that the rest use the whole graph

    def whole_graph(self, limit: float) -> Graph:
        """With every obstacle in range. One that was built for a longer move serves a shorter one."""
        if self._whole is None or self._whole[0] < limit:
            known = set(range(self.space.edge + 1))
            legs = (self._cached_leg(*pair, limit) for pair in self._in_sight(self.rims(known, limit), limit))
            self._whole = limit, self.graph([leg for leg in legs if leg and not leg.blockers], known)
        return self._whole[1]

    @cached_property
    def tree(self) -> RouteTree:
        import networkx as nx  # it is slow to import, and the set-up does without it

        graph = self.whole_graph(math.inf)
        lengths, paths = nx.single_source_dijkstra(graph, self.origin)
        assert isinstance(lengths, dict) and isinstance(paths, dict)
        arrivals: dict[Rim, list[tuple[float, float]]] = {}
        for node, length in lengths.items():
            if node == self.origin or paths[node][-2][0] != node[0]:
                arrivals.setdefault(node[0], []).append((length, node[1]))
        return RouteTree(graph, paths, arrivals)

    def sweep_along(self, rim: Rim, first: float, last: float) -> float | None:
        """The angle from one phase of a rim on to another, or None if an obstacle lies between them."""
        sweep = (last - first) % math.tau
        if not _SAME_PHASE <= sweep <= math.tau - _SAME_PHASE:
            return 0.0
        return None if any((entry - first) % math.tau < sweep for entry, _ in self.obstacle_entries(rim)) else sweep

    def rims(self, obstacles: Iterable[int], limit: float) -> list[Rim]:
        """The start, and both ways round each circle of these obstacles that is in range."""
        return [self.origin[0]] + [
            Rim(x, y, turn, n)
            for n in sorted(obstacles)
            if n != self.space.edge
            for x, y, radius in self.space.obstacles[n].circles
            if math.dist(self.start, (x, y)) - radius <= limit
            for turn in (radius, -radius)
        ]

    def reachable_legs(self, rims: list[Rim], known: set[int], limit: float) -> tuple[list[Leg], list[Rim]]:
        """The legs that no known obstacle cuts and that may be travelled within `limit`, and the rims they reach."""
        legs, reached, seen = [], rims[:1], {rims[0]}
        for source in reached:
            x, y, turn, _ = source
            spare = (limit - max(math.dist(self.start, (x, y)) - abs(turn), 0)) ** 2
            for target in [r for r in rims[1:] if (r[0] - x) ** 2 + (r[1] - y) ** 2 - (r[2] - turn) ** 2 <= spare]:
                leg = self._cached_leg(source, target, limit)
                if leg and known.isdisjoint(leg.blockers) and math.dist(self.start, leg.a) + leg.length <= limit:
                    legs.append(leg)
                    if target not in seen:
                        seen.add(target)
                        reached.append(target)
        return legs, reached

    def leg(self, source: Rim, target: Rim, limit: float, short: float = 0.0) -> Leg | None:
        """The tangent from one rim to another, stopping `short` of its end, if it may be within `limit`."""
        dx, dy, shift = target.x - source.x, target.y - source.y, target.turn - source.turn
        apart = math.hypot(dx, dy)
        if apart < EPSILON or apart < abs(shift) - EPSILON:
            return None
        length = math.sqrt(max(apart * apart - shift * shift, 0))
        heading = math.atan2(length * dy - shift * dx, length * dx + shift * dy)
        ux, uy = math.cos(heading), math.sin(heading)
        length -= short
        a = source.x + source.turn * uy, source.y - source.turn * ux
        b = a[0] + length * ux, a[1] + length * uy
        if not 0 <= length <= limit + EPSILON - math.dist(self.start, a):
            return None
        if not (self._exposed(source, a) and self._exposed(target, b)):
            return None
        nodes = (source, source.phase(heading)), (target, target.phase(heading))
        back = self._legs.get((target.reversed(), source.reversed()))
        return Leg(*nodes, a, b, length, back.blockers if back else self.space.cutting(a, b))

    def graph(self, legs: list[Leg], known: set[int]) -> Graph:
        """Each edge has a `weight`, its `blockers` among the obstacles not yet known, and its `leg` or `sweep`."""
        import networkx as nx  # it is slow to import, and the set-up does without it

        graph: Graph = nx.DiGraph()
        graph.add_node(self.origin)
        stops: dict[Rim, set[float]] = defaultdict(set)
        for leg in legs:
            graph.add_edge(leg.source, leg.target, weight=leg.length, blockers=leg.blockers, leg=leg)
            for rim, phase in (leg.source, leg.target):
                stops[rim].add(phase)
        for rim, phases in stops.items():
            for first, last, sweep in _arcs(sorted(phases)):
                blockers = [n for entry, n in self.obstacle_entries(rim) if (entry - first) % math.tau < sweep]
                if known.isdisjoint(blockers):
                    weight = sweep * abs(rim.turn)
                    graph.add_edge((rim, first), (rim, last), weight=weight, blockers=blockers, sweep=sweep)
        return graph

    def obstacle_entries(self, rim: Rim) -> list[tuple[float, int]]:
        """The phases at which travel along a rim enters an obstacle, and the number of that obstacle."""
        if rim not in self._obstacle_entries:
            quarter = math.copysign(math.pi / 2, rim.turn)
            crossings = self.space.crossings(Disc(rim.x, rim.y, abs(rim.turn)))
            phases = [(rim.phase(bearing + quarter), n) for bearing, n in crossings if n != rim.owner]
            # A corner's arc ends where a side of its own piece begins.
            for side in self.space.obstacles[rim.owner].sides:
                for x, y in side:
                    if math.isclose(math.hypot(x - rim.x, y - rim.y), abs(rim.turn)):
                        phases.append((rim.phase(math.atan2(y - rim.y, x - rim.x) + quarter), rim.owner))
            # Each is moved slightly into its obstacle, so that a route can start or end touching both.
            self._obstacle_entries[rim] = [
                (phase + _INSIDE, n) for phase, n in phases if self.space.covers(n, rim.point(phase + _PROBE))
            ]
        return self._obstacle_entries[rim]

    def _cached_leg(self, source: Rim, target: Rim, limit: float) -> Leg | None:
        """The leg between two rims, from the cache if it is there."""
        if leg := self._legs.get((source, target)) or self.leg(source, target, limit):
            self._legs[source, target] = leg
        return leg

    def _in_sight(self, rims: list[Rim], limit: float) -> list[tuple[Rim, Rim]]:
        """The pairs of rims worth giving to `leg`. In a crowd most tangents are cut or out of range."""
        circles = np.array(rims)[:, :3].T
        dx, dy, shift = circles[:, None, :] - circles[:, :, None]
        square = dx * dx + dy * dy - shift * shift
        length = np.sqrt(np.maximum(square, 0))
        heading = np.arctan2(length * dy - shift * dx, length * dx + shift * dy)
        rays = tangent_rays(np.repeat(circles, len(rims), axis=1), heading.ravel(), length.ravel())
        in_range = np.hypot(rays[0] - self.start[0], rays[1] - self.start[1]) + rays[4] <= limit + _INSIDE
        pairs = np.flatnonzero(in_range & (square.ravel() > -_INSIDE))
        pairs = pairs[clear_lengths(self.space, rays[:, pairs]) >= rays[4, pairs] - _INSIDE]
        return [(rims[pair // len(rims)], rims[pair % len(rims)]) for pair in pairs.tolist() if pair % len(rims)]

    def _exposed(self, rim: Rim, point: Point) -> bool:
        """Whether a point of a rim can be stood on. Most of a corner's circle is inside its own piece."""
        return self.space.on_table(point) and not (
            0 <= rim.owner < len(self.space.scenery) and self.space.obstacles[rim.owner].covers(point)
        )


def _arcs(phases: list[float]) -> Iterator[tuple[float, float, float]]:
    """The arc from each stop to the next, with its angle. Stops that differ only by rounding are joined both ways."""
    if len(phases) > 1:
        for first, last in zip(phases, phases[1:] + phases[:1], strict=True):
            sweep = (last - first) % math.tau
            if _SAME_PHASE <= sweep <= math.tau - _SAME_PHASE:
                yield first, last, sweep
            else:
                yield from ((first, last, 0.0), (last, first, 0.0))
