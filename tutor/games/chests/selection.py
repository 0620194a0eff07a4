"""What the user has selected or is dragging. A draft is a piece, token or model that is not put down yet."""

import json
import math
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from solvers.chests.rules import actions, notation, rounds
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import Point, Scenery, Token
from solvers.chests.rules.state import Phase, State
from solvers.chests.rules.table.checking import table_faults
from solvers.chests.rules.table.samples import next_scenery, next_tokens
from solvers.chests.rules.table.shapes import snap_token
from solvers.chests.rules.verbs import PLACE, WALK

_SNAP_INCHES = 1.2
_TURN_DEGREES = 5
_MIDDLE = (12.0, 7.0)


class Tool(StrEnum):
    NONE = ""
    RULER = "ruler"
    PLAN = "plan"
    REFEREE = "referee"
    RANDOM = "random"  # asks for a fair random table


class Selection(NamedTuple):
    tool: Tool = Tool.NONE
    model: int | None = None
    point: Point | None = None  # of the draft, or of the ruler's end
    angle: float = 0
    anchor: Point | None = None  # the ruler's other end
    place: int = 0  # how often the next free place has been asked for

    def __str__(self) -> str:
        return "" if self == Selection() else json.dumps(self, separators=(",", ":"))


def read(text: str) -> Selection:
    if not text:
        return Selection()
    tool, model, point, angle, anchor, place = json.loads(text)
    return Selection(Tool(tool), model, point and tuple(point), angle, anchor and tuple(anchor), place)


def with_draft(view: State, focus: Selection) -> Selection:
    """The selection with a draft to begin from, so that there is always something to drag or nudge."""
    if focus.tool is Tool.RULER:
        return focus._replace(point=focus.point or (14, 7), anchor=focus.anchor or (10, 7))
    if focus.point:
        return focus
    if view.phase is Phase.DEPLOY and focus.model is None:
        focus = focus._replace(model=undeployed(view)[0])
    if is_placing(view):
        places = free_places(view, focus.model)
        point, angle = places[focus.place % len(places)] if places else (_MIDDLE, focus.angle)
        return focus._replace(point=point, angle=angle)
    if focus.model is None and view.activation and view.activation.model in rounds.ready_models(view):
        focus = focus._replace(model=view.activation.model)
    return (
        focus._replace(point=view.models[focus.model].at)
        if is_movable(view, focus) and focus.model is not None
        else focus
    )


def is_placing(view: State) -> bool:
    return view.phase in (Phase.SCENERY, Phase.TOKENS, Phase.DEPLOY)


@lru_cache(maxsize=16)  # each redraw asks for them several times
def free_places(view: State, model: int | None) -> tuple[tuple[Point, float], ...]:
    """A few legal places for the draft, each with its angle. Those in the set-up leave the table finishable."""
    if view.phase is Phase.DEPLOY and model is not None:
        return tuple((spot, 0) for spot in view.pathfinder(model).zone_spots(view.table.zones[view.seat - 1]))
    find = next_scenery if view.phase is Phase.SCENERY else next_tokens
    pieces = [] if table_faults(view.table) else find(view.table, view.seat)
    return tuple(((piece.x, piece.y), getattr(piece, "angle", 0)) for piece in pieces)


def undeployed(view: State) -> list[int]:
    """The models of the seat to move that are not yet deployed."""
    return [index for index, model in enumerate(view.models) if model.seat == view.seat and model.at is None]


def is_movable(view: State, focus: Selection) -> bool:
    if focus.model is None or view.phase not in PLACE.phases:
        return False
    return focus.tool is Tool.REFEREE or (view.phase is Phase.ACT and view.models[focus.model].seat == view.seat)


def after_pointer(view: State, focus: Selection, grab: str, point: Point) -> Selection:
    """The selection after a press, a drag or a turn at a point of the table."""
    focus = with_draft(view, focus)
    if grab == "turn" and focus.point:
        angle = math.degrees(math.atan2(point[1] - focus.point[1], point[0] - focus.point[0]))
        return focus._replace(angle=round(angle / _TURN_DEGREES) * _TURN_DEGREES % 360)
    if focus.tool is Tool.RULER:
        return focus._replace(point=point, anchor=focus.point if grab == "press" else focus.anchor)
    if view.phase is Phase.TOKENS and math.dist(touching := snap_token(view.table, point), point) < _SNAP_INCHES:
        point = (
            point if grab == "drag" and focus.point and _moves_away(view, focus.point, point, touching) else touching
        )
    return focus._replace(point=point) if focus.point else focus._replace(model=None)


def _moves_away(view: State, start: Point, end: Point, touching: Point) -> bool:
    """Whether a token is nudged straight away from a piece, in which case it must not snap back."""
    is_straight = math.dist(touching, snap_token(view.table, start)) < 0.05
    return is_straight and math.dist(end, touching) > math.dist(start, touching)


def draft_piece(view: State, focus: Selection) -> Scenery | Token | None:
    """The piece or token that the draft would place."""
    move = draft_move(view, focus)
    return notation.piece_of(move, view.seat) if move and move.model is None else None


def draft_move(view: State, focus: Selection) -> Move | None:
    """The move that puts the draft down. A model runs only where a walk is too short."""
    index, point = focus.model, focus.point
    if point is None or focus.tool in (Tool.RULER, Tool.PLAN):
        return None
    if view.phase is Phase.SCENERY:
        return Move("scenery", point=point, numbers=(focus.angle,))
    if view.phase is Phase.TOKENS:
        return Move("token", point=point)
    if index is None or point == view.models[index].at:
        return None
    if view.phase is Phase.DEPLOY or focus.tool is Tool.REFEREE:
        return Move("deploy" if view.phase is Phase.DEPLOY else "place", index, point=point)
    runs = actions.is_allowed(view, index, "run") and not view.pathfinder(index).route(
        point, WALK.reach(view.models[index].profile)
    )
    return Move("run" if runs else "walk", index, point=point)
