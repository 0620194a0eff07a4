"""A useful sample of the legal moves, since an open table has too many to list."""

import math
from collections.abc import Iterator

from solvers.chests.rules import actions, alchemy, notation, rounds, shooting
from solvers.chests.rules.destinations import Destinations
from solvers.chests.rules.movement.obstacles import CONTACT, gap
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHEST_DISCS, DECIMALS, TOKEN_RADIUS, Disc
from solvers.chests.rules.state import COLLECT_RANGE, PICK_RANGE, Phase, State, in_range
from solvers.chests.rules.table.checking import table_faults
from solvers.chests.rules.table.samples import next_scenery, next_tokens
from solvers.chests.rules.verbs import ALCHEMY, CORRECTIONS, RUN, SHOOTING, WALK, VerbCoverage

_STEP_INCHES = 0.2
_DIRECTIONS = 8
_MAX_CHARGES = 2

COVERAGE = VerbCoverage(
    "the move sample",
    modelled={
        **{name: {} for name in ("scenery", "token", "restart", "deploy", "start", "card", "done", "pass")},
        **{name: {} for name in ("pick", "attack", "walk", "charge", "run", *SHOOTING, *ALCHEMY)},
    },
    left_out={
        "they are chance's": ("first", "chests", "roll", "maces", "secret"),
        "the players must agree on it": ("table",),
        "only a person corrects the game": CORRECTIONS,
    },
)


def legal_moves(state: State) -> list[Move]:
    COVERAGE.check()
    match state.phase:
        case Phase.SCENERY | Phase.TOKENS:
            return _placements(state)
        case Phase.DEPLOY:
            return _deployments(state)
        case Phase.NAME:
            return [Move("start", numbers=(seat,)) for seat in state.clockwise(1) if state.models_of(seat)]
        case Phase.ACT:
            moves = [move for index in rounds.ready_models(state) for move in moves_of(state, index)]
            return moves if state.must_act and moves else [*moves, Move("done" if state.activation else "pass")]
        case Phase.ATTACK | Phase.DEFEND:
            return [Move("card", word=card) for card in actions.playable_cards(state)]
        case Phase.REPLY:
            return [Move("reply"), Move("decline")]
        case _:
            return []


def moves_of(state: State, index: int) -> Iterator[Move]:
    """A ready model's picks and attacks, its shots and alchemy, its nearest charges, and some places to go to."""
    COVERAGE.check()
    model = state.models[index]
    if actions.is_allowed(state, index, "pick"):
        locked = (number for number, chest in enumerate(state.chests) if chest.value)
        yield from (Move("pick", index, numbers=(number + 1,)) for number in locked if in_range(model, number))
    engaged = state.engaged(index)
    if actions.is_allowed(state, index, "attack"):
        yield from (Move("attack", index, foe) for foe in engaged)
    yield from ranged_moves(state, index)
    foes = sorted(set(state.foes(index)) - set(engaged), key=lambda foe: (gap(model.disc, state.models[foe].disc), foe))
    for foe in foes[:_MAX_CHARGES] if actions.is_allowed(state, index, "charge") else ():
        if end := actions.charge_point(state, index, foe):
            yield Move("charge", index, foe, end)
    yield from _walks_and_runs(state, index, foes[:1])


def ranged_moves(state: State, index: int) -> Iterator[Move]:
    """Every shot of a ready model, and its alchemy: taking a token, the useful formulas, and concentrating."""
    model = state.models[index]
    if model.profile.weapon and actions.is_allowed(state, index, "shoot"):
        yield from (Move("shoot", index, foe) for foe in shooting.targets(state, index))
    if not model.profile.alchemy:
        return
    if state.activation and state.activation.model == index and state.tokens_in_reach(index):
        yield Move("collect", index)
    if actions.is_allowed(state, index, "cast"):
        for casting in alchemy.useful_castings(state, index):
            yield Move("cast", index, casting.target, numbers=(casting.formula + 1,))
    if model.concentration < alchemy.MAX_CONCENTRATION and actions.is_allowed(state, index, "concentrate"):
        yield Move("concentrate", index)


def token_goals(state: State, index: int) -> list[tuple[Disc, float]]:
    """The tokens that an alchemist could go and take in this round, nearest first, each with how near to go."""
    model = state.models[index]
    if not (model.profile.alchemy and state.core.ranged) or model.collected or state.tokens_in_reach(index):
        return []
    discs = sorted((Disc(x, y, TOKEN_RADIUS) for _, x, y in state.table.tokens), key=lambda disc: gap(model.disc, disc))
    return [(disc, COLLECT_RANGE - CONTACT) for disc in discs]


def _walks_and_runs(state: State, index: int, nearest_foe: list[int]) -> Iterator[Move]:
    """Towards the two nearest locked chests or, once all are open, a foe; towards a token; and a short step."""
    model, destinations = state.models[index], Destinations(state, index)
    locked = [number for number, chest in enumerate(state.chests) if chest.value]
    goals = [(CHEST_DISCS[number], PICK_RANGE) for number in locked if not in_range(model, number)]
    goals.sort(key=lambda goal: gap(model.disc, goal[0]))
    beside = CONTACT if state.core.free_contact else _STEP_INCHES
    goals = goals[:2] if locked else [(state.models[foe].disc, beside) for foe in nearest_foe]
    walks = []
    if actions.is_allowed(state, index, "walk"):
        aims = [*goals, *token_goals(state, index)[:1]]
        walks = [destinations.towards(*goal, WALK.reach(model.profile)) for goal in aims]
        yield from (Move("walk", index, point=end) for end in dict.fromkeys([*walks, short_step(state, index)]) if end)
    if (
        goals
        and actions.is_allowed(state, index, "run")
        and (end := destinations.towards(*goals[0], RUN.reach(model.profile)))
        and end not in walks[:1]
    ):
        yield Move("run", index, point=end)


def short_step(state: State, index: int) -> tuple[float, float] | None:
    """A short walk, such as one takes between two picks. It keeps the model's chest in range if it can."""
    model, destinations = state.models[index], Destinations(state, index)
    x, y, _ = model.disc
    chests = [number for number in range(len(CHEST_DISCS)) if in_range(model, number)]
    angles = (2 * math.pi * n / _DIRECTIONS for n in range(_DIRECTIONS))
    ends = [
        (round(x + _STEP_INCHES * math.cos(angle), DECIMALS), round(y + _STEP_INCHES * math.sin(angle), DECIMALS))
        for angle in angles
    ]
    ends.sort(key=lambda end: not all(in_range(model._replace(at=end), number) for number in chests))
    return next((end for end in ends if destinations.allows(end, WALK.reach(model.profile))), None)


def _placements(state: State) -> list[Move]:
    """Placements after which the table can still be finished. Starting again is offered only if none is found."""
    table, find = state.table, next_scenery if state.phase is Phase.SCENERY else next_tokens
    if pieces := [] if table_faults(table) else find(table, state.seat):
        return list(map(notation.placement_move, pieces))
    return [Move("restart", word=what) for what in ("tokens", "scenery") if getattr(table, what)]


def _deployments(state: State) -> list[Move]:
    waiting = [index for index, model in enumerate(state.models) if model.seat == state.seat and model.at is None]
    one_per_card = {state.models[index].card: index for index in reversed(waiting)}
    zone = state.table.zones[state.seat - 1]
    return [
        Move("deploy", index, point=spot)
        for index in sorted(one_per_card.values())
        for spot in state.pathfinder(index).zone_spots(zone)
    ]
