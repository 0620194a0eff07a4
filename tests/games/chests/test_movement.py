import math
import random

import networkx as nx
import numpy as np
import pytest
import shapely

from solvers.chests.rules.movement.obstacles import CONTACT, gap
from solvers.chests.rules.movement.pathfinder import Pathfinder
from solvers.chests.rules.movement.routes import TableRoute
from solvers.chests.rules.pieces import CHEST_DISCS, DECIMALS, SIDE, ZONES, Disc, Point, Scenery, Zone
from solvers.chests.rules.table.shapes import outline

NOISE = 1e-7


def crowd(seed: int, models: int = 24) -> Pathfinder:
    """Bases of mixed sizes, of which half touch an earlier one. The last is the mover."""
    rng = random.Random(seed)
    scenery = tuple(
        Scenery(1, rng.uniform(2, 22), rng.uniform(2, 22), rng.choice([0, 90, rng.uniform(0, 360)])) for _ in range(6)
    )
    discs = CHEST_DISCS
    while len(discs) < models + 3:
        radius, other, bearing = rng.choice([0.5, 0.6, 0.6, 0.8]), rng.choice(discs), rng.uniform(0, math.tau)
        apart = other.radius + radius + rng.choice([0, rng.uniform(0, 12)])
        disc = Disc(other.x + apart * math.cos(bearing), other.y + apart * math.sin(bearing), radius)
        if Pathfinder(scenery, discs, disc).blocker(disc[:2]) is None:
            discs += (disc,)
    return Pathfinder(scenery, discs[:-1], discs[-1])


def fresh(pathfinder: Pathfinder) -> Pathfinder:
    return Pathfinder(pathfinder.scenery, pathfinder.discs, pathfinder.mover)


def is_clear(pathfinder: Pathfinder, shapes: object) -> np.ndarray:
    """By Shapely's distances, which share nothing with the code under test."""
    radius = pathfinder.mover.radius - NOISE
    clear = shapely.covers(shapely.box(radius, radius, SIDE - radius, SIDE - radius), shapes)
    for piece in pathfinder.scenery:
        clear &= shapely.distance(outline(piece), shapes) >= radius
    for disc in pathfinder.discs:
        clear &= shapely.distance(shapely.Point(disc[:2]), shapes) >= radius + disc.radius
    return clear


def assert_sound(pathfinder: Pathfinder, route: TableRoute) -> None:
    line = shapely.LineString([route.points[0], *route.points])
    assert route.points[0] == pathfinder.mover[:2]
    assert is_clear(pathfinder, line)
    assert route.length == pytest.approx(line.length)


def assert_playable(pathfinder: Pathfinder, end: Point, limit: float) -> None:
    assert end == (round(end[0], DECIMALS), round(end[1], DECIMALS))
    route = fresh(pathfinder).route(end, limit)
    assert route is not None
    assert_sound(pathfinder, route)


def dense_lengths(pathfinder: Pathfinder, ends: list[Point]) -> list[float]:
    """Shortest lengths through a dense graph of points just outside the obstacles."""
    radius = pathfinder.mover.radius
    grown = [outline(piece).buffer(radius * 1.01, 6) for piece in pathfinder.scenery]
    grown += [shapely.Point(d[:2]).buffer((radius + d.radius) * 1.01, 6) for d in pathfinder.discs]
    points = np.concatenate([[pathfinder.mover[:2]], ends, shapely.get_coordinates(grown)])
    a, b = np.triu_indices(len(points), 1)
    lines = shapely.linestrings(np.stack([points[a], points[b]], axis=1))
    clear = is_clear(pathfinder, lines)
    graph = nx.empty_graph(1)
    graph.add_weighted_edges_from(zip(a[clear], b[clear], shapely.length(lines[clear]), strict=True))
    lengths = nx.single_source_dijkstra_path_length(graph, 0)
    return [lengths.get(n + 1, math.inf) for n in range(len(ends))]


def ring_of(count: int, centre: Point, apart: float) -> tuple[Disc, ...]:
    bearings = (math.tau * n / count for n in range(count))
    return tuple(Disc(centre[0] + apart * math.cos(b), centre[1] + apart * math.sin(b), 0.6) for b in bearings)


