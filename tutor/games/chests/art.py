"""Drawings of the things on the table. Each is centred on its origin."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from markupsafe import Markup

from solvers.chests.rules.dice import Face
from solvers.chests.rules.pieces import Element, Scenery
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import NO_CHANGES, Model
from tutor.core.drawing import Point, at, box, disc, element, joined, label, path
from tutor.games.chests import figures
from tutor.games.chests.coordinates import INCH

STYLE = (Path(__file__).parent / "picture.css").read_text(encoding="utf-8")

_WIDTH, _DEPTH = 87.5, 62.5
_TREES = ((-25, -12, 16), (2, -15, 13), (26, -9, 15), (-12, 13, 15), (17, 15, 13))
_GROVE = joined(joined(disc("ch-tree", x, y, r), disc("ch-tree-top", x - 2, y - 3, r * 0.6)) for x, y, r in _TREES)
_RUIN = joined(
    path("ch-ruin", "M-8 24h-28v-48h40M18-24h18v26M36 14v10h-24"),
    path("ch-rubble", "M-20-6h11v8h-11zM2 4l9-3 3 8-9 3zM12-12h7v6h-7zM-22 10h6v6h-6z"),
)
_ROCKS = joined(
    path("ch-rock", "M-38 2l7-22 22-6 13 15-4 20-24 7zM6-4l8-20 19 3 6 19-15 9zM-6 17l14-9 22 5 3 11-30 4z"),
    path("ch-crack", "M-31-20l12 14 23-5M-19-6l-5 22M14-24l7 14 18 8"),
)
_POND = joined(
    path("ch-water", "M-36-4c0-20 22-22 36-18s36-2 37 18-16 28-36 26-37-6-37-26z"),
    path("ch-ripple", "M-22-6q5-4 10 0t10 0M2 9q5-4 10 0t10 0"),
    disc("ch-tree-top", 18, -8, 5),
)
_LOOKS = (("grove", _GROVE), ("ruins", _RUIN), ("rocks", _ROCKS), ("pond", _POND))

TOKEN = joined(disc("ch-token", 0, 0, INCH / 2 - 1), path("ch-gem", "M0-8l7 6-7 11-7-11z"))
_ELEMENT_SIGNS = {
    Element.AIR: "M-7-3h9a2.6 2.6 0 1 0-2.4-3.6M-8 1h13a2.6 2.6 0 1 1-2.4 3.6M-6 5h5",
    Element.EARTH: "M-8 5l6-12 4 7 2-3 4 8z",
    Element.FIRE: "M0-9q1 4 4.5 7a6 6 0 1 1-9.5 1q2 2 2.5 1q-1-5 2.5-9z",
    Element.WATER: "M0-9q6 8 6 11a6 6 0 0 1-12 0q0-3 6-11z",
}
HIDDEN = joined(disc("ch-hidden", 0, 0, 10), path("ch-eye", "M-7 0q7-8 14 0q-7 8-14 0zM-6 6L6-6"))
COVER = path("ch-shield", "M0-10l9 3q0 12-9 17q-9-5-9-17z")
SYMBOLS = {
    "S": path("ch-symbol", "M-5 5L5-5M-5 0l5 5"),
    "A": joined(path("ch-symbol", "M-4 6L3-5"), path("ch-blade", "M1-6q7 0 6 7L0-2z")),
    "M": joined(path("ch-symbol", "M-5 6l6-7"), disc("ch-blade", 2.5, -2.5, 4)),
}
CARD_SIGNS = {
    "quick": path("ch-sign", "M3-9l-9 11h5l-2 8 9-12h-5z"),
    "normal": path("ch-sign", "M8-9v4L-1 4l3 3-1 1-3-2-4 4-2-2 4-4-2-3 1-1 3 2 7-10z"),
    "brutal": path("ch-sign", "M1-10l9 8-4 5-3-3-9 10-3-3 9-9-3-3z"),
    "parry": path("ch-sign", "M0-9l8 3q0 11-8 15q-8-4-8-15z"),
    "inactive": path("ch-sign", "M-6-7h4V7h-4zM2-7h4V7H2z"),
}


def tufts(places: Iterable[Point]) -> Markup:
    return path("ch-tuft", "".join(f"M{x:.0f} {y:.0f}l-2-4m2 4v-5m0 5l3-4" for x, y in places))


@cache
def seat_badge(seat: int) -> Markup:
    return element("g", f"ch-seat-{seat}", disc("ch-figure", 0, 0, 10.5), label("ch-name", 0, 4.5, seat))


@cache
def token(kind: Element | None) -> Markup:
    """A token with its element's sign. One that has no element shows a gem in its player's colour."""
    if kind is None:
        return TOKEN
    return joined(disc("ch-token", 0, 0, INCH / 2 - 1), path(f"ch-element ch-{kind}", _ELEMENT_SIGNS[kind]))


def look_of(piece: Scenery, number: int) -> int:
    """The pond is for a piece that is too low to hide anybody. The other looks take turns."""
    pond = len(_LOOKS) - 1
    return pond if piece.size == 1 else number % pond


def scenery(piece: Scenery, number: int) -> Markup:
    """A piece, not yet turned by its angle. Its number decides its look, which has no effect on the game."""
    name, look = _LOOKS[number % len(_LOOKS)]
    width, depth = piece.width * INCH, piece.depth * INCH
    detail = element("g", "", look, transform=f"scale({width / _WIDTH:.3g} {depth / _DEPTH:.3g})")
    return joined(box(f"ch-piece ch-{name}", -width / 2, -depth / 2, width, depth, 1), detail)


@lru_cache(maxsize=128)
def chest(state: Chest | None) -> Markup:
    """A chest in its hollow tree, with its value and its owner's flag once the values are dealt."""
    is_open = state is not None and not state.value
    lid = path("ch-gold", "M-7-5h14v6H-7z") if is_open else path("ch-strap", "M-11-1H11M-7-7V7M7-7V7")
    parts = [disc("ch-stump", 0, 0, INCH / 2), box("ch-chest", -11, -7, 22, 14, 2), lid]
    if state and state.value:
        parts.append(joined(box("ch-lock", -7, -8, 14, 16, 4), label("ch-lock-text", 0, 5, state.value)))
    if state and state.owner:
        flag = (
            path("ch-pole", "M0 8V-16"),
            path("ch-flag", "M0-17h19l-3 8 3 8H0z"),
            label("ch-name", 7, -4, state.owner),
        )
        parts.append(at(9, -8, flag, css=f"ch-seat-{state.owner}"))
    return joined(parts)


