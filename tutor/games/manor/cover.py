"""The picture on the home screen: the heirs under the portrait, between a falling chandelier and the door."""

from itertools import pairwise

from markupsafe import Markup

from solvers.manor.rules.pieces import PAWNS
from tutor.core.drawing import Panel, at, box, die, disc, element, joined, path
from tutor.games.manor import icons

_WIDTH, _HEIGHT, _FLOOR = 300, 140, 92


def draw_cover() -> Panel:
    stripes = "".join(f"M{x} 0h10v{_FLOOR}h-10z" for x in range(5, _WIDTH, 20))
    panels = "".join(f"M{x} 73h22v13h-22z" for x in range(4, _WIDTH, 30))
    body = joined(
        box("mn-cover-wall", 0, 0, _WIDTH, _HEIGHT),
        path("mn-cover-stripes", stripes),
        box("mn-cover-wood", 0, 68, _WIDTH, _FLOOR - 68),
        path("mn-cover-panels", panels),
        _floor(),
        at(28, 62, icons.icon("bookcase"), scale=2.5, css="mn-cover-shelves"),
        _door(),
        path("mn-cover-chain", "M88 0v12"),
        (disc("mn-cover-glow", 88, 32, radius) for radius in (22, 31)),
        element("g", "mn-cover-gold", icons.icon("chandelier"), transform="translate(88 32) rotate(-10) scale(1.9)"),
        box("mn-portrait", 124, 9, 52, 56, 2),
        _pawn("cat", 150, 37, 1.3),
        _pawn("butler", 48, 112, 1),
        _pawn("doctor", 92, 104, 1.05),
        _pawn("seer", 128, 116, 1.15),
        _pawn("cat", 198, 108, 1.2),
        at(212, 94, icons.STAR, scale=0.75),
        element("g", "", die(5), transform="translate(152 112) rotate(-14) scale(.72)"),
        element("g", "", die(3), transform="translate(256 108) rotate(18) scale(.72)"),
    )
    return Panel("cover", _WIDTH, _HEIGHT, body)


def _pawn(name: str, x: float, y: float, scale: float) -> Markup:
    return at(x, y, icons.pawn(PAWNS.index(name)), scale=scale)


def _floor() -> Markup:
    """Chequered, in perspective."""

    def corner(column: int, y: int) -> str:
        return f"{_WIDTH / 2 + column * (y - 30) * 0.4:.0f} {y}"

    lines = (_FLOOR, 104, 120, _HEIGHT)
    tiles = (
        f"M{corner(n, top)}L{corner(n + 1, top)}L{corner(n + 1, bottom)}L{corner(n, bottom)}z"
        for row, (top, bottom) in enumerate(pairwise(lines))
        for n in range(-7 + row % 2, 7, 2)
    )
    return joined(box("mn-cover-floor", 0, _FLOOR, _WIDTH, _HEIGHT - _FLOOR), path("mn-cover-tiles", "".join(tiles)))


def _door() -> Markup:
    """It stands ajar, and the daylight falls in."""
    return joined(
        path("mn-cover-daylight", f"M200 {_FLOOR}V42a21 21 0 0 1 42 0v50z"),
        path("mn-cover-door", f"M242 {_FLOOR}V42q0-17-19-19v74z"),
        disc("mn-cover-knob", 228, 64, 2),
        path("mn-cover-glow", f"M200 {_FLOOR}h23l16 48h-76z"),
    )
