"""What the user has selected or is dragging. A draft is a piece, token or model that is not put down yet."""

import math
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from solvers.chests.rules import actions, alchemy, notation, rounds, set_up
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import Formula, Point, Scenery, Token
from solvers.chests.rules.state import SET_UP, Phase, State
from solvers.chests.rules.table.checking import table_faults
from solvers.chests.rules.table.samples import next_scenery, next_tokens
from solvers.chests.rules.table.shapes import snap_token
from solvers.chests.rules.verbs import PLACE, WALK
from tutor.core.actions import Gesture
from tutor.games.chests import reach

_SNAP_INCHES = 1.2
_TURN_DEGREES = 5
_MIDDLE = (12.0, 7.0)


class Tool(StrEnum):
    NONE = ""
    RULER = "ruler"
    PLAN = "plan"
    REFEREE = "referee"


class Aim(StrEnum):
    """What a click on another model does."""

    FIGHT = "fight"  # an attack or a charge
    SHOOT = "shoot"
    CAST = "cast"


class Selection(NamedTuple):
    """Points are in inches. Without a `point`, `with_draft` chooses where the draft begins."""

    tool: Tool = Tool.NONE
    model: int | None = None  # its index in the state's models
    point: Point | None = None  # of the draft, or of the ruler's end
    angle: float = 0  # of a draft piece of scenery
    anchor: Point | None = None  # the ruler's other end
    place: int = 0  # how often the next free place has been asked for
    target: int | None = None  # of an attack, a shot or a formula, or of a charge that ends at `point`
    aim: Aim | None = None  # until one is chosen, `aim_of` gives the usual one
    formula: int = 0  # the number of the one to cast, from 1
    page: int = 0  # of a row of abilities that is too long
    size: int = Scenery._field_defaults["size"]  # of a draft piece of scenery
    special: Move | None = None  # the special action that the referee is entering
    token_seat: int = 0  # in the battle editor, the owner of a draft token
    layout: tuple[Scenery | Token, ...] = ()  # the rest of the table, as Solve suggests it
    parked: tuple[Point, float] | None = None  # the place and angle of a piece or token, while a tool is out
    is_suggested: bool = False  # by a hint or a plan, whose text then needs the panel
    only_locks: bool = False  # set by a race puzzle, which has no run, no fight and no referee

    def turned(self, degrees: float) -> "Selection":
        return self._replace(angle=(self.angle + degrees) % 360)

    def resized(self) -> "Selection":
        return self._replace(size=self.size % set_up.HEIGHTS[-1] + 1)


def tools_for(view: State, selection: Selection) -> tuple[Tool, ...]:
    """The tools that can be used now."""
    has_referee = view.phase in PLACE.phases and not selection.only_locks
    return (Tool.RULER, Tool.PLAN, Tool.REFEREE) if has_referee else (Tool.RULER, Tool.PLAN)


def with_tool(view: State, selection: Selection, tool: Tool) -> Selection:
    """A piece or a token stays where it was, so that one can measure and then go on."""
    parked = selection.parked
    if selection.tool is Tool.NONE and view.phase in SET_UP and selection.point:
        parked = selection.point, selection.angle
    if tool is Tool.NONE and parked:
        return Selection(point=parked[0], angle=parked[1])
    return Selection(tool, parked=parked)


