"""Draws the board: the floor plan with its pawns, reachable squares, arrows and overlays."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from solvers.manor.rules.board import Board
from solvers.manor.rules.reach import OUT, SquarePath
from solvers.manor.rules.state import View
from solvers.manor.solve.routes import path_to_door
from tutor.core.drawing import Panel, Point, at, box, disc, element, joined, label, path, ring
from tutor.core.translation import Translator
from tutor.games.manor import icons, overlays, wording
from tutor.games.manor.background import CELL, centre, draw_background, size
from tutor.games.manor.selection import ManorOverlay, ManorSelection


class PathArrow(NamedTuple):
    start: int
    path: SquarePath
    style: str = "mine"
    number: int = 0


def draw_board(
    view: View,
    translator: Translator,
    selection: ManorSelection,
    arrows: Sequence[PathArrow] = (),
    walker: PathArrow | None = None,
) -> Panel:
    board = view.public.board
    width, height = size(board)
    portrait = view.public.placement.portrait
    if selection.overlay is ManorOverlay.DOOR and portrait != OUT:
        arrows = [
            *arrows,
            PathArrow(
                view.public.placement.squares[portrait], path_to_door(view.public.placement, portrait), "way-out"
            ),
        ]
    parts = (
        draw_background(board, translator),
        element("g", "", _squares(view, selection), key="squares"),
        element("g", "mn-marks", (arrow(board, each) for each in arrows if each.path), key="arrows"),
        (_pawn(view, pawn, translator, walker) for pawn in view.public.placement.living),
        element("g", "mn-marks", _tags(view, selection, translator), key="tags"),
        element("g", key="preview"),
        _banner(view, translator, width, height) if view.public.ending else None,
    )
    return Panel("floor", width, height, joined(parts))


def arrow(board: Board, line: PathArrow) -> Markup:
    """A path, with each hop as a dashed curve."""
    squares = (line.start, *line.path)
    steps, hops = [], []
    for a, b in pairwise(squares):
        (ax, ay), (bx, by) = centre(board, a), centre(board, b)
        if board.is_hop(a, b):
            middle_x, middle_y = (side / 2 for side in size(board))
            hops.append(f"M{ax:g} {ay:g}Q{(ax + bx + middle_x) / 3:.0f} {(ay + by + middle_y) / 3:.0f} {bx:g} {by:g}")
        else:
            steps.append(f"M{ax:g} {ay:g}L{bx:g} {by:g}")
    start, before, end = (centre(board, square) for square in (squares[0], squares[-2], squares[-1]))
    number = joined(disc("mn-arrow-number", 0, 0, 8), label("mn-arrow-digit", 0, 4, line.number))
    return element(
        "g",
        f"mn-arrow mn-{line.style}",
        path("mn-halo", "".join(steps)),
        path("mn-shaft", "".join(steps)),
        path("mn-shaft mn-hop", "".join(hops)) if hops else None,
        path("mn-head", _head(before, end)),
        at(start[0] - 17, start[1] - 17, number) if line.number else None,
    )


def _head(tail: Point, tip: Point) -> str:
    angle = math.atan2(tip[1] - tail[1], tip[0] - tail[0])
    corners = ((tip[0] + 9 * math.cos(angle + turn), tip[1] + 9 * math.sin(angle + turn)) for turn in (0, 2.2, -2.2))
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "z"


def _squares(view: View, selection: ManorSelection) -> Iterator[Markup]:
    """Once a pawn is selected, every square takes a click, so that the tutor can say why one is out of reach."""
    if selection.pawn == OUT:
        return
    board, lit = view.public.board, selection.reach(view.public)
    outline = ring(-CELL / 2 + 1, -CELL / 2 + 1, CELL - 2, CELL - 2, 5)
    glow = joined(box("mn-lit", -16, -16, 32, 32, 5), disc("mn-dot", 0, 0, 4))
    beside_icon = disc("mn-dot", 11, 11, 4)
    for square, name in enumerate(board.names):
        mark = glow if board.kinds[square] in ("floor", "chair") else beside_icon
        yield at(*centre(board, square), outline, mark if square in lit else None, key=f"square:{name}")


def _pawn(view: View, pawn: int, translator: Translator, walker: PathArrow | None) -> Markup:
    public = view.public
    square = public.placement.squares[pawn]
    walk = (walker.start, *walker.path) if walker and walker.path[-1] == square else ()
    return at(
        *centre(public.board, square),
        element("title", "", wording.pawn_name(pawn, translator, public.board)),
        box("mn-frame", -17, -17, 34, 34, 3) if pawn == public.placement.portrait else None,
        icons.pawn(pawn),
        at(11, -11, icons.STAR, scale=0.62) if pawn in view.mine else None,
        ring(-18, -18, 36, 36, 18),
        css="mn-piece",
        key=wording.pawn_key(pawn),
        walk=[centre(public.board, entered) for entered in walk],
    )


def _tags(view: View, selection: ManorSelection, translator: Translator) -> Iterator[Markup]:
    for pawn, text in overlays.tags(view, selection.overlay, translator).items():
        x, y = centre(view.public.board, view.public.placement.squares[pawn])
        yield at(x, y + 9, box(f"mn-tag mn-{selection.overlay}", -22, 0, 44, 16, 8), label("mn-tag-text", 0, 12, text))


def _banner(view: View, translator: Translator, width: float, height: float) -> Markup:
    text = label("tt-title", 0, 7, translator("manor-banner", seat=view.public.winner or 0))
    return at(width / 2, height * 0.58, box("tt-banner", -150, -25, 300, 50, 12), text, css="tt-pop", key="banner")
