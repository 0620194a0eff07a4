"""Sight and cover. Both are decided by exact arithmetic on circles and rectangles."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

import shapely

from solvers.chests.rules.movement.obstacles import EPSILON, Obstacle, gap, grown_disc, grown_piece
from solvers.chests.rules.pieces import CHEST_DISCS, Disc, Point, Scenery
from solvers.chests.rules.state import Cover, State
from solvers.chests.rules.table.shapes import corners, outline

COVER_RANGE = 1.0

Segment = tuple[Point, Point]
_Line = tuple[float, float, float]  # a unit normal, and its distance from the origin along it

_GRAZE = 1e-7  # a line that enters a shape by less than this only touches it


def sight_line(state: State, index: int, other: int) -> Segment | None:
    """A line from one base to the other that crosses nothing larger than both models, or None if there is none."""
    one, two = state.models[index], state.models[other]
    size = max(one.profile.size, two.profile.size)
    scenery = tuple(piece for piece in state.table.scenery if piece.size > size)
    bases = tuple(each.disc for each in state.models if each.profile.size > size and each.standing)
    return _clear_line(one.disc, two.disc, scenery, bases)


def sees(state: State, index: int, other: int) -> bool:
    """Whether a model sees another. Under the light rules every model does."""
    return index == other or not state.core.ranged or sight_line(state, index, other) is not None


def cover_of(state: State, shooter: int, target: int) -> Cover | None:
    """The cover that the target's player would choose: a rival's model, else an object, else a friend."""

    def reluctance(cover: Cover) -> int:
        if cover.kind != "model":
            return 1
        return 2 if state.models[cover.place].seat == state.models[target].seat else 0

    return min(_covers(state, shooter, target), key=reluctance, default=None)


def line_of_fire(one: Disc, other: Disc) -> shapely.Polygon:
    """The ground between two bases, from one of their outer tangents to the other."""
    (left_x, left_y, _), (right_x, right_y, _) = _tangents(one, other, 1)
    ends = ((one, left_x, left_y), (other, left_x, left_y), (other, right_x, right_y), (one, right_x, right_y))
    return shapely.Polygon([(base.x - base.radius * x, base.y - base.radius * y) for base, x, y in ends])


def _covers(state: State, shooter: int, target: int) -> Iterator[Cover]:
    origin, base = state.models[shooter], state.models[target].disc
    if friends := [each for each in state.engaged(target) if state.models[each].seat == origin.seat]:
        yield Cover("model", min(friends, key=lambda each: gap(origin.disc, state.models[each].disc)))
    discs = [(Cover("model", n), state.models[n].disc) for n in state.standing if n not in (shooter, target)]
    discs += [(Cover("chest", n), disc) for n, disc in enumerate(CHEST_DISCS)]
    between = line_of_fire(origin.disc, base)
    for cover, disc in discs:
        if (
            gap(base, disc) <= COVER_RANGE + EPSILON
            and between.distance(shapely.Point(disc[:2])) < disc.radius - _GRAZE
        ):
            yield cover
    for n, piece in enumerate(state.table.scenery):
        is_near = grown_piece(piece, base.radius + COVER_RANGE + 2 * EPSILON).covers(base[:2])
        if is_near and between.intersection(outline(piece)).area > EPSILON:
            yield Cover("scenery", n)


@lru_cache(maxsize=4096)
def _clear_line(one: Disc, other: Disc, scenery: tuple[Scenery, ...], bases: tuple[Disc, ...]) -> Segment | None:
    """A clear line can be slid and turned until it touches two shapes, so only their common tangents are tried."""
    widest, centres = max(one.radius, other.radius), (one[:2], other[:2])
    scenery = tuple(piece for piece in scenery if grown_piece(piece, widest).cuts(*centres))
    bases = tuple(base for base in bases if grown_disc(base, widest).cuts(*centres))
    blockers: list[Obstacle] = [grown_piece(_shrunk(piece), EPSILON) for piece in scenery]
    blockers += [grown_disc(base, -_GRAZE) for base in bases]
    circles = [one, other, *bases, *(Disc(x, y, 0) for piece in scenery for x, y in corners(piece))]
    for line in _candidate_lines(circles):
        segment = _part_between(line, one, other)
        if segment and not any(blocker.cuts(*segment) for blocker in blockers):
            return segment
    return None


def _shrunk(piece: Scenery) -> Scenery:
    return piece._replace(width=piece.width - 2 * _GRAZE, depth=piece.depth - 2 * _GRAZE)


def _candidate_lines(circles: list[Disc]) -> Iterator[_Line]:
    """The line through the centres of the first two circles, then the common tangents of every two."""
    first, second = (circle._replace(radius=0) for circle in circles[:2])
    yield from _tangents(first, second, 1)[:1]
    for one, other in combinations(circles, 2):
        yield from _tangents(one, other, 1)
        yield from _tangents(one, other, -1)


def _tangents(one: Disc, other: Disc, side: int) -> list[_Line]:
    """The lines that touch both circles: with both on one side of them for `side` 1, and between them for -1."""
    dx, dy, step = other.x - one.x, other.y - one.y, side * other.radius - one.radius
    square = dx * dx + dy * dy
    if not square or square - step * step < -EPSILON:
        return []
    root = math.sqrt(max(0.0, square - step * step))
    normals = (((dx * step - dy * turn) / square, (dy * step + dx * turn) / square) for turn in (root, -root))
    return [(x, y, x * one.x + y * one.y - one.radius) for x, y in normals]


def _part_between(line: _Line, one: Disc, other: Disc) -> Segment | None:
    """The part of a line from the edge of one base to the edge of the other, if it meets both."""
    x, y, offset = line
    forward = math.copysign(1, (other.x - one.x) * -y + (other.y - one.y) * x)
    ends = []
    for base, way in ((one, forward), (other, -forward)):
        aside = x * base.x + y * base.y - offset
        if abs(aside) > base.radius + EPSILON:
            return None
        along = way * math.sqrt(max(0.0, base.radius**2 - aside**2))
        ends.append((base.x - aside * x - along * y, base.y - aside * y + along * x))
    return ends[0], ends[1]
