"""The placements that are worth valuing in the set-up: scenery in a rival's way, tokens, and places to deploy."""

import math
from collections.abc import Iterator

from solvers.chests.evaluate import next_move, valuing
from solvers.chests.evaluate.simulator.distances import inches_to_chests
from solvers.chests.rules import move_sample, notation, referee
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHESTS, SIDE, Scenery
from solvers.chests.rules.state import Phase, State
from solvers.chests.rules.table.samples import next_scenery, next_tokens
from solvers.chests.rules.table.shapes import STANDARD_PIECE, opponents_zones

_FRONT_SHARES = (0.0, 0.3, 0.5, 0.7, 1.0)
_SIDEWAYS = (-1.5, 0.0, 1.5)  # inches from the middle of a rival's zone
_CLEAR = 0.1  # inches between such a piece and the zone


def placements(view: State) -> list[Move]:
    """Legal moves. After those that are not in `move_sample`, the table may be one that cannot be finished."""
    if view.phase is Phase.DEPLOY:
        return _deployments(view)
    sample = move_sample.legal_moves(view)
    if view.phase is Phase.TOKENS:
        return sorted(sample, key=lambda move: token_rank(view, move))
    return [*sample, *(move for move in _obstructions(view) if next_move.is_legal(view, move))]


def can_be_finished(view: State, move: Move) -> bool:
    if view.phase is not Phase.SCENERY or move in move_sample.legal_moves(view):
        return True
    after = referee.apply(view, move)
    return bool((next_scenery if after.phase is Phase.SCENERY else next_tokens)(after.table, after.seat))


def _obstructions(view: State) -> Iterator[Move]:
    for west, south, east, north in opponents_zones(view.table, view.seat).values():
        ahead = STANDARD_PIECE.depth / 2 + _CLEAR
        y = north + ahead if south + north < SIDE else south - ahead
        for sideways in _SIDEWAYS:
            yield notation.placement_move(Scenery(view.seat, round((west + east) / 2 + sideways, 2), round(y, 2)))


def token_rank(view: State, move: Move) -> float:
    """A warband with an alchemist wants its tokens near its way to the chests. Any other wants them out of reach."""
    west, south, east, north = view.table.zones[view.seat - 1]
    on_the_way = (west + east) / 2, ((south + north) / 2 + 2 * CHESTS[0][1]) / 3
    inches = math.dist(move.point or on_the_way, on_the_way)
    return inches if view.rules.warbands[view.seat - 1].element else -inches


def _deployments(view: State) -> list[Move]:
    """The model with most AP goes first, while there is a choice of places."""
    waiting = [index for index, model in enumerate(view.models) if model.seat == view.seat and model.at is None]
    index = max(waiting, key=lambda other: view.models[other].profile.ap)
    pathfinder, zone = view.pathfinder(index), view.table.zones[view.seat - 1]
    front = (valuing.front_place(view, index, share) for share in _FRONT_SHARES)
    spots = [spot for spot in front if pathfinder.may_deploy(zone, spot)]
    spots += pathfinder.zone_spots(zone) if len(spots) < len(_FRONT_SHARES) - 1 else []
    base = view.models[index].disc
    # The network counts AP and not inches, so it often values places alike. The nearest to a chest then comes first.
    spots.sort(key=lambda spot: min(inches_to_chests(view.table.scenery, base._replace(x=spot[0], y=spot[1]))))
    return [Move("deploy", index, point=spot) for spot in dict.fromkeys(spots)]