def with_draft(view: State, selection: Selection) -> Selection:
    """The selection with a draft to begin from, so that there is always something to drag or nudge."""
    if selection.tool is Tool.REFEREE and Tool.REFEREE not in tools_for(view, selection):
        selection = Selection(only_locks=selection.only_locks)
    if selection.tool is Tool.RULER:
        return selection._replace(point=selection.point or (14, 7), anchor=selection.anchor or (10, 7))
    if selection.point or selection.layout or selection.tool is Tool.PLAN or selection.aim is Aim.CAST:
        return selection
    if view.phase is Phase.DEPLOY and selection.model is None:
        selection = selection._replace(model=undeployed(view)[0])
    if is_placing(view):
        places = free_places(view, selection.model)
        point, angle = places[selection.place % len(places)] if places else (_MIDDLE, selection.angle)
        return selection._replace(point=point, angle=angle)
    acting = view.activation.model if view.activation and selection.tool is Tool.NONE else None
    if selection.model is None and acting is not None and acting in rounds.ready_models(view):
        selection = selection._replace(model=acting)
    return (
        selection._replace(point=view.models[selection.model].at)
        if is_movable(view, selection) and selection.model is not None
        else selection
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


def is_movable(view: State, selection: Selection) -> bool:
    if selection.model is None or view.phase not in PLACE.phases or not view.models[selection.model].standing:
        return False
    return selection.tool is Tool.REFEREE or (
        view.phase is Phase.ACT and view.models[selection.model].seat == view.seat
    )


def actor_of(view: State, selection: Selection) -> int | None:
    """The selected model, if a click on a foe or a chest is its action."""
    is_acting = selection.tool is Tool.NONE and view.phase is Phase.ACT and is_movable(view, selection)
    return selection.model if is_acting else None


def aim_of(view: State, selection: Selection) -> Aim:
    """Unless the player chooses otherwise, a model with a weapon shoots while it is not in a fight."""
    index = selection.model
    if selection.aim or index is None:
        return selection.aim or Aim.FIGHT
    shoots = view.core.ranged and view.models[index].profile.weapon and not view.engaged(index)
    return Aim.SHOOT if shoots else Aim.FIGHT


def chosen_formula(view: State, selection: Selection) -> Formula | None:
    if selection.aim is not Aim.CAST or selection.model is None:
        return None
    return alchemy.formulas_of(view.models[selection.model])[selection.formula - 1]


def with_model_at_draft(view: State, selection: Selection) -> State:
    """The position with the selected model where it is being walked or run to, if it can stand there."""
    index, point = selection.model, selection.point
    if index is None or point is None or selection.target is not None or set_up.overlap_error(view, index, point):
        return view
    return view.with_model(index, view.models[index]._replace(at=point))


def after_pointer(view: State, selection: Selection, gesture: Gesture, point: Point) -> Selection:
    """The selection after a press, a drag or a turn at a point of the table."""
    aim = None if selection.aim is Aim.CAST else selection.aim
    selection = with_draft(view, selection._replace(target=None, layout=(), aim=aim))
    if gesture == "turn" and selection.point:
        angle = math.degrees(math.atan2(point[1] - selection.point[1], point[0] - selection.point[0]))
        return selection._replace(angle=round(angle / _TURN_DEGREES) * _TURN_DEGREES % 360)
    if selection.tool is Tool.RULER:
        return selection._replace(point=point, anchor=selection.point if gesture == "press" else selection.anchor)
    if view.phase is Phase.TOKENS and math.dist(touching := snap_token(view.table, point), point) < _SNAP_INCHES:
        point = (
            point
            if gesture == "drag" and selection.point and _moves_away(view, selection.point, point, touching)
            else touching
        )
    return selection._replace(point=point) if selection.point else selection._replace(model=None)


def _moves_away(view: State, start: Point, end: Point, touching: Point) -> bool:
    """Whether a token is nudged straight away from a piece, in which case it must not snap back."""
    is_straight = math.dist(touching, snap_token(view.table, start)) < 0.05
    return is_straight and math.dist(end, touching) > math.dist(start, touching)


def draft_piece(view: State, selection: Selection) -> Scenery | Token | None:
    """The piece or token that the draft would place."""
    move = draft_move(view, selection)
    return notation.piece_of(move, view.seat) if move and move.model is None else None


def aimed_move(view: State, selection: Selection, target: int) -> Move:
    """What the selected model does to another."""
    index = selection.model
    assert index is not None
    match aim_of(view, selection):
        case Aim.CAST:
            return Move("cast", index, target, numbers=(selection.formula,))
        case Aim.SHOOT:
            return Move("shoot", index, target)
    return (
        Move("attack", index, target)
        if target in view.engaged(index)
        else Move("charge", index, target, selection.point)
    )


def draft_move(view: State, selection: Selection) -> Move | None:
    """The move that puts the draft down. A model runs only where a walk is too short."""
    index, point = selection.model, selection.point
    if selection.target is not None and index is not None:
        return aimed_move(view, selection, selection.target)
    if point is None or selection.tool in (Tool.RULER, Tool.PLAN):
        return None
    if view.phase is Phase.SCENERY:
        return notation.placement_move(Scenery(view.seat, *point, selection.angle, size=selection.size))
    if view.phase is Phase.TOKENS:
        return Move("token", point=point)
    if index is None or point == view.models[index].at:
        return None
    if view.phase is Phase.DEPLOY or selection.tool is Tool.REFEREE:
        return Move("deploy" if view.phase is Phase.DEPLOY else "place", index, point=point)
    may_run = not selection.only_locks and actions.is_allowed(view, index, "run")
    runs = may_run and not reach.route(view, index, point, WALK.reach(view.models[index].profile))
    return Move("run" if runs else "walk", index, point=point)
