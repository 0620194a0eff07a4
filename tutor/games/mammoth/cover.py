"""The picture on the home screen. All that matters is in its middle square, which is never cropped."""

from tutor.core.drawing import Panel, at, box, disc, element, joined, path
from tutor.games.mammoth import art

_LAND = joined(
    box("mm-sky", 0, 0, 300, 140),
    disc("mm-sun", 222, 22, 13),
    path("mm-peaks", "M0 84l34-46 26 30 30-50 44 56 44-48 38 44 30-26 54 44v52H0z"),
    path("mm-caps", "M24 52l10-14 12 14-7-2-5 6-4-6zM77 40l13-22 17 22-10-4-6 8-6-8zM164 41l14-15 13 15-8-2-5 6-6-6z"),
    path("mm-ground", "M0 98q70-14 150-6t150-4v52H0z"),
)
_LAB = joined(
    box("mm-facade", 152, 48, 112, 58, 5),
    path("mm-caps", "M148 52q0-10 12-10h96q12 0 12 10-8 5-16 0-10 6-22 0-12 6-26 0-14 6-28 0-14 6-28 0z"),
    box("mm-doorway", 170, 64, 40, 42, 3),
    (box("mm-window", x, 66, 14, 14, 2) for x in (222, 242)),
    at(226, 84, art.DANGER, scale=0.62),
)

COVER = Panel(
    "cover",
    300,
    140,
    element(
        "g",
        "mm-cover",
        _LAND,
        _LAB,
        (at(x, y, art.PINE, scale=scale) for x, y, scale in ((2, 62, 1), (268, 68, 1.05), (48, 70, 0.7))),
        element("ellipse", "mm-stall", cx=122, cy=129, rx=50, ry=6),
        element("ellipse", "mm-stall", cx=200, cy=129, rx=19, ry=4),
        at(3, 101, art.MAMMOTH, scale=0.6),
        at(74, 51, art.MAMMOTH, scale=1.6),
        at(179, 59, art.PLAYER, scale=1.05),
    ),
)
