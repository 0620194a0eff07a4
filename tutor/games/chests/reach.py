"""How far a model can go, for the board. The answers are kept for as long as no base moves.

Only the walk is worked out when a model is selected, since a run takes several times as long.
"""

from collections.abc import Iterator
from functools import lru_cache

import shapely

from solvers.chests.rules import actions, sight
from solvers.chests.rules.movement.obstacles import CONTACT, gap
from solvers.chests.rules.movement.pathfinder import Pathfinder
from solvers.chests.rules.movement.routes import TableRoute
from solvers.chests.rules.pieces import Disc, Point, Scenery
from solvers.chests.rules.state import State
from tutor.games.chests.coordinates import area_path

_Ground = tuple[tuple[Scenery, ...], tuple[Disc, ...], Disc]  # what a `Pathfinder` is made from


def route(view: State, index: int, end: Point, limit: float = float("inf")) -> TableRoute | None:
    return _route(_ground(view, index), end, limit)


def region(view: State, index: int, limit: float) -> str:
    """The path of the places where a walk or a run of this length can end."""
    foes = () if view.core.free_contact else view.foes(index)
    return _region(_ground(view, index), limit, tuple(view.models[foe].disc for foe in foes))


@lru_cache(maxsize=64)
def circle(centre: Point, limit: float) -> str:
    """The path of how far a move could go with nothing in its way."""
    return area_path(shapely.Point(centre).buffer(limit, quad_segs=12))


def foes_in_plain_reach(view: State, index: int) -> Iterator[int]:
    """The foes that a ready model touches, or can charge in a straight line."""
    model, pathfinder = view.models[index], view.pathfinder(index)
    may_charge = actions.is_allowed(view, index, "charge")
    for foe in view.foes(index):
        base = view.models[foe].disc
        is_near = may_charge and pathfinder.reaches_straight(base, model.profile.charge)
        if gap(model.disc, base) <= CONTACT or (is_near and sight.sees(view, index, foe)):
            yield foe


def _ground(view: State, index: int) -> _Ground:
    pathfinder = view.pathfinder(index)
    return pathfinder.scenery, pathfinder.discs, pathfinder.mover


@lru_cache(maxsize=64)
def _route(ground: _Ground, end: Point, limit: float) -> TableRoute | None:
    return Pathfinder(*ground).route(end, limit)


@lru_cache(maxsize=64)
def _region(ground: _Ground, limit: float, foes: tuple[Disc, ...]) -> str:
    contact = [shapely.Point(foe[:2]).buffer(foe.radius + ground[2].radius + CONTACT, quad_segs=8) for foe in foes]
    return area_path(shapely.difference(Pathfinder(*ground).region(limit), shapely.union_all(contact)))
