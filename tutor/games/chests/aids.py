"""What is drawn to help with a move: shaded ground, the draft, routes, short distances and the ruler."""

import math
from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from solvers.chests import actions, setting
from solvers.chests.pieces import Point, Scenery, Table
from solvers.chests.state import SET_UP, Phase, State
from solvers.chests.table import allowed_for_token, breaches, forbidden_for_scenery
from tutor.core.drawing import at, box, disc, element, joined, label, path, ring
from tutor.core.translation import Translator
from tutor.games.chests import art, wording
from tutor.games.chests.field import turned
from tutor.games.chests.focus import Focus, Tool, drafted, piece
from tutor.games.chests.scale import INCH, SIZE, line, outline, spot


def shading(view: State, focus: Focus) -> Markup:
    return _shading(view, focus.model) if focus.tool is Tool.NONE else Markup()


@lru_cache(maxsize=16)  # it is the same wherever the draft is dragged
def _shading(view: State, model: int | None) -> Markup:
    return joined(_regions(view, model))


def _regions(view: State, model: int | None) -> Iterator[Markup]:
    if view.phase is Phase.SCENERY:
        yield path("ch-forbidden", outline(forbidden_for_scenery(view.table, view.seat)))
    elif view.phase is Phase.TOKENS:
        yield path("ch-allowed", outline(allowed_for_token(view.table, view.seat).buffer(0.12, quad_segs=2)))
    elif view.phase is Phase.ACT and model is not None:
        ground, profile = view.ground(model), view.models[model].profile
        for verb in ("run", "charge", "walk"):
            if actions.may(view, model, verb):
                yield path(f"ch-reach ch-{verb}", outline(ground.region(getattr(profile, verb))))


def marks(view: State, focus: Focus, translator: Translator, legal: bool) -> Iterator[Markup]:
    """`legal` is the referee's verdict on the draft."""
    if focus.tool is Tool.RULER and focus.point and focus.anchor:
        yield measure(focus.anchor, focus.point, translator)
        yield at(*spot(focus.point), disc("ch-handle", 0, 0, 7), ring(-14, -14, 28, 28, 14), key="draft")
        return
    draft = piece(view, focus)
    if view.phase in SET_UP:
        yield from faults(setting.with_pieces(view.table, draft) if draft else view.table, translator)
    if focus.point:
        yield from _route(view, focus, translator)
        yield at(*spot(focus.point), _draft(view, focus), css="ch-draft" + " ch-wrong" * (not legal), key="draft")


def faults(table: Table, translator: Translator) -> Iterator[Markup]:
    for breach in breaches(table):
        if breach.segment:
            yield measure(*breach.segment, translator, "ch-short")


def measure(start: Point, end: Point, translator: Translator, css: str = "ch-measure") -> Markup:
    ends = (disc("ch-end", *spot(point), 3) for point in (start, end))
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    text = wording.length(math.dist(start, end), translator)
    return element("g", f"ch-marks {css}", path("ch-tape", line([start, end])), ends, tag(middle, text, 0))


def tag(point: Point, text: str, lift: float) -> Markup:
    x, y = spot(point)
    width = 10 + 6.8 * len(text)
    x = min(max(x, width / 2), SIZE - width / 2)
    return at(x, y - lift, box("ch-tag", -width / 2, -9, width, 18, 6), label("ch-tag-text", 0, 4, text))


def trail(points: tuple[Point, ...], css: str = "ch-measure") -> Markup:
    return element("g", f"ch-marks {css}", path("ch-tape", line(points)), disc("ch-end", *spot(points[-1]), 4))


def _route(view: State, focus: Focus, translator: Translator) -> Iterator[Markup]:
    move = drafted(view, focus)
    if not (move and move.verb in ("walk", "run") and move.model is not None and move.point):
        return
    if route := view.ground(move.model).route(move.point):
        yield element(
            "g", "ch-marks", trail(route.points), tag(move.point, wording.length(route.length, translator), 28)
        )


def _draft(view: State, focus: Focus) -> Markup:
    draft = piece(view, focus)
    if isinstance(draft, Scenery):
        width, depth = draft.width * INCH, draft.depth * INCH
        knob = disc("ch-handle", 0, 0, 10), path("ch-turn", "M-4 3a5 5 0 1 1 8 0m0 0l.5-3.5M4 3l3-1.5")
        handle = at(width / 2 + 20, 0, knob, ring(-15, -15, 30, 30, 15), key="turn")
        edge = box("ch-edge", -width / 2, -depth / 2, width, depth)
        parts = art.scenery(draft, len(view.table.scenery)), path("ch-stalk", f"M{width / 2:g} 0h12"), edge, handle
        return joined(turned(draft, parts, key="turning"), ring(-14, -14, 28, 28, 14))
    if focus.model is None:
        body, radius = art.TOKEN, INCH / 2
    else:
        body, radius = art.model(view.models[focus.model]), view.models[focus.model].profile.base / 2 * INCH
    shape = element("g", f"ch-seat-{view.seat}", body), disc("ch-edge", 0, 0, radius + 1)
    return joined(shape, ring(-radius - 5, -radius - 5, 2 * radius + 10, 2 * radius + 10, radius + 5))
