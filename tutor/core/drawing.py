"""SVG for every game. Pictures hold no ids, so any number of them can share a page."""

import base64
import math
import re
import textwrap
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup, escape

from tutor.core.text_pdf import text_pdf

STYLE = (Path(__file__).parent / "picture.css").read_text(encoding="utf-8")

Child = str | Iterable["Child"] | None
Point = tuple[float, float]

Box = tuple[float, float, float, float]  # left, top, width, height

HAND_WIDTH, HAND_HEIGHT = 340, 156

_GAP = 12
_CACHE_SIZE = 2048
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}


class Panel(NamedTuple):
    """One part of a picture: first the board, then the hand, and then any details.

    The board is drawn in layers, from the background up, so that a layer which has not changed is neither sent nor
    drawn again. Any other panel needs only its `body`. The hand is always in view, and is `HAND_WIDTH` by
    `HAND_HEIGHT`. The details are as wide, and have a tab of their own.
    """

    key: str
    width: float
    height: float
    body: Markup  # on the board, the pieces
    background: Markup = Markup()
    hit_areas: Markup = Markup()  # unseen shapes that take clicks, over the background; only a live board has them
    highlights: Markup = Markup()  # under the pieces, such as the squares in reach
    overlay: Markup = Markup()  # over the pieces, such as labels and a banner
    smallest_target: float = 0  # across; a board with very small ones is zoomed on a phone
    action_area: Box | None = None  # what a zoomed board keeps in view

    @property
    def markup(self) -> Markup:
        """All its visible layers."""
        return joined(self.background, self.highlights, self.body, self.overlay)


Picture = Sequence[Panel]
Section = tuple[Markup, float]  # with its height


def joined(*children: Child) -> Markup:
    """Join markup and plain strings. The strings are escaped, so they stay text."""
    return Markup(_markup(children))


def _markup(child: Child) -> str:
    if isinstance(child, Markup):
        return child
    if isinstance(child, str):
        return escape(_NOT_XML.sub("", child))
    return "".join([part if type(part) is Markup else _markup(part) for part in child or ()])


def element(tag: str, css: str = "", *children: Child, key: str = "", **attributes: str | float | None) -> Markup:
    """An element. `key` names it for patching and for clicks; `_` in an attribute's name stands for `-`."""
    return Markup(f"<{tag}{_attributes(css, key, **attributes)}>{_markup(children)}</{tag}>")


# Most of a picture is as it was in the last one.
@lru_cache(_CACHE_SIZE, typed=True)
def _attributes(css: str, key: str, /, **attributes: str | float | None) -> str:
    named = {"class": css or None, "data-key": key or None, **attributes}
    return "".join(f' {name.replace("_", "-")}="{_value(v)}"' for name, v in named.items() if v is not None)


@lru_cache(_CACHE_SIZE, typed=True)
def _value(value: str | float) -> str:
    return _markup(value) if isinstance(value, str) else f"{round(value, 3):g}"


def at(
    x: float, y: float, *children: Child, css: str = "", key: str = "", scale: float = 1, walk: Sequence[Point] = ()
) -> Markup:
    """A group at a place. In a frame, the board takes it along `walk` to get there."""
    route = ",".join(f"{_value(a)} {_value(b)}" for a, b in walk) or None
    resize = f" scale({_value(scale)})" if scale != 1 else ""
    return element(
        "g", css, *children, key=key, transform=f"translate({_value(x)} {_value(y)}){resize}", data_walk=route
    )


@lru_cache(_CACHE_SIZE)
def box(css: str, x: float, y: float, width: float, height: float, radius: float = 0) -> Markup:
    return element("rect", css, x=x, y=y, width=width, height=height, rx=radius or None)


@lru_cache(_CACHE_SIZE)
def disc(css: str, x: float, y: float, radius: float) -> Markup:
    return element("circle", css, cx=x, cy=y, r=radius)


def path(css: str, d: str) -> Markup:
    """Path data can be as large as a whole board, so it stays out of the caches."""
    return Markup(f'<path{_attributes(css, "")} d="{_markup(d)}"></path>')


def label(css: str, x: float, y: float, text: object, fit: tuple[int, float] | None = None) -> Markup:
    """A line of text. With `fit` = (letters, width), a longer text is squeezed into that width."""
    if fit and len(str(text)) > fit[0]:
        return element("text", css, str(text), x=x, y=y, textLength=fit[1], lengthAdjust="spacingAndGlyphs")
    return element("text", css, str(text), x=x, y=y)


def paragraph(css: str, x: float, y: float, text: str, letters: int, leading: float) -> Markup:
    return joined(label(css, x, y + n * leading, line) for n, line in enumerate(textwrap.wrap(text, letters)))


def ring(x: float, y: float, width: float, height: float, radius: float = 8) -> Markup:
    """The outline that marks a target as legal, hinted or focused. It also catches the clicks."""
    return box("tt-ring", x, y, width, height, radius)


