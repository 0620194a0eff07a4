"""The small drawings: pieces, markers and card icons. Each has its origin at its top left."""

from tutor.core.drawing import at, box, disc, element, joined, label, path

# A group of its own, so that the browser is sent it once, however many a frame adds.
MAMMOTH = element(  # 66 by 50
    "g",
    "mm-mammoth",
    path("mm-tusk-far", "M50 27c5 7 12 6 14-2"),
    path("mm-fur-dark", "M15 32h8v16h-8zM36 32h8v16h-8zM6 22c-4 2-5 7-4 12 3-2 4-5 5-8z"),
    path("mm-fur", "M5 28C4 15 14 9 25 7c6-2 12-1 16 3l3 24-3 5-2-2v13h-9V38l-3 3-3-3-3 3-3-3v12H9V38l-3 2z"),
    path(
        "mm-fur",
        "M35 13c0-8 5-12 11-11 7 1 11 8 11 16 0 9-2 14-1 21 0 3 3 4 5 1l2 2c-3 7-12 5-13-2l-2-10c-8 1-13-7-13-17z",
    ),
    path("mm-fur-dark", "M39 12c-6-1-9 4-8 9s5 8 8 5c2-4 2-10 0-14zM41 3l1-3 3 2 3-2 1 4c-3-1-5-2-8-1z"),
    path("mm-hair", "M12 22l-1 7M18 17l-1 8M24 22l-1 8M17 30v4M29 29v5"),
    disc("mm-ivory", 50, 15, 2.6),
    disc("mm-dark", 50.7, 15.2, 1.4),
    path("mm-tusk-edge", "M47 26c3 10 14 11 18 1"),
    path("mm-tusk", "M47 26c3 10 14 11 18 1"),
)

PLAYER = joined(  # 40 by 68
    path("mm-boots", "M12 56h7v11H9v-3l3-1zM21 56h7v7l3 1v3H21z"),
    path("mm-coat", "M13 26h14c5 1 7 5 8 10l2 13-5 1-2-10 1 19H9l1-19-2 10-5-1 2-13c1-5 3-9 8-10z"),
    path("mm-shirt", "M15 26h10l-5 12z"),
    path("mm-seam", "M20 38v21M24 45h4"),
    disc("mm-skin", 20, 15, 11),
    path("mm-helmet", "M8 12C8 3 13 0 20 0s12 3 12 12h2v2H6v-2z"),
    box("mm-goggles", 11, 14, 18, 6, 3),
    path("mm-seam", "M17 23q3 2 6 0"),
)

BADGE = joined(  # 34 by 24
    box("mm-badge", 0, 0, 34, 24, 4),
    disc("mm-badge-ink", 10, 9, 3.5),
    path("mm-badge-ink", "M4 19c0-7 12-7 12 0zM20 7h10v2.5H20zM20 12h10v2H20zM20 16.5h6v2h-6z"),
)

TRIANGLE = "M14 1L27 24H1z"
DANGER = joined(path("mm-danger", TRIANGLE), path("mm-danger-mark", "M14 9v7M14 20.2v.1"))  # 28 by 25

PADLOCK = joined(  # 16 by 19
    path("mm-shackle", "M4 9V6a4 4 0 0 1 8 0v3"), box("mm-lock", 0, 8, 16, 11, 2.5), disc("mm-dark", 8, 13.5, 1.8)
)

SINGLE_USE = joined(box("mm-dark", -19, 3, 19, 15, 5), label("mm-card-name", -9.5, 15, "1×"))  # from its top right

PINE = joined(  # 30 by 42
    path("mm-fur-dark", "M13 34h4v8h-4z"),
    path("mm-pine", "M15 0l9 14h-4l8 11h-5l7 11H0l7-11H2l8-11H6z"),
    path("mm-caps", "M15 0l6 10-4-2-2 3-2-3-4 2z"),
)

DART = joined(
    path("mm-icon", "M40 4L31 13"),
    path("mm-icon mm-tint", "M28 10l6 6-15 15-6-6z"),
    path("mm-icon", "M16 28l-9 9M23 17l3 3M19 21l3 3"),
    path("mm-icon mm-tint", "M11 33l-8-1 4-4 6 2zM11 33l1 8 4-4-2-6z"),
)
_NET = joined(
    disc("mm-icon mm-tint", 26, 18, 16),
    path("mm-icon", "M14 30L3 41"),
    path("mm-mesh", "M12 11l21 21M18 4l22 22M11 22l11 11M29 3l12 12M40 10L18 32M33 4L12 25M41 21L29 33M23 3L11 15"),
)
# By effect. picture.css gives each effect its colours, under `g.mm-<effect>`.
_ICONS = {
    "catch": DART,
    "snipe": joined(
        path("mm-icon", "M1 8h14M29 8h14M8 8v7h28V8M14 24l-4 8M30 24l4 8"),
        box("mm-icon mm-tint", 13, 12, 18, 12, 5),
        path("mm-icon", "M22 27v14M18 37l4 5 4-5"),
    ),
    "spray": joined(
        path("mm-icon mm-tint", "M11 29a8 8 0 0 1-1-16 11 11 0 0 1 21-3 9.5 9.5 0 0 1 3 19z"),
        path("mm-icon", "M12 34l-4 6M22 34v8M32 34l4 6"),
    ),
    "badge": at(0, 7, BADGE, scale=1.3),
    "research": joined(
        path("mm-tint", "M13 26h18l7 13-2 2H8l-2-2z"),
        path("mm-icon", "M15 3h14M18 3v14L6 38q0 3 3 3h26q3 0 3-3L26 17V3M19 33v.1M26 36v.1"),
    ),
    "run": joined(
        path("mm-icon mm-tint", "M10 8h8l11 14-11 14h-8l11-14zM24 8h8l11 14-11 14h-8l11-14z"),
        path("mm-icon", "M1 16h7M3 22h10M1 28h7"),
    ),
    "flush": joined(
        path("mm-icon mm-tint", "M22 2C16 12 9 20 9 28a13 13 0 0 0 26 0c0-8-7-16-13-26z"),
        path("mm-icon", "M15 29a7 7 0 0 0 6 6"),
    ),
    "draw": joined(
        box("mm-icon", 6, 10, 22, 31, 4),
        box("mm-icon mm-tint", 16, 3, 22, 31, 4),
        path("mm-icon", "M27 12v13M20.5 18.5h13"),
    ),
    "manual": joined(path("mm-icon mm-tint", "M31 4l9 9-24 24-12 3 3-12z"), path("mm-icon", "M26 9l9 9M7 28l9 9")),
}
_POWERFUL_ICONS = {"catch": _NET}  # for a power above 1


def icon(effect: str, power: int) -> str:
    """A card's icon, 44 units across."""
    if power > 1 and effect in _POWERFUL_ICONS:
        return _POWERFUL_ICONS[effect]
    return _ICONS[effect]
