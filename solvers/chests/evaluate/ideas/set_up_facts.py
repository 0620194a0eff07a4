"""What a piece of scenery, a token or a model's first place does for the battle to come."""

import math
from collections.abc import Iterator

from solvers.chests.evaluate.ideas import picks
from solvers.chests.evaluate.ideas.facts import Fact, Topic
from solvers.chests.evaluate.ideas.lock_facts import inches_from_range
from solvers.chests.evaluate.ideas.result import Result
from solvers.chests.evaluate.set_up_plans import token_rank
from solvers.chests.evaluate.simulator.distances import inches_to_chests
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHESTS, SIDE, Disc, Profile, Zone
from solvers.chests.rules.state import State

_LEAST_DETOUR = 0.1  # inches
_FIRST_PICK = 3.0  # the worth of a pick in the first round, in inches


def set_up_facts(result: Result) -> Iterator[Fact]:
    view, move = result.view, result.moves[0]
    if move.verb == "scenery":
        yield _detour(view, result.end)
    elif move.verb == "token":
        yield _token(view, move)
    elif move.verb == "deploy" and move.model is not None:
        yield _deployment(result.end, move.model)


def zone_front(zone: Zone) -> Disc:
    """A usual base in the middle of a zone's front."""
    radius = Profile.base / 2
    y = zone.north - radius if zone.south + zone.north < SIDE else zone.south + radius
    return Disc((zone.west + zone.east) / 2, y, radius)


def _detour(view: State, after: State) -> Fact:
    """From the middle of each zone's front to its two nearest chests. The fact names the longest detour."""
    detours = []
    for seat, zone in enumerate(view.table.zones[: view.players], 1):
        start = zone_front(zone)
        was, now = (inches_to_chests(state.table.scenery, start) for state in (view, after))
        near = sorted(range(len(CHESTS)), key=lambda chest: math.dist(start[:2], CHESTS[chest]))[:2]
        detours += [(now[chest] - was[chest], seat, chest) for chest in near]
    size = sum(-inches if seat == view.seat else inches for inches, seat, _ in detours)
    inches, seat, chest = max(detours)
    if inches < _LEAST_DETOUR:
        return Fact(Topic.DETOUR, "nobody")
    return Fact(Topic.DETOUR, "own-way" if seat == view.seat else "rival", size, chest, seat=seat, amount=inches)


def _token(view: State, move: Move) -> Fact:
    assert move.point
    (x, y), (west, south, east, north) = move.point, view.table.zones[view.seat - 1]
    inches = math.hypot(max(west - x, 0, x - east), max(south - y, 0, y - north))
    case = "near" if view.rules.warbands[view.seat - 1].element else "far"
    return Fact(Topic.TOKEN, case, -token_rank(view, move), amount=inches)


def _deployment(after: State, index: int) -> Fact:
    """It counts the way round the scenery. The figure is the straight line, which a player can measure."""
    model = after.models[index]
    way, chest = min((inches, n) for n, inches in enumerate(inches_to_chests(after.table.scenery, model.disc)))
    inches = inches_from_range(model, chest)
    is_clear = way - inches < _LEAST_DETOUR
    can_pick = is_clear and picks.fresh_picks(model, after.core).in_all[chest] > 0
    case = "picks" if can_pick else "clear" if is_clear else "blocked"
    return Fact(Topic.DEPLOYMENT, case, _FIRST_PICK * can_pick - way, chest, index, amount=inches)