def arrow(points: Sequence[Point], css: str = "", width: float = 7) -> Markup:
    """An arrow along some points, in the colour of a hint."""
    *before, (x, y) = points
    angle, head = math.atan2(y - before[-1][1], x - before[-1][0]), 2.6 * width

    def behind(length: float, turn: float = 0) -> Point:
        return x - length * math.cos(angle + turn), y - length * math.sin(angle + turn)

    shaft = "M" + "L".join(f"{a:.1f} {b:.1f}" for a, b in (*before, behind(0.8 * head)))
    tip = "M" + "L".join(f"{a:.1f} {b:.1f}" for a, b in ((x, y), behind(head, 0.52), behind(head, -0.52))) + "Z"
    return element(
        "g",
        f"tt-arrow {css}".strip(),
        element("path", "tt-arrow-edge", d=shaft + tip, stroke_width=width + 3),
        element("path", "tt-arrow-shaft", d=shaft, stroke_width=width),
        element("path", "tt-arrow-tip", d=tip, stroke_width=width),
    )


def preview_path(css: str, number: int = 0) -> Markup:
    """An empty path. While a target is hovered or focused, the browser draws that entry of its `preview` in it."""
    return element("path", css, data_preview=number)


def button(key: str, x: float, y: float, width: float, text: str, height: float = 36) -> Markup:
    caption = label("tt-button-text", width / 2, height / 2 + 5, text, (int(width / 8), width - 14))
    face = box("tt-button", 0, 0, width, height, 9)
    return at(x, y, face, caption, ring(-2, -2, width + 4, height + 4, 11), key=key)


def toggle(key: str, x: float, y: float, width: float, text: str, on: bool) -> Markup:
    tick = box("tt-tick-box", 7, 6, 14, 14, 3), path("tt-tick", "M10 13l3 4 6-8") if on else None
    caption = label("tt-caption", 27, 17, text, (int((width - 30) / 6.6), width - 32))
    return at(x, y, box("tt-card", 0, 0, width, 26, 7), tick, caption, ring(0, 0, width, 26, 7), key=key)


@cache
def die(face: int) -> Markup:
    """A die, 28 across."""
    pips = (disc("tt-pip", 7.5 + 6.5 * (pip % 3), 7.5 + 6.5 * (pip // 3), 2.5) for pip in _PIPS[face])
    return joined(box("tt-die", 0, 0, 28, 28, 6), pips)


def stacked(key: str, width: float, sections: Iterable[Section]) -> Panel:
    """Sections one under another, each in a box of its own."""
    placed, y = [], 0.0
    for body, height in sections:
        placed.append(at(0, y, box("tt-panel", 0, 0, width, height, 12), body))
        y += height + 8
    return Panel(key, width, y - 8, joined(placed))


def svg_elements(picture: Picture) -> str:
    """Each panel as an element of a live page."""
    return joined(
        element(
            "svg",
            "tt-picture",
            panel.markup,
            key=panel.key,
            viewBox=f"0 0 {panel.width:g} {panel.height:g}",
        )
        for panel in picture
    )


def standalone_svg(picture: Picture, style: str, description: str) -> str:
    """The panels as one SVG file: the board, and beside it the others one under another."""
    board, *others = picture
    placed, left, top = [at(_GAP, _GAP, board.markup)], board.width + 2 * _GAP, float(_GAP)
    for panel in others:
        placed.append(at(left, top, panel.markup))
        top += panel.height + _GAP
    width, height = left + max((panel.width + _GAP for panel in others), default=0), max(top, board.height + 2 * _GAP)
    head = (
        element("desc", "", description),
        element("style", "", STYLE + style),
        box("tt-paper", 0, 0, width, height, 14),
    )
    size = {"viewBox": f"0 0 {width:g} {height:g}", "width": f"{width:g}", "xmlns": "http://www.w3.org/2000/svg"}
    return str(element("svg", "tt-picture", head, placed, key="", **size))


def wordless_svg(panel: Panel, style: str) -> str:
    """A panel as an SVG file, less its texts, which could not be read in a small picture."""
    size = {"viewBox": f"0 0 {panel.width:g} {panel.height:g}", "xmlns": "http://www.w3.org/2000/svg"}
    css = element("style", "", f"{STYLE}{style}text {{ display: none; }}")
    return str(element("svg", "tt-picture", css, panel.markup, key="", **size))


def thumbnail(svg: str) -> Markup:
    """An SVG file as a small picture. It is a decoration, and has no name."""
    return element("img", "tt-thumbnail", src=data_address(svg), alt="")


def data_address(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def image(svg: str, description: str) -> str:
    """An `<img>`, which even an untrusted notebook shows."""
    return str(Markup('<img src="{}" alt="{}">').format(data_address(svg), description))


def static_outputs(svg: str, text: str) -> dict[str, str]:
    """The forms of a picture for a notebook that is read without a kernel.

    An export to PDF calls Inkscape for each SVG, unless the output has a PDF form too.
    """
    pdf = base64.b64encode(text_pdf(text)).decode()
    return {"image/svg+xml": svg, "text/html": image(svg, text), "application/pdf": pdf, "text/plain": text}
