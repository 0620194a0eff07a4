"""The picture of a review: the chance of winning move by move, and the list of its turning points."""

import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from markupsafe import Markup

from tutor.core.drawing import Panel, Picture, Point, at, box, joined, label, paragraph, path, ring
from tutor.core.translation import Translator
from tutor.learn.review.analysis import GameAnalysis, TurningPoint
from tutor.learn.verdict import LEAST_SHOWN_DRAW

STYLE = (Path(__file__).parent / "plot.css").read_text(encoding="utf-8")

_WIDTH, _LIST_WIDTH, _HEIGHT = 600, 330, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 54, 580, 44, 208
_ROW = 27
_MOST_TICKS = 10
_MOST_ROWS = 8
_CROSS = "M-6 -6L6 6M6 -6L-6 6"
_SHAPES = {"mistake": _CROSS, "miss": _CROSS, "lucky": "M0 -8L8 6H-8Z", "unlucky": "M0 8L8 -6H-8Z"}


def picture(analysis: GameAnalysis, titles: Sequence[str], translator: Translator) -> Picture:
    """The nth turning point has the nth title, the key `mark:n` on the curve, and `point:n` in the list."""
    return _curve(analysis, translator), _list(analysis, titles, translator)


def has_draws(analysis: GameAnalysis) -> bool:
    return any(outlook.draw >= LEAST_SHOWN_DRAW for outlook in analysis.outlooks)


def _curve(analysis: GameAnalysis, translator: Translator) -> Panel:
    moves = max(1, len(analysis.chances) - 1)

    def place(played: float, chance: float) -> Point:
        return _x(played / moves), _y(chance)

    outlooks = list(enumerate(analysis.outlooks))
    above = [place(n, outlook.win + outlook.error) for n, outlook in outlooks]
    below = [place(n, outlook.win - outlook.error) for n, outlook in reversed(outlooks)]
    not_lost = [place(n, outlook.win + outlook.draw) for n, outlook in reversed(outlooks)]
    # A mistake shows half-way through its move, so that its drop stands apart from the luck that follows.
    marked = {point.number for point in analysis.turning_points if not point.is_luck}
    faults = (each for each in analysis.decisions if each.mistake or each.number in marked)
    mistakes = {each.number: place(each.number - 0.5, each.played) for each in faults}
    positions = [place(n, chance) for n, chance in enumerate(analysis.chances)]
    line = sorted([*positions, *mistakes.values()])
    places = (positions[p.number] if p.is_luck else mistakes[p.number] for p in analysis.turning_points)
    marks = (
        at(x, y, _shape(point), ring(-14, -14, 28, 28, 14), key=f"mark:{n}")
        for n, (point, (x, y)) in enumerate(zip(analysis.turning_points, places, strict=True))
    )
    body = joined(
        box("tt-panel", 0, 0, _WIDTH, _HEIGHT, 12),
        label("tt-heading", 12, 20, translator("review-plot", seat=analysis.seat, draws=int(has_draws(analysis)))),
        _axes(moves, translator),
        path("rv-draws", _through(positions + not_lost) + "Z") if has_draws(analysis) else None,
        path("rv-band", _through(above + below) + "Z"),
        path("rv-curve", _through([line[0], *line])),  # twice, so that a lone point shows as a dot
        marks,
    )
    return Panel("review-curve", _WIDTH, _HEIGHT, body)


def _axes(moves: int, translator: Translator) -> Iterator[Markup]:
    for chance in (0, 0.25, 0.5, 0.75, 1):
        yield path("rv-grid", f"M{_LEFT} {_y(chance):g}H{_RIGHT}")
        yield label("tt-small tt-end", _LEFT - 12, _y(chance) + 4, translator.percent(chance))
    pitch = math.ceil(moves / _MOST_TICKS)
    for played in range(0, moves + 1, pitch if pitch < 3 else 5 * math.ceil(pitch / 5)):
        yield label("tt-small tt-middle", _x(played / moves), _BOTTOM + 20, played)
    yield label("tt-small tt-middle", _x(0.5), _BOTTOM + 35, translator("review-axis"))


def _list(analysis: GameAnalysis, titles: Sequence[str], translator: Translator) -> Panel:
    rows = [_row(n, point, titles[n]) for n, point in enumerate(analysis.turning_points)]
    height = _HEIGHT + _ROW * max(0, len(rows) - _MOST_ROWS)
    body = joined(
        box("tt-panel", 0, 0, _LIST_WIDTH, height, 12),
        label("tt-heading", 12, 20, translator("review-points")),
        rows or paragraph("", 12, 48, translator("review-no-points"), 44, 18),
    )
    return Panel("review-points", _LIST_WIDTH, height, body)


def _row(n: int, point: TurningPoint, text: str) -> Markup:
    width, height = _LIST_WIDTH - 20, _ROW - 4
    face = box("tt-card", 0, 0, width, height, 7), at(15, height / 2, _shape(point), scale=0.8)
    caption = label("", 30, 16, text, (42, width - 38))
    return at(10, 30 + _ROW * n, face, caption, ring(-2, -2, width + 4, height + 4, 9), key=f"point:{n}")


def _shape(point: TurningPoint) -> Markup:
    return path(f"rv-{point.kind}", _SHAPES[point.kind])


def _through(places: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in places)


def _x(share: float) -> float:
    return _LEFT + (_RIGHT - _LEFT) * share


def _y(chance: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * min(1, max(0, chance))
