"""The set-up's heuristics: scenery out of one's own way, and a warband spread between the two nearest chests."""

import math

from solvers.chests.rules import move_sample
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHEST_DISCS, CHESTS, DECIMALS, SIDE, Point, Zone
from solvers.chests.rules.state import PICK_RANGE, State

_FRONT_SPOTS = 7
_ROUTED_SPOTS = 4  # spots whose way round the scenery is measured
_OTHER_CHEST_WEIGHT = 0.3  # how much it counts to be near the second chest too


def best_placement(view: State) -> Move:
    """The placement that is furthest from the seat's zone and from its paths to the nearest chests."""
    zone = view.table.zones[view.seat - 1]
    x, y = _centre(zone)
    halfway = [((x + CHESTS[chest][0]) / 2, (y + CHESTS[chest][1]) / 2) for chest in _near_chests(zone)]
    waypoints = [(x, y), *halfway]
    return max(
        move_sample.legal_moves(view),
        key=lambda move: min(math.dist(move.point or waypoint, waypoint) for waypoint in waypoints),
    )


def best_deployment(view: State) -> tuple[Move, int]:
    """The next model's place, and the chest that it is for.

    The model with most AP goes first, and for the further chest, since it can still pick after a run.
    """
    band = [index for index, model in enumerate(view.models) if model.seat == view.seat]
    waiting = [index for index in band if view.models[index].at is None]
    index = max(waiting, key=lambda other: view.models[other].profile.ap)
    zone = view.table.zones[view.seat - 1]
    near, far = _near_chests(zone)
    chest, other = (near, far) if (len(band) - len(waiting)) % 2 else (far, near)

    def other_chest_cost(spot: Point) -> float:
        return _OTHER_CHEST_WEIGHT * math.dist(spot, CHESTS[other])

    spots = sorted(_spots(view, index, zone), key=lambda spot: math.dist(spot, CHESTS[chest]) + other_chest_cost(spot))
    best = min(spots[:_ROUTED_SPOTS], key=lambda spot: _route_length(view, index, spot, chest) + other_chest_cost(spot))
    return Move("deploy", index, point=best), chest


def _centre(zone: Zone) -> Point:
    return (zone.west + zone.east) / 2, (zone.south + zone.north) / 2


def _near_chests(zone: Zone) -> list[int]:
    return sorted(range(len(CHESTS)), key=lambda chest: math.dist(_centre(zone), CHESTS[chest]))[:2]


def _spots(view: State, index: int, zone: Zone) -> list[Point]:
    pathfinder, radius = view.pathfinder(index), view.models[index].disc.radius
    y = round(zone.north - radius if _centre(zone)[1] < SIDE / 2 else zone.south + radius, DECIMALS)
    pitch = (zone.east - zone.west - 2 * radius) / (_FRONT_SPOTS - 1)
    front = [(round(zone.west + radius + n * pitch, DECIMALS), y) for n in range(_FRONT_SPOTS)]
    return [spot for spot in front if pathfinder.may_deploy(zone, spot)] + pathfinder.zone_spots(zone)


def _route_length(view: State, index: int, spot: Point, chest: int) -> float:
    placed = view.with_model(index, view.models[index]._replace(at=spot))
    route = placed.pathfinder(index).approach(CHEST_DISCS[chest], PICK_RANGE)
    return route.length if route else math.inf
