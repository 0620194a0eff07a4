"""The table as a plan with measurements, to copy onto a real one."""

from collections.abc import Iterator
from string import ascii_uppercase

import shapely

from solvers.chests.rules.pieces import Point, Token
from solvers.chests.rules.state import Phase, State
from solvers.chests.rules.table.shapes import outline
from tutor.core.drawing import Panel, Picture, Section, joined, label, paragraph, stacked, standalone_svg
from tutor.core.translation import Translator
from tutor.games.chests import art, overlays
from tutor.games.chests.board import draw_table
from tutor.games.chests.side_panel import WIDTH


def sheet(view: State, translator: Translator) -> Picture:
    bare = view._replace(phase=Phase.SCENERY, models=(), chests=(), ending=None)
    labels = (
        overlays.tag(token[1:], letter, 20 if token.y < 22.5 else -20) for letter, token in _lettered_tokens(view)
    )
    return draw_table(bare, translator, over=labels), _measurements(view, translator)


def svg(view: State, translator: Translator) -> str:
    """The sheet as a file to print."""
    return standalone_svg(sheet(view, translator), art.STYLE, translator("chests-plan-note"))


def _lettered_tokens(view: State) -> Iterator[tuple[str, Token]]:
    return zip(ascii_uppercase, view.table.tokens, strict=False)


def _pair(point: Point, translator: Translator) -> str:
    return f"{translator.number(point[0])} ; {translator.number(point[1])}"


def _measurements(view: State, translator: Translator) -> Panel:
    """The list of measurements. Two corners are enough to place a piece with a tape measure."""
    pieces = [
        translator(
            "chests-plan-piece",
            number=n,
            first=_pair(first, translator),
            second=_pair(second, translator),
            angle=piece.angle,
        )
        for n, piece in enumerate(view.table.scenery, 1)
        for first, second in [_opposite_corners(outline(piece))]
    ]
    tokens = [
        f"{letter}. {translator('chests-plan-token', seat=token.seat, point=_pair(token[1:], translator))}"
        for letter, token in _lettered_tokens(view)
    ]
    note = joined(paragraph("tt-caption", 10, 20, translator("chests-plan-note"), 48, 16)), 78
    return stacked(
        "plan",
        WIDTH,
        [note, _section(translator("chests-plan-scenery"), pieces), _section(translator("chests-plan-tokens"), tokens)],
    )


def _opposite_corners(shape: shapely.Polygon) -> tuple[Point, Point]:
    corners = sorted((x, y) for x, y, *_ in shape.exterior.coords[:4])
    return corners[0], corners[-1]


def _section(heading: str, lines: list[str]) -> Section:
    rows = (label("tt-caption", 10, 38 + 18 * n, text) for n, text in enumerate(lines))
    return joined(label("tt-heading", 10, 18, heading), rows), 32 + 18 * len(lines)
