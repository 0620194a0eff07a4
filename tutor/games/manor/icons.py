"""The icons of the pawns, traps, cards and special squares. Each is centred on its origin, and about 22 across."""

from functools import cache

from markupsafe import Markup

from solvers.manor.rules.pieces import PAWNS
from tutor.core.drawing import box, disc, element, joined, label, path

_EMBLEMS = {
    "butler": ("M0 0l-9-6v12zM0 0l9-6v12zM-2-2h4v4h-4z", ""),
    "maid": ("M1-1l-7-1-3 5 6 6 5-3z", "M0 0l7-8M-4 2l-2 3M-2 4l-2 2"),
    "doctor": ("M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z", ""),
    "friend": ("M0 9C-14-1-6-12 0-4 6-12 14-1 0 9z", ""),
    "chauffeur": ("M-2-2h4v4h-4z", "M0-8a8 8 0 1 0 .1 0zM-8-1H8M0 0v8"),
    "coach": ("M-6-8H6v6a6 6 0 0 1-4.5 5.5V6H5v3H-5V6h3.5V3.5A6 6 0 0 1-6-2z", "M-6-6h-3q0 5 4 6M6-6h3q0 5-4 6"),
    "boyfriend": ("M-4-8l2-2h4l2 2-4 4z", "M0-3a6 6 0 1 0 .1 0z"),
    "hairdresser": ("", "M-5-9L3 3M5-9L-3 3M-5 3a3 3 0 1 0 .1 0zM5 3a3 3 0 1 0 .1 0z"),
    "seer": ("M0-3.5a3.5 3.5 0 1 0 .1 0z", "M-10 0Q0-11 10 0 0 11-10 0z"),
    "gardener": ("M0 2C-8 3-10-2-9-5-3-6 0-3 0 2zM0-1c0-6 4-9 9-8 1 5-3 9-9 8z", "M0-1v10M-5 9H5"),
    "chef": ("M-6 1a4.5 4.5 0 1 1 1.5-8 5 5 0 0 1 9 0A4.5 4.5 0 1 1 6 1v3H-6zM-6 6H6v3H-6z", ""),
    "cat": ("M-9-9l6 4h6l6-4v10q-1 8-9 8t-9-8zM-5-1v3h2.5v-3zM2.5-1v3H5v-3zM-1.5 4L0 6l1.5-2z", ""),
}
_STAR = "M0-11l3.2 7.2 7.8.8-5.8 5.2 1.6 7.8L0 6l-6.8 4 1.6-7.8L-11-3l7.8-.8z"
_ICONS = {
    "statue": ("M0-11a3.5 3.5 0 1 0 .1 0zM-7 2q0-5 7-5t7 5zM-3 3h6v5h4v3H-7V8h4z", ""),
    "bookcase": (
        "M-6-8h3v7h-3zM-2-7h2.5v6H-2zM2-7l2-1 3 6-2 1zM-6 3h8v2h-8zM-6 6h8v2h-8zM4 2h3v6H4z",
        "M-9-10H9v20H-9zM-9 0H9",
    ),
    "stairs": ("M-10 10V5h5V0h5v-5h5v-5h5v20z", ""),
    "fireplace": (
        "M0-11c1 5 8 8 8 14a8 8 0 0 1-16 0c0-3 2-5 3-7 1 3 2 3 3 3-1-4 0-7 2-10zM0 2c-4 4-3 7 0 7s4-3 0-7z",
        "",
    ),
    "chandelier": ("M-9-7l2 4h-4zM9-7l2 4H7zM0 6l2.5 3L0 12l-2.5-3z", "M0-11V6M-9-1q0 6 9 5 9 1 9-5M-4-2q0 4 4 4t4-4"),
    "joker": (_STAR, ""),
    "detective": ("", "M-2-9a7 7 0 1 0 .1 0zM3 3l7 7"),
    "passage": ("", "M0 0a2 2 0 0 1 3 2 4 4 0 0 1-7 1 6 6 0 0 1 4-9 8 8 0 0 1 8 8"),
    "door": ("M2 0h2.5v2.5H2z", "M-7 10V-4a7 7 0 0 1 14 0v14z"),
}

STAR = path("mn-star", _STAR)
CHAIR = joined(box("mn-chair", -13, -13, 26, 26, 7), box("mn-cushion", -8, -8, 16, 16, 4))


def _glyph(solid: str, lines: str) -> Markup:
    return joined(path("mn-solid", solid) if solid else None, path("mn-lines", lines) if lines else None)


@cache
def icon(name: str) -> Markup:
    """A trap, a special square, or a symbol on a card."""
    return _glyph(*_ICONS[name])


@cache
def pawn(index: int) -> Markup:
    """A pawn, 30 across. Its emblem tells it apart as well as its colour."""
    name = PAWNS[index]
    return element(
        "g", f"mn-pawn mn-{name}", disc("mn-shadow", 0, 2, 15), disc("mn-token", 0, 0, 14.5), _glyph(*_EMBLEMS[name])
    )


@cache
def owner_badge(seat: int) -> Markup:
    """Whose a pawn has turned out to be."""
    return joined(disc("mn-owner", 0, 0, 8), label("mn-owner-text", 0, 4.5, seat))
