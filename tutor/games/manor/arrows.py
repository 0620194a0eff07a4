"""Draws a pawn's path as an arrow, with each hop between two passages as a dashed curve."""

import math
from collections.abc import Mapping
from itertools import groupby, pairwise
from typing import NamedTuple

from markupsafe import Markup

from solvers.manor.rules.board import Board
from solvers.manor.rules.reach import SquarePath
from tutor.core import drawing
from tutor.core.drawing import Point, at, disc, element, label, path, preview_path
from tutor.games.manor.background import CELL, centre, size

_MOST_FULL_PREVIEWS, _MOST_PREVIEWS = 60, 95  # lit squares; with more, a click would send over 15 kB
_PREVIEW_HEADS = {
    (1, 0): "M{x}.25 {y}l-.4.2v-.4z",
    (-1, 0): "M{x}.15 {y}v.2l-.4-.2.4-.2z",
    (0, 1): "M{x} {y}.25l.2-.4h-.4z",
    (0, -1): "M{x} {y}.15h.2l-.2-.4-.2.4z",
}


class PathArrow(NamedTuple):
    start: int
    path: SquarePath
    style: str = "mine"
    number: int = 0


def arrow(board: Board, line: PathArrow) -> Markup:
    squares = (line.start, *line.path)
    steps, hops = [], []
    for a, b in pairwise(squares):
        (ax, ay), (bx, by) = centre(board, a), centre(board, b)
        if board.is_hop(a, b):
            hops.append(_hop(board, a, b))
        else:
            steps.append(f"M{ax:g} {ay:g}L{bx:g} {by:g}")
    start, before, end = (centre(board, square) for square in (squares[0], squares[-2], squares[-1]))
    number = element("g", "mn-legible", disc("mn-arrow-number", 0, 0, 9), label("mn-arrow-digit", 0, 4.5, line.number))
    return element(
        "g",
        f"mn-arrow mn-{line.style}",
        path("mn-halo", "".join(steps)),
        path("mn-shaft", "".join(steps)),
        path("mn-shaft mn-hop", "".join(hops)) if hops else None,
        path("mn-head", _head(before, end)),
        at(start[0] - 17, start[1] - 17, number) if line.number else None,
    )


def suggested_path(board: Board, start: int, entered: SquarePath) -> Markup:
    """A hint's move: an arrow for each stretch that is walked, and a dashed curve for each hop between them."""
    (x, y), (next_x, next_y) = centre(board, start), centre(board, entered[0])
    stretches, hops = [[(x, y)]], []
    for a, b in pairwise((start, *entered)):
        if board.is_hop(a, b):
            hops.append(_hop(board, a, b))
            stretches.append([])
        stretches[-1].append(centre(board, b))
    if len(stretches[0]) > 1:  # it begins at the pawn's edge, and leaves the emblem in sight
        stretches[0][0] = x + 0.4 * (next_x - x), y + 0.4 * (next_y - y)
    return element(
        "g",
        "mn-marks mn-arrow mn-hinted",
        path("mn-shaft mn-hop", "".join(hops)) if hops else None,
        (drawing.arrow(points, width=5.5) for points in stretches if len(points) > 1),
        suggested_square(board, entered[-1]) if len(stretches[-1]) == 1 else None,
        key="suggested",
    )


def suggested_square(board: Board, square: int) -> Markup:
    return disc("mn-marks mn-pointed", *centre(board, square), 23)


def _hop(board: Board, a: int, b: int) -> str:
    (ax, ay), (bx, by), (width, height) = centre(board, a), centre(board, b), size(board)
    return f"M{ax:g} {ay:g}Q{(ax + bx + width / 2) / 3:.0f} {(ay + by + height / 2) / 3:.0f} {bx:g} {by:g}"


def _head(tail: Point, tip: Point) -> str:
    angle = math.atan2(tip[1] - tail[1], tip[0] - tail[0])
    corners = ((tip[0] + 9 * math.cos(angle + turn), tip[1] + 9 * math.sin(angle + turn)) for turn in (0, 2.2, -2.2))
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "z"


def empty_preview(board: Board) -> Markup:
    """The arrow that the browser fills in with the preview of the square that is hovered or focused."""
    parts = ("mn-halo", 0), ("mn-shaft", 0), ("mn-shaft mn-hop", 2), ("mn-head", 1)
    paths = (preview_path(css, number) for css, number in parts)
    return at(*centre(board, 0), paths, css="mn-marks mn-arrow mn-preview", key="preview", scale=CELL)


def previews_of(board: Board, start: int, paths: Mapping[int, SquarePath]) -> dict[int, tuple[str, ...]]:
    """The preview of each lit square. The sum of a high double lights so many that plain floor gets less, or none."""
    on_floor = 3 if len(paths) <= _MOST_FULL_PREVIEWS else 1 if len(paths) <= _MOST_PREVIEWS else 0
    return {
        end: preview_of(board, start, entered)[: on_floor if board.kinds[end] == "floor" else None]
        for end, entered in paths.items()
    }


def preview_of(board: Board, start: int, entered: SquarePath) -> tuple[str, ...]:
    """An arrow's steps, head and hops as path data. One is sent for each lit square, so its unit is a whole square."""
    places = [divmod(square, board.width)[::-1] for square in (start, *entered)]
    moves = [((ax, ay), (bx - ax, by - ay)) for (ax, ay), (bx, by) in pairwise(places)]
    steps, hops = "M{} {}".format(*places[0]), ""
    for (dx, dy), run in groupby(moves, key=lambda move: move[1]):
        origins = [origin for origin, _ in run]
        if abs(dx) + abs(dy) == 1:
            steps += f"{'h' if dx else 'v'}{(dx + dy) * len(origins)}"
            continue
        for x, y in origins:
            bend_x, bend_y = (2 * x + dx + board.width // 2) // 3, (2 * y + dy + len(board.rows) // 2) // 3
            hops += f"M{x} {y}Q{bend_x} {bend_y} {x + dx} {y + dy}"
            steps += f"M{x + dx} {y + dy}"
    (x, y), (dx, dy) = places[-1], moves[-1][1]
    direction = (dx // abs(dx), 0) if abs(dx) > abs(dy) else (0, dy // abs(dy))
    head = _PREVIEW_HEADS[direction].format(x=x, y=y)
    return (steps, head, hops) if hops else (steps, head)