def model(each: Model) -> Markup:
    """Its figure on its base, with what is left of its life round the rim and a pip for each AP."""
    return _model(each._replace(name="", at=None), each.profile.base / 2 * INCH)


def portrait(each: Model) -> Markup:
    """The same at the usual size, whatever its base, and with no mark of a changed statistic."""
    return _model(each._replace(name="", at=None, changes=NO_CHANGES), 15)


@lru_cache(maxsize=256)
def _model(each: Model, radius: float) -> Markup:
    fighter, rim = each.fighter, radius - 1.6
    share = 2 * math.pi * rim * fighter.life_left / sum(each.profile.life)
    dashes = f"{share:.1f} 999"
    life = element("circle", f"ch-life ch-{fighter.colour}", r=rim, stroke_dasharray=dashes, transform="rotate(-90)")
    angles = (6.2 / rim * (n - (each.ap - 1) / 2) for n in range(each.ap))
    pips = (disc("ch-ap", round(rim * math.sin(a), 1), round(rim * math.cos(a), 1), 2.7) for a in angles)
    figure = figures.FIGURES[figures.kind_of(each.profile)]
    return element(
        "g",
        f"ch-seat-{each.seat}",
        disc("ch-base", 0, 0, radius),
        disc("ch-figure", 0, 0, radius - 3),
        at(0, 0, figure, scale=(radius - 3) / figures.RADIUS),
        life if fighter.standing else None,
        pips,
        path("ch-raised", f"M{radius - 6:g} -3l6-10 6 10z") if max(each.changes) > 0 else None,
        path("ch-lowered", f"M{radius - 6:g} 1l6 10 6-10z") if min(each.changes) < 0 else None,
    )


def die(colour: str, face: Face) -> Markup:
    """A die as it fell. Its origin is its top left corner."""
    body = box(f"ch-die ch-{colour}", 0, 0, 36, 34, 7), label("ch-die-number", 10, 23, face.number)
    return joined(body, at(25, 17, SYMBOLS[face.symbol]))
