"""The moves that the search for an exercise's solution tries, likeliest first."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import islice, product

from solvers.chests.rules import move_sample, notation, pieces, rounds, shooting
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHESTS, DECIMALS, SIDE, Point
from solvers.chests.rules.state import SET_UP, Model, Phase, State
from solvers.chests.rules.table.counts import quarter
from solvers.chests.rules.table.shapes import snap_token
from solvers.chests.rules.verbs import ALCHEMY, BEFORE_THE_ACTIONS, MOVING_VERBS, SHOOTING, VERBS, VerbCoverage
from solvers.chests.solve.table.finishing import finish_table
from solvers.core.budget import Budget
from tutor.games.chests.lessons.conditions import LEARNER, GoalConditions, sight_shortfalls
from tutor.games.chests.table_moves import layout_moves
from tutor.games.chests.targets import refusal

_RETREAT = 2.0
_TABLE_SECONDS = 10
_BESIDE_CHEST = 1.8  # inches from its centre
_DIRECTIONS, _RINGS = 16, 4  # of the places that a walk may try

_PICKS = [verb.name for verb in VERBS.values() if verb.picks]
_FIGHTS = [verb.name for verb in VERBS.values() if verb.fights]
_TRAVEL = [verb.name for verb in reversed(MOVING_VERBS) if not verb.fights]
_STOPS = [verb.name for verb in VERBS.values() if verb.ends_turn]
_RANGED = ["shoot", "cast", "collect", "concentrate"]
COVERAGE = VerbCoverage(
    "the search of an exercise",
    modelled={
        **{name: {} for name in (*_PICKS, *_FIGHTS, *_TRAVEL, *_STOPS, *BEFORE_THE_ACTIONS, *SHOOTING, *ALCHEMY)},
        **{name: {} for name in ("card", "wounds", "place", "special")},
    },
    left_out={
        "the exercise's session plays them": ("secret", "roll", "maces"),
        "no goal asks for it": ("set", "remove", "discard"),
    },
)


def candidates(conditions: GoalConditions, start: State, now: State, left: int) -> list[str]:
    """The moves to try when the learner has `left` moves to go."""
    if conditions.table == "laid" and now.phase in SET_UP:
        return list(layout_moves(now, _finished(now.table)))
    return [notation.format_move(now, move) for move in _moves(conditions, start, now, left)]


def _moves(conditions: GoalConditions, start: State, now: State, left: int) -> list[Move]:
    if (conditions.score or conditions.win) and now.turn > start.turn:
        return []
    if conditions.scenery or conditions.token:
        return list(islice((move for move in _placements(conditions, now) if not refusal(now, move)), 1))
    if conditions.referee:
        return [move for move in _referee_moves(conditions, start, now) if not refusal(now, move)]
    moves = move_sample.legal_moves(now)
    if now.phase is Phase.DEPLOY and conditions.near:
        chest = CHESTS[conditions.near.chest - 1]
        moves.sort(key=lambda move: math.dist(move.point or chest, chest))
    if now.phase is not Phase.ACT:
        return moves
    COVERAGE.check()
    # Routes and melees are slow to try, and neither a fight nor a last walk serves most goals.
    fights = _FIGHTS if conditions.wounded or conditions.fallen else []
    travel = _TRAVEL if left > 1 or conditions.near else []
    verbs = [*_PICKS, *_RANGED, *fights, *travel, *_STOPS]
    sampled = sorted((move for move in moves if move.verb in verbs), key=lambda move: verbs.index(move.verb))
    return [*_aimed_walks(conditions, now, left), *sampled]


def _aimed_walks(conditions: GoalConditions, now: State, left: int) -> Iterator[Move]:
    """Walks that the sample of legal moves lacks: away from a trap, into or out of sight, and to a better shot."""
    for name in conditions.unhurt:
        index = notation.model_named(now, name)
        if not refusal(now, move := Move("walk", index, point=_retreat_point(now.models[index]))):
            yield move
    victims = [notation.model_named(now, name) for name in (*conditions.wounded, *conditions.fallen)]
    for index in rounds.ready_models(now):
        if any(sight_shortfalls(conditions, now)):
            yield from _walk_until(now, index, lambda state: not any(sight_shortfalls(conditions, state)))
        for target in victims if left > 1 and now.models[index].profile.weapon else ():
            yield from _walk_until(now, index, partial(_has_best_shot, index, target))


def _has_best_shot(index: int, target: int, state: State) -> bool:
    if target not in shooting.targets(state, index):
        return False
    shot = shooting.declared(state, index, target)
    return bool(shot.shift) and not shot.cover


def _walk_until(now: State, index: int, is_good: Callable[[State], bool]) -> Iterator[Move]:
    """One legal walk to a good place, if one is found."""
    model = now.models[index]
    for ring, direction in product(range(_RINGS, 0, -1), range(_DIRECTIONS)):
        end = _point_from(model.disc[:2], (model.profile.walk - 0.1) * ring / _RINGS, direction)
        move = Move("walk", index, point=end)
        if is_good(now.with_model(index, model._replace(at=end))) and not refusal(now, move):
            yield move
            return


def _point_from(origin: Point, inches: float, direction: int) -> Point:
    angle = math.tau * direction / _DIRECTIONS
    return round(origin[0] + inches * math.cos(angle), DECIMALS), round(origin[1] + inches * math.sin(angle), DECIMALS)


def _placements(conditions: GoalConditions, now: State) -> Iterator[Move]:
    """A piece or a token at each whole inch of the quarters that are asked for, legal or not."""
    inches = range(2, int(SIDE) - 1)
    for point in product(inches, inches):
        if quarter(*point) in conditions.scenery:
            yield Move("scenery", point=point, numbers=(0,))
        if (
            quarter(*point) in conditions.token
            and quarter(*(touching := snap_token(now.table, point))) in conditions.token
        ):
            yield Move("token", point=touching)


def _referee_moves(conditions: GoalConditions, start: State, now: State) -> Iterator[Move]:
    """The special action that is asked for, then the corrections, legal or not."""
    if conditions.spent:
        index = notation.model_named(now, conditions.spent.model)
        if (owed := conditions.spent.ap - start.models[index].ap + now.models[index].ap) > 0:
            yield Move("special", index, numbers=(owed,))
    for name in (*conditions.wounded, *conditions.fallen):
        index = notation.model_named(now, name)
        yield Move("wounds", index, numbers=(now.models[index].wounds + 1,))
    if conditions.near:
        beside = _point_from(CHESTS[conditions.near.chest - 1], _BESIDE_CHEST, -_DIRECTIONS // 4)
        yield from (Move("place", index, point=beside) for index in now.models_of(LEARNER))


def _retreat_point(model: Model) -> Point:
    """Straight out of the nearest trap's range."""
    x, y, _ = model.disc
    chest = min(CHESTS, key=lambda centre: math.dist(centre, (x, y)))
    stretch = _RETREAT / math.dist(chest, (x, y))
    return x + stretch * (x - chest[0]), y + stretch * (y - chest[1])


@lru_cache(maxsize=16)
def _finished(table: pieces.Table) -> pieces.Table | None:
    return finish_table(table, Budget(_TABLE_SECONDS), 0).table
