"""Sight and cover, against a sampling of lines that shares no geometry with the referee."""

import math
from dataclasses import replace
from random import Random

import pytest
import shapely
from shapely import affinity

from solvers.chests.rules import sight
from solvers.chests.rules.game import GAME
from solvers.chests.rules.state import Cover
from tests.games.chests.playing import HERO, TROOPERS, overlaps, position, quick_and_full, warband_table

GIANTS = {"warbands": [warband_table(replace(HERO, size=3, base=2), TROOPERS)] * 3}
SHOOTER, TARGET = 1, 4  # 1b and 2b


def table(at, scenery=(), rules=GIANTS):
    return GAME.read(position(at, scenery=list(scenery), rules=dict(rules))).state


def piece(x, y, width=3.5, depth=0.5, **more):
    return {"seat": 1, "x": x, "y": y, "width": width, "depth": depth, **more}


def blockers(state, margin):
    boxes = [
        affinity.rotate(shapely.box(x - width / 2, y - depth / 2, x + width / 2, y + depth / 2), angle)
        for _, x, y, angle, width, depth, _ in state.table.scenery
    ]
    bases = [shapely.Point(each.at).buffer(1, 64) for each in state.models if each.profile.size > 2]
    return shapely.union_all([shape.buffer(margin) for shape in boxes + bases])


def rim(model):
    return [
        (model.at[0] + 0.6 * math.cos(n * math.tau / 40), model.at[1] + 0.6 * math.sin(n * math.tau / 40))
        for n in range(40)
    ]


@pytest.mark.parametrize("count", quick_and_full([60], [1000]))
def test_sight_agrees_with_sampled_lines(count):
    rng, seen = Random(count), []
    while len(seen) < count:
        at = {"1b": (6, 5), "2b": (16, rng.uniform(4, 6)), "3a": (rng.uniform(8, 14), rng.uniform(3, 7))}
        scenery = [piece(rng.uniform(8, 14), rng.uniform(2, 8), angle=rng.randrange(180)) for _ in range(2)]
        state = table(at, scenery)
        one, other = state.models[SHOOTER], state.models[TARGET]
        if overlaps(state.table.scenery, [one.disc, other.disc]):
            continue
        line = sight.sight_line(state, SHOOTER, TARGET)
        seen.append(line is not None)
        assert sight.sees(state, TARGET, SHOOTER) == seen[-1]
        if line:
            assert [math.dist(end, each.at) for end, each in zip(line, (one, other), strict=True)] == pytest.approx(
                [0.6] * 2
            )
            assert not blockers(state, -1e-3).intersects(shapely.LineString(line))
        else:
            lines = shapely.linestrings([(a, b) for a in rim(one) for b in rim(other)])
            assert shapely.intersects(blockers(state, 1e-3), lines).all()
    assert count / 5 < sum(seen) < count * 4 / 5


def test_only_what_is_larger_than_both_blocks_sight():
    in_a_row = {"1b": (8, 2), "3a": (8, 5), "2b": (8, 8)}
    assert not sight.sees(table(in_a_row), SHOOTER, TARGET)
    assert sight.sees(table({"1b": (8, 2), "3b": (8, 5), "2b": (8, 8)}), SHOOTER, TARGET)
    assert sight.sees(table({"1a": (8, 3), "2b": (8, 8)}, [piece(8, 5)]), 0, TARGET)
    assert sight.sees(table(in_a_row | {"3a": (8, 5, 10)}), SHOOTER, TARGET)  # it has fallen


@pytest.mark.parametrize(
    ("at", "scenery", "cover"),
    [
        ({}, [], None),
        ({}, [piece(8, 6.15, size=2)], Cover("scenery", 0)),  # exactly 1 from the target
        ({}, [piece(8, 6.14, size=2)], None),
        ({}, [piece(8, 9, size=2)], None),  # behind it
        ({}, [piece(10.4, 7, size=2)], None),  # beside the line of fire
        ({}, [piece(10.3, 7, size=2)], Cover("scenery", 0)),
        ({"1b": (12, 4), "2b": (12, 13.5)}, [], Cover("chest", 1)),
        ({"2c": (8, 6.5)}, [], Cover("model", 5)),
        ({"2c": (7.2, 6.5)}, [piece(10.3, 7, size=2)], Cover("scenery", 0)),  # never a friend while another serves
        ({"3b": (7.2, 6.5)}, [piece(10.3, 7, size=2)], Cover("model", 7)),
        ({"1c": (8, 9.2)}, [], Cover("model", 2)),  # the shooter's friend in contact, even behind
        ({"1b": (8, 6.5)}, [], None),  # the shooter is no cover
    ],
)
def test_cover(at, scenery, cover):
    assert sight.cover_of(table({"1b": (8, 2), "2b": (8, 8)} | at, scenery), SHOOTER, TARGET) == cover
