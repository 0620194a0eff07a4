"""A tournament's two pictures: the ratings with their intervals, and each bot's score against each other."""

import math
from collections.abc import Mapping

from tutor.core.drawing import Child, Panel, box, disc, element, joined, label, path
from tutor.core.translation import Translator
from tutor.learn.tournament.standings import Rating

STYLE = """
.tn-grid { stroke: var(--tt-line); stroke-width: .7; }
.tn-interval { stroke: var(--tt-accent); stroke-width: 4; opacity: .45; }
.tn-rating { fill: var(--tt-accent); }
.tn-ahead { fill: #2b7bd0; }
.tn-behind { fill: #e07b1a; }
"""

_NAMES, _ROW, _TOP, _SCALE, _CELL = 150, 26, 32, 440, 40
_NAME_FIT = 20, _NAMES - 12


def ratings_plot(ratings: Mapping[str, Rating], translator: Translator) -> Panel:
    lowest, highest = min(each.low for each in ratings.values()), max(each.high for each in ratings.values())
    tick = next((size for size in (25, 50, 100, 200) if highest - lowest <= 7 * size), 500)
    left, right = tick * math.floor((lowest - 1) / tick), tick * math.ceil((highest + 1) / tick)
    bottom = _TOP + _ROW * len(ratings)

    def x(rating: float) -> float:
        return round(_NAMES + _SCALE * (rating - left) / (right - left), 1)

    parts: list[Child] = [label("tt-heading", 0, 14, translator("tournament-plot-ratings"))]
    for value in range(left, right + 1, tick):
        parts += (
            path("tn-grid", f"M{x(value)} {_TOP}V{bottom}"),
            label("tt-small tt-middle", x(value), bottom + 16, value),
        )
    for row, (name, each) in enumerate(ratings.items()):
        y = _TOP + _ROW * (row + 0.5)
        parts += (
            label("tt-end", _NAMES - 8, y + 4, name, _NAME_FIT),
            path("tn-interval", f"M{x(each.low)} {y}H{x(each.high)}"),
            disc("tn-rating", x(each.rating), y, 5),
            label("tt-strong", _NAMES + _SCALE + 12, y + 4, each.rating),
        )
    return Panel("ratings", _NAMES + _SCALE + 52, bottom + 22, joined(parts))


def pairs_plot(names: list[str], scores: Mapping[tuple[str, str], float], translator: Translator) -> Panel:
    """The columns are numbered, like the rows, since a class's names would not fit over them."""
    parts: list[Child] = [label("tt-heading", 0, 14, translator("tournament-plot-pairs"))]
    for row, name in enumerate(names):
        y = _TOP + _ROW * (row + 1)
        parts += (
            label("tt-small tt-middle", _NAMES + _CELL * (row + 0.5), _TOP + 18, row + 1),
            label("", 0, y + 17, f"{row + 1}. {name}", _NAME_FIT),
        )
        for column, other in enumerate(names):
            x, score = _NAMES + _CELL * column, scores.get((name, other))
            parts.append(box("tt-panel", x + 1, y + 1, _CELL - 2, _ROW - 2, 3))
            if score is not None:
                tint = box("tn-ahead" if score > 0.5 else "tn-behind", x + 1, y + 1, _CELL - 2, _ROW - 2, 3)
                number = label("tt-middle", x + _CELL / 2, y + 17, round(100 * score))
                parts += element("g", "", tint, opacity=1.3 * abs(score - 0.5)), number
    return Panel("pairs", max(_NAMES + _CELL * len(names), 460), _TOP + _ROW * (len(names) + 1), joined(parts))
