"""The table as a plan with measurements, to copy onto a real one."""

import textwrap
from collections.abc import Iterator
from string import ascii_uppercase

import shapely

from solvers.chests.rules.pieces import Point, Token
from solvers.chests.rules.state import Phase, State
from solvers.chests.rules.table.shapes import outline
from tutor.core.drawing import HAND_WIDTH, Panel, Section, joined, label, stacked, standalone_svg
from tutor.core.translation import Translator
from tutor.games.chests import art, overlays
from tutor.games.chests.board import draw_table

_LETTERS = 46  # in a line


def table(view: State, translator: Translator) -> Panel:
    bare = view._replace(phase=Phase.SCENERY, models=(), chests=(), ending=None, fight=None)
    labels = (
        overlays.tag(token[1:], letter, 22 if token.y < 22.5 else -22) for letter, token in _lettered_tokens(view)
    )
    return draw_table(bare, translator, over=labels)._replace(smallest_target=0)


def svg(view: State, translator: Translator) -> str:
    """The table and its measurements, as a file to print."""
    sheet = table(view, translator), stacked("plan", HAND_WIDTH, measurements(view, translator))
    return standalone_svg(sheet, art.STYLE, translator("chests-plan-note"))


def _lettered_tokens(view: State) -> Iterator[tuple[str, Token]]:
    return zip(ascii_uppercase, view.table.tokens, strict=False)


def _pair(point: Point, translator: Translator) -> str:
    return f"{translator.number(point[0])} ; {translator.number(point[1])}"


def measurements(view: State, translator: Translator) -> list[Section]:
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
    return [
        _section(translator("chests-tool-plan"), textwrap.wrap(translator("chests-plan-note"), _LETTERS)),
        _section(translator("chests-plan-scenery"), pieces),
        _section(translator("chests-plan-tokens"), tokens),
    ]


def _opposite_corners(shape: shapely.Polygon) -> tuple[Point, Point]:
    corners = sorted((x, y) for x, y, *_ in shape.exterior.coords[:4])
    return corners[0], corners[-1]


def _section(heading: str, lines: list[str]) -> Section:
    rows = (label("", 10, 38 + 18 * n, text, (_LETTERS, HAND_WIDTH - 18)) for n, text in enumerate(lines))
    return joined(label("tt-strong", 10, 18, heading), rows), 32 + 18 * len(lines)