def test_blocker_names_what_is_overlapped_and_allows_a_touch() -> None:
    pathfinder = Pathfinder((Scenery(1, 10, 10),), (Disc(1, 1, 0.5), Disc(5, 5, 0.6)), Disc(20, 20, 0.6))
    assert pathfinder.blocker((0.59, 9)) == ("edge", 0)
    assert pathfinder.blocker((math.nan, 9)) == ("edge", 0)
    assert pathfinder.blocker((12.34, 10)) == ("scenery", 0)
    assert pathfinder.blocker((6.19, 5)) == ("disc", 1)
    assert [pathfinder.blocker(p) for p in [(0.6, 9), (12.35, 10), (6.2, 5), (12.11, 11.73)]] == [None] * 4


def test_route_round_one_base_has_the_textbook_length() -> None:
    pathfinder = Pathfinder((), (Disc(10, 10, 0.6),), Disc(7, 10, 0.6))
    exact = 2 * (math.sqrt(9 - 1.44) + 1.2 * math.asin(0.4))
    assert exact <= pathfinder.route((13, 10)).length <= exact * 1.004
    assert pathfinder.route((13, 10), 6.2) is None
    assert pathfinder.route((7, 14), 4).points == ((7, 10), (7, 14))


@pytest.mark.parametrize("seed", range(4))
def test_routes_agree_with_a_dense_graph(seed: int) -> None:
    pathfinder, rng = crowd(seed, models=7), random.Random(seed)
    ends = [(rng.uniform(0, SIDE), rng.uniform(0, SIDE)) for _ in range(30)]
    for end, length in zip(ends, dense_lengths(pathfinder, ends), strict=True):
        route = pathfinder.route(end)
        # A sound route cannot be too short, and may beat the graph, whose points keep off the obstacles.
        assert (route.length if route else math.inf) <= length * 1.004
        if route:
            assert_sound(pathfinder, route)


@pytest.mark.parametrize("seed", range(25))
def test_moves_in_a_crowd_are_playable(seed: int) -> None:
    pathfinder = crowd(seed)
    for target in random.Random(seed).sample(pathfinder.discs, 5):
        for within, limit in ((CONTACT, 6), (1, 4)):
            if end := pathfinder.towards(target, within, limit):
                assert_playable(pathfinder, end, limit)
            route = pathfinder.approach(target, within, limit)
            if route and route.length:
                assert route.points[-1] == end
                assert gap(Disc(*end, pathfinder.mover.radius), target) <= within + NOISE


@pytest.mark.parametrize("seed", range(8))
def test_no_place_in_contact_is_nearer_than_the_approach(seed: int) -> None:
    pathfinder = crowd(seed)
    for target in sorted(pathfinder.discs, key=lambda disc: gap(disc, pathfinder.mover))[2:6]:
        places = ring_of(36, target[:2], target.radius + pathfinder.mover.radius + CONTACT / 2)
        lengths = [route.length for place in places if (route := pathfinder.route(place[:2], 8))]
        if lengths:
            assert pathfinder.approach(target, CONTACT).length <= min(lengths) + 0.03


@pytest.mark.parametrize("seed", range(12))
def test_region_agrees_with_route(seed: int) -> None:
    pathfinder, rng = crowd(seed), random.Random(seed)
    limit = (4, 6, 10)[seed % 3]
    region = pathfinder.region(limit)
    border = shapely.get_coordinates(region.buffer(-1e-4).segmentize(0.3)).tolist()
    for x, y in rng.sample(border, min(len(border), 50)):
        assert pathfinder.route((x, y), limit)
    for _ in range(40):
        point = (pathfinder.mover.x + rng.uniform(-limit, limit), pathfinder.mover.y + rng.uniform(-limit, limit))
        if pathfinder.route(point, limit - 0.1):
            assert region.distance(shapely.Point(point)) < 0.2


@pytest.mark.parametrize("seed", range(12))
def test_filtering_the_tangents_loses_no_open_one(seed: int) -> None:
    plain, filtered = crowd(seed)._tangents, crowd(seed)._tangents
    known = set(range(plain.space.edge + 1))
    legs, _ = plain.reachable_legs(plain.rims(known, 10), known, 10)
    assert legs
    assert all(filtered.whole_graph(10).has_edge(leg.source, leg.target) for leg in legs)


def test_a_base_that_touches_things_can_leave() -> None:
    pathfinder = Pathfinder((Scenery(1, 10, 8.15),), (Disc(8.8, 10, 0.6), Disc(11.2, 10, 0.6)), Disc(10, 10, 0.6))
    for end in [(10, 13), (13, 10), (10, 5)]:
        assert_playable(pathfinder, end, 14)
    assert pathfinder.region(4).contains(shapely.Point(10, 13))


