"""What is drawn to help with a move: shaded ground, the draft, routes, short distances and the ruler."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from markupsafe import Markup

from solvers.chests.rules import actions, set_up, sight
from solvers.chests.rules.movement.routes import TableRoute
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHESTS, SIDE, Point, Scenery, Table, Token
from solvers.chests.rules.state import SET_UP, Phase, State
from solvers.chests.rules.table.checking import table_faults
from solvers.chests.rules.table.shapes import allowed_for_token, forbidden_for_scenery
from solvers.chests.rules.verbs import RUN, WALK, verb_named
from tutor.core.drawing import Child, arrow, at, box, disc, element, joined, label, path
from tutor.core.translation import Translator
from tutor.games.chests import art, reach, wording
from tutor.games.chests.board import rotated, round_ring, token_element
from tutor.games.chests.coordinates import INCH, SIZE, area_path, line_path, to_picture
from tutor.games.chests.model_texts import signed
from tutor.games.chests.selection import Aim, Selection, Tool, draft_move, draft_piece

_ARROW_GAP = 0.6  # inches


def shading(view: State, selection: Selection) -> Child:
    if selection.tool is not Tool.NONE or selection.layout:
        return None
    if view.phase in (Phase.SCENERY, Phase.TOKENS):
        return _set_up_shading(view.table, view.seat, view.phase)
    return _reach(view, selection.model, selection) if view.phase is Phase.ACT and selection.model is not None else None


@lru_cache(maxsize=16)  # it is the same wherever the draft is dragged
def _set_up_shading(table: Table, seat: int, phase: Phase) -> Markup:
    if phase is Phase.SCENERY:
        return path("ch-forbidden", area_path(forbidden_for_scenery(table, seat)))
    return path("ch-allowed", area_path(allowed_for_token(table, seat).buffer(0.12, quad_segs=2)))


def _reach(view: State, index: int, selection: Selection) -> Iterator[Markup]:
    """A run is shown as a circle, and exactly once one is tried that is too long."""
    model, move = view.models[index], draft_move(view, selection)
    if selection.only_locks or selection.aim is Aim.CAST or (move and move.verb == "shoot"):
        return
    if actions.is_allowed(view, index, "run"):
        limit = RUN.reach(model.profile)
        fails = move and move.verb == "run" and move.point and not reach.route(view, index, move.point, limit)
        yield path(
            "ch-reach ch-run", reach.region(view, index, limit) if fails else reach.circle(model.disc[:2], limit)
        )
    if actions.is_allowed(view, index, "walk"):
        yield path("ch-reach ch-walk", reach.region(view, index, WALK.reach(model.profile)))


def places_of(view: State, move: Move) -> list[Point]:
    """Where a move begins and ends."""
    models = (view.models[index].at for index in (move.model, move.target) if index is not None)
    chest = CHESTS[move.number - 1] if verb_named(move.verb).picks else None
    return [place for place in (*models, move.point, chest) if place]


def suggestion(view: State, move: Move) -> Markup:
    """An arrow along a suggested move, and a ring on the place that it is about."""
    if move.layout:
        return element("g", "ch-marks", _laid(view, move.layout))
    places = places_of(view, move)
    if not places:
        return Markup()
    route = None
    if move.model is not None and move.point and verb_named(move.verb).distance:
        route = reach.route(view, move.model, move.point)
    goal = places[1] if move.target is not None else places[-1]
    circled = move.model if move.target is None else move.target
    inches = 0.5 if circled is None else view.models[circled].disc.radius
    radius = (1.6 if verb_named(move.verb).picks else inches + 0.25) * INCH  # clear of a chest's flag
    circle = disc("ch-suggested-edge", 0, 0, radius), disc("ch-suggested", 0, 0, radius)
    shaft = _between_bases(route) if route else []
    if (
        move.verb in ("shoot", "cast")
        and move.model is not None
        and move.target is not None
        and move.model != move.target
    ):
        shaft = [*map(to_picture, sight.sight_line(view, move.model, move.target) or ())]
    return element("g", "ch-marks", at(*to_picture(goal), circle), arrow(shaft, width=6) if shaft else None)


def _between_bases(route: TableRoute) -> list[Point]:
    """A route in the picture, less its ends, which would hide the model. A short step has nothing left."""
    length = route.length - 2 * _ARROW_GAP
    if length < _ARROW_GAP:
        return []
    steps = math.ceil(length / _ARROW_GAP)
    return [to_picture(route.point_at(_ARROW_GAP + length * n / steps)) for n in range(steps + 1)]


def _laid(view: State, layout: Sequence[Scenery | Token]) -> Iterator[Markup]:
    for n, piece in enumerate(layout, len(view.table.scenery)):
        if isinstance(piece, Scenery):
            width, depth = piece.width * INCH, piece.depth * INCH
            body = rotated(
                piece,
                art.scenery(piece, art.look_of(piece, n)),
                box("ch-suggested", -width / 2, -depth / 2, width, depth),
            )
        else:
            body = joined(art.TOKEN, disc("ch-suggested", 0, 0, INCH / 2))
        yield at(*to_picture((piece.x, piece.y)), body, css=f"ch-draft ch-seat-{piece.seat}")


def removal_marks(view: State, selection: Selection) -> Iterator[Markup]:
    """A cross on each piece or token that breaks a rule, to take it off."""
    for move in set_up.removals(view) if view.phase in SET_UP and selection.tool is Tool.NONE else ():
        piece = (view.table.scenery if move.verb == "remove" else view.table.tokens)[move.number - 1]
        x, y = to_picture((min(max(piece.x, 1), SIDE - 2), min(max(piece.y, 1), SIDE - 2)))
        cross = disc("ch-remove", 0, 0, 12), path("ch-cross", "M-5-5L5 5M5-5L-5 5"), round_ring()
        yield at(x + 20, y - 16, cross, key=f"{move.verb}:{move.number}")


def trap_burst(chest: int, maces: int) -> Markup:
    corners = ((30 + 26 * (n % 2), n * math.pi / 12) for n in range(24))
    star = "M" + "L".join(f"{r * math.cos(angle):.0f} {r * math.sin(angle):.0f}" for r, angle in corners) + "z"
    burst = at(*to_picture(CHESTS[chest]), path("ch-burst", star), css="tt-pop")
    return element("g", "ch-marks ch-short", burst, tag(CHESTS[chest], f"−{maces}", 66)) if maces else Markup()


def life_changes(before: State, after: State) -> Markup:
    """A tag on each model that has just lost or regained life."""
    tags = (
        element("g", "ch-short" * (now.wounds > was.wounds), tag(was.at, signed(was.wounds - now.wounds), 30))
        for was, now in zip(before.models, after.models, strict=True)
        if was.at and was.wounds != now.wounds
    )
    return element("g", "ch-marks", tags)


def marks(view: State, selection: Selection, translator: Translator, legal: bool) -> Iterator[Markup]:
    """The draft and its measurements, or the ruler. `legal` says whether the referee allows the draft."""
    if selection.tool is Tool.RULER and selection.point and selection.anchor:
        yield measurement(selection.anchor, selection.point, translator)
        yield at(*to_picture(selection.point), disc("ch-handle", 0, 0, 7), round_ring(), key="draft")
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
    width = 12 + 8.2 * len(text)
    x = min(max(x, width / 2), SIZE - width / 2)
    return at(x, y - lift, box("ch-tag", -width / 2, -10, width, 20, 6), label("ch-tag-text", 0, 5, text))


def route_line(points: tuple[Point, ...]) -> Markup:
    return element(
        "g", "ch-marks ch-measure", path("ch-tape", line_path(points)), disc("ch-end", *to_picture(points[-1]), 4)
    )


def _route(view: State, selection: Selection, translator: Translator) -> Iterator[Markup]:
    move = draft_move(view, selection)
    if not (move and verb_named(move.verb).distance and move.model is not None and move.point):
        return
    if route := reach.route(view, move.model, move.point):
        yield element(
            "g", "ch-marks", route_line(route.points), tag(move.point, wording.length(route.length, translator), 33)
        )


def _draft(view: State, selection: Selection) -> Markup:
    draft = draft_piece(view, selection)
    if isinstance(draft, Scenery):
        width, depth = draft.width * INCH, draft.depth * INCH
        knob = disc("ch-handle", 0, 0, 10), path("ch-turn", "M-4 3a5 5 0 1 1 8 0m0 0l.5-3.5M4 3l3-1.5")
        handle = at(width / 2 + 22, 0, knob, round_ring(), key="turn")
        edge = box("ch-edge", -width / 2, -depth / 2, width, depth)
        parts = (
            art.scenery(draft, art.look_of(draft, len(view.table.scenery))),
            path("ch-stalk", f"M{width / 2:g} 0h12"),
            edge,
            handle,
        )
        return joined(rotated(draft, parts, key="turning"), round_ring())
    if selection.model is None:
        body, radius = art.token(token_element(view, view.seat)), INCH / 2
    else:
        body, radius = art.model(view.models[selection.model]), view.models[selection.model].profile.base / 2 * INCH
    shape = element("g", f"ch-seat-{view.seat}", body), disc("ch-edge", 0, 0, radius + 1)
    return joined(shape, round_ring(radius + 5))
