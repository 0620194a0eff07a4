"""What the user has picked or is dragging. It travels to the browser and back as a string."""

import json
import math
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from solvers.chests import actions, notation, rounds
from solvers.chests.notation import Move
from solvers.chests.pieces import Point, Scenery, Token
from solvers.chests.state import Phase, State
from solvers.chests.table import breaches, next_scenery, next_tokens, snap_token

_SNAP = 1.2
_TURN = 5
_MIDDLE = (12.0, 7.0)


class Tool(StrEnum):
    NONE = ""
    RULER = "ruler"
    PLAN = "plan"
    REFEREE = "referee"
    RANDOM = "random"  # asks for a fair random table


class Focus(NamedTuple):
    tool: Tool = Tool.NONE
    model: int | None = None
    point: Point | None = None  # of the draft: a piece, token or model that is not put down yet, or the ruler's end
    angle: float = 0
    anchor: Point | None = None  # the ruler's other end
    place: int = 0  # how often the next free place has been asked for

    def __str__(self) -> str:
        return "" if self == Focus() else json.dumps(self, separators=(",", ":"))


def read(text: str) -> Focus:
    if not text:
        return Focus()
    tool, model, point, angle, anchor, place = json.loads(text)
    return Focus(Tool(tool), model, point and tuple(point), angle, anchor and tuple(anchor), place)


def filled(view: State, focus: Focus) -> Focus:
    """With a draft to begin from, so that there is always something to drag or nudge."""
    if focus.tool is Tool.RULER:
        return focus._replace(point=focus.point or (14, 7), anchor=focus.anchor or (10, 7))
    if focus.point:
        return focus
    if view.phase is Phase.DEPLOY and focus.model is None:
        focus = focus._replace(model=waiting(view)[0])
    if is_placing(view):
        places = free_places(view, focus.model)
        point, angle = places[focus.place % len(places)] if places else (_MIDDLE, focus.angle)
        return focus._replace(point=point, angle=angle)
    if focus.model is None and view.activation and view.activation.model in rounds.ready(view):
        focus = focus._replace(model=view.activation.model)
    return (
        focus._replace(point=view.models[focus.model].at)
        if is_movable(view, focus) and focus.model is not None
        else focus
    )


def is_placing(view: State) -> bool:
    return view.phase in (Phase.SCENERY, Phase.TOKENS, Phase.DEPLOY)


@lru_cache(maxsize=16)  # each redraw fills the focus several times
def free_places(view: State, model: int | None) -> tuple[tuple[Point, float], ...]:
    """A few legal places for the draft, each with its angle. Those in the set-up leave the table finishable."""
    if view.phase is Phase.DEPLOY and model is not None:
        return tuple((spot, 0) for spot in view.ground(model).zone_spots(view.table.zones[view.seat - 1]))
    find = next_scenery if view.phase is Phase.SCENERY else next_tokens
    pieces = [] if breaches(view.table) else find(view.table, view.seat)
    return tuple(((piece.x, piece.y), getattr(piece, "angle", 0)) for piece in pieces)


def waiting(view: State) -> list[int]:
    return [index for index, model in enumerate(view.models) if model.seat == view.seat and model.at is None]


def is_movable(view: State, focus: Focus) -> bool:
    if focus.model is None or view.phase not in (Phase.ACT, Phase.NAME):
        return False
    return focus.tool is Tool.REFEREE or (view.phase is Phase.ACT and view.models[focus.model].seat == view.seat)


def pointed(view: State, focus: Focus, grab: str, point: Point) -> Focus:
    focus = filled(view, focus)
    if grab == "turn" and focus.point:
        angle = math.degrees(math.atan2(point[1] - focus.point[1], point[0] - focus.point[0]))
        return focus._replace(angle=round(angle / _TURN) * _TURN % 360)
    if focus.tool is Tool.RULER:
        return focus._replace(point=point, anchor=focus.point if grab == "press" else focus.anchor)
    if view.phase is Phase.TOKENS and math.dist(touching := snap_token(view.table, point), point) < _SNAP:
        point = point if grab == "drag" and focus.point and _leaves(view, focus.point, point, touching) else touching
    return focus._replace(point=point) if focus.point else focus._replace(model=None)


def _leaves(view: State, start: Point, end: Point, touching: Point) -> bool:
    """Nudges straight away from a piece must get a token free of it."""
    is_straight = math.dist(touching, snap_token(view.table, start)) < 0.05
    return is_straight and math.dist(end, touching) > math.dist(start, touching)


def piece(view: State, focus: Focus) -> Scenery | Token | None:
    """The draft, in the table's set-up."""
    move = drafted(view, focus)
    return notation.piece_of(move, view.seat) if move and move.model is None else None


def drafted(view: State, focus: Focus) -> Move | None:
    """The move that puts a filled focus's draft down. A model runs only where a walk is too short."""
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
    runs = actions.may(view, index, "run") and not view.ground(index).route(point, view.models[index].profile.walk)
    return Move("run" if runs else "walk", index, point=point)
