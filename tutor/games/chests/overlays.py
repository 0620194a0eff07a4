"""What is drawn to help with a move: shaded ground, the draft, routes, short distances and the ruler."""

import math
from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from solvers.chests.rules import actions, set_up
from solvers.chests.rules.pieces import Point, Scenery, Table
from solvers.chests.rules.state import SET_UP, Phase, State
from solvers.chests.rules.table.checking import table_faults
from solvers.chests.rules.table.shapes import allowed_for_token, forbidden_for_scenery
from solvers.chests.rules.verbs import MOVING_VERBS, verb_named
from tutor.core.drawing import at, box, disc, element, joined, label, path, ring
from tutor.core.translation import Translator
from tutor.games.chests import art, wording
from tutor.games.chests.board import rotated
from tutor.games.chests.coordinates import INCH, SIZE, area_path, line_path, to_picture
from tutor.games.chests.selection import Selection, Tool, draft_move, draft_piece


def shading(view: State, selection: Selection) -> Markup:
    return _shading(view, selection.model) if selection.tool is Tool.NONE else Markup()


@lru_cache(maxsize=16)  # it is the same wherever the draft is dragged
def _shading(view: State, model: int | None) -> Markup:
    return joined(_regions(view, model))


def _regions(view: State, model: int | None) -> Iterator[Markup]:
    if view.phase is Phase.SCENERY:
        yield path("ch-forbidden", area_path(forbidden_for_scenery(view.table, view.seat)))
    elif view.phase is Phase.TOKENS:
        yield path("ch-allowed", area_path(allowed_for_token(view.table, view.seat).buffer(0.12, quad_segs=2)))
    elif view.phase is Phase.ACT and model is not None:
        pathfinder, profile = view.pathfinder(model), view.models[model].profile
        for verb in reversed(MOVING_VERBS):  # the longest lies underneath
            if actions.is_allowed(view, model, verb.name):
                yield path(f"ch-reach ch-{verb.distance}", area_path(pathfinder.region(verb.reach(profile))))


def marks(view: State, selection: Selection, translator: Translator, legal: bool) -> Iterator[Markup]:
    """The draft and its measurements, or the ruler. `legal` says whether the referee allows the draft."""
    if selection.tool is Tool.RULER and selection.point and selection.anchor:
        yield measurement(selection.anchor, selection.point, translator)
        yield at(*to_picture(selection.point), disc("ch-handle", 0, 0, 7), ring(-14, -14, 28, 28, 14), key="draft")
        return
    draft = draft_piece(view, selection)
    if view.phase in SET_UP:
        yield from fault_marks(set_up.with_pieces(view.table, draft) if draft else view.table, translator)
    if selection.point:
        yield from _route(view, selection, translator)
        yield draft_mark(view, selection, legal)


def draft_mark(view: State, selection: Selection, legal: bool) -> Markup:
    """The draft alone, with no measurements."""
    assert selection.point
    css = "ch-draft" if legal else "ch-draft ch-wrong"
    return at(*to_picture(selection.point), _draft(view, selection), css=css, key="draft")


def fault_marks(table: Table, translator: Translator) -> Iterator[Markup]:
    for fault in table_faults(table):
        if fault.segment:
            yield measurement(*fault.segment, translator, "ch-short")


def measurement(start: Point, end: Point, translator: Translator, css: str = "ch-measure") -> Markup:
    ends = (disc("ch-end", *to_picture(point), 3) for point in (start, end))
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    text = wording.length(math.dist(start, end), translator)
    return element("g", f"ch-marks {css}", path("ch-tape", line_path([start, end])), ends, tag(middle, text, 0))


def tag(point: Point, text: str, lift: float) -> Markup:
    """A small label, `lift` units above a point of the table."""
    x, y = to_picture(point)
    width = 10 + 6.8 * len(text)
    x = min(max(x, width / 2), SIZE - width / 2)
    return at(x, y - lift, box("ch-tag", -width / 2, -9, width, 18, 6), label("ch-tag-text", 0, 4, text))


def route_line(points: tuple[Point, ...]) -> Markup:
    return element(
        "g", "ch-marks ch-measure", path("ch-tape", line_path(points)), disc("ch-end", *to_picture(points[-1]), 4)
    )


def _route(view: State, selection: Selection, translator: Translator) -> Iterator[Markup]:
    move = draft_move(view, selection)
    if not (move and verb_named(move.verb).distance and move.model is not None and move.point):
        return
    if route := view.pathfinder(move.model).route(move.point):
        yield element(
            "g", "ch-marks", route_line(route.points), tag(move.point, wording.length(route.length, translator), 28)
        )


def _draft(view: State, selection: Selection) -> Markup:
    draft = draft_piece(view, selection)
    if isinstance(draft, Scenery):
        width, depth = draft.width * INCH, draft.depth * INCH
        knob = disc("ch-handle", 0, 0, 10), path("ch-turn", "M-4 3a5 5 0 1 1 8 0m0 0l.5-3.5M4 3l3-1.5")
        handle = at(width / 2 + 20, 0, knob, ring(-15, -15, 30, 30, 15), key="turn")
        edge = box("ch-edge", -width / 2, -depth / 2, width, depth)
        parts = art.scenery(draft, len(view.table.scenery)), path("ch-stalk", f"M{width / 2:g} 0h12"), edge, handle
        return joined(rotated(draft, parts, key="turning"), ring(-14, -14, 28, 28, 14))
    if selection.model is None:
        body, radius = art.TOKEN, INCH / 2
    else:
        body, radius = art.model(view.models[selection.model]), view.models[selection.model].profile.base / 2 * INCH
    shape = element("g", f"ch-seat-{view.seat}", body), disc("ch-edge", 0, 0, radius + 1)
    return joined(shape, ring(-radius - 5, -radius - 5, 2 * radius + 10, 2 * radius + 10, radius + 5))