def test_a_passage_as_wide_as_the_base_is_open() -> None:
    pathfinder = Pathfinder((), (Disc(10, 1.8, 0.6),), Disc(8, 1, 0.6))
    assert_playable(pathfinder, (12, 1), 4.2)


def test_a_crowded_target_is_reached_from_behind() -> None:
    target = Disc(12, 12, 0.6)
    pathfinder = Pathfinder((), (target, *ring_of(6, (12, 12), 1.21)[1:]), Disc(6, 12, 0.6))
    route = pathfinder.approach(target, CONTACT)
    assert route.points[-1][0] > 13
    assert_sound(pathfinder, route)
    assert pathfinder.approach(target, CONTACT, 6) is None


def test_a_surrounded_target_is_neared_until_nothing_is_gained() -> None:
    target = Disc(12, 12, 0.6)
    discs = (target, *ring_of(10, (12, 12), 3))
    pathfinder = Pathfinder((), discs, Disc(4, 12, 0.6))
    assert pathfinder.approach(target, CONTACT) is None
    end = pathfinder.towards(target, CONTACT, 10)
    assert math.dist(end, (12, 12)) == pytest.approx(3.62, abs=0.12)
    assert Pathfinder((), discs, Disc(*end, 0.6)).towards(target, CONTACT, 10) is None


def test_a_walled_in_base_goes_nowhere() -> None:
    pathfinder = Pathfinder((), (*ring_of(6, (8, 8), 1.2), *CHEST_DISCS), Disc(8, 8, 0.6))
    assert pathfinder.route((2, 2)) is None
    assert pathfinder.towards(CHEST_DISCS[1], 1, 4) is None
    assert pathfinder.region(4).area == pytest.approx(0)


def test_a_whole_move_is_used_and_none_is_made_on_arrival() -> None:
    chest = CHEST_DISCS[1]
    assert Pathfinder((), (chest,), Disc(12, 2, 0.6)).towards(chest, 1, 4) == (12, 6)
    there = Pathfinder((), (chest,), Disc(12, 10, 0.6))
    assert there.approach(chest, 1).length == 0
    assert there.towards(chest, 1, 4) is None


def test_a_charge_of_exactly_its_range_arrives() -> None:
    foe = Disc(12, 9.25, 0.6)
    assert Pathfinder((), (foe,), Disc(12, 2, 0.6)).approach(foe, CONTACT, 6).points[-1] == (12, 8)


@pytest.mark.parametrize("zone", ZONES[:2])
@pytest.mark.parametrize("radius", [0.5, 0.6, 0.625, 1.5])
def test_a_zone_fills_and_then_overflows(zone: Zone, radius: float) -> None:
    discs: tuple[Disc, ...] = ()
    for _ in range(20):
        pathfinder = Pathfinder((Scenery(1, 11.2, 2.5, 30),), discs, Disc(0, 0, radius))
        spots = pathfinder.zone_spots(zone)
        assert all(pathfinder.may_deploy(zone, spot) for spot in spots)
        assert is_clear(pathfinder, shapely.points(spots)).all()
        assert not pathfinder.may_deploy(zone, (21, 12))
        discs += (Disc(*spots[0], radius),)
    area = shapely.box(*zone).buffer(NOISE)
    inside = [disc for disc in discs if area.covers(shapely.Point(disc[:2]).buffer(radius))]
    assert len(inside) >= (3 // (2 * radius)) * (6 // (2 * radius)) - 1
    assert abs(discs[0].y - SIDE / 2) == pytest.approx(9 + radius, abs=0.01)


def test_a_base_stays_wholly_in_a_zone_that_has_room() -> None:
    pathfinder = Pathfinder((), (), Disc(0, 0, 0.6))
    assert pathfinder.may_deploy(ZONES[0], (3.6, 2.4))
    assert not pathfinder.may_deploy(ZONES[0], (3.6, 2.41))


def test_a_base_wider_than_its_zone_deploys_on_it() -> None:
    pathfinder, zone = Pathfinder((), (), Disc(0, 0, 1.5)), Zone(3, 0, 5, 2)
    assert pathfinder.may_deploy(zone, pathfinder.zone_spots(zone)[0])
    assert not pathfinder.may_deploy(zone, (4, 3))
