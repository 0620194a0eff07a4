"""The conditions under which a battle is exactly a lock race, and the moves that they allow."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from solvers.chests.rules import actions, referee, rounds, scoring
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHESTS, DECIMALS
from solvers.chests.rules.state import Model, Phase, State, in_range
from solvers.chests.rules.verbs import (
    ALCHEMY,
    BEFORE_THE_ACTIONS,
    CORRECTIONS,
    MELEE,
    SHOOTING,
    WALK,
    VerbCoverage,
    verb_named,
)
from solvers.core.errors import BadInput, TutorError

RaceAim = Literal["win-race", "avoid-draw"]

COVERAGE = VerbCoverage(
    "a race puzzle",
    # Any ready model is offered a step, and can pick again after it.
    modelled={"pick": {}, "walk": {"cost": 1, "halts": False}, "done": {}, "pass": {}},
    left_out={
        "the puzzle begins after them": BEFORE_THE_ACTIONS,
        "the puzzle forbids them, and `check_move` refuses them": (
            *MELEE,
            *SHOOTING,
            *ALCHEMY,
            "run",
            *CORRECTIONS,
        ),
        "`check` makes sure that the trap can fell nobody": ("maces",),
    },
)

MAX_AP = 30
CLEARANCE = 0.25
"""The least gap between bases. A round of tiny steps cannot close it, so a step that starts no fight always exists."""

_STEP, _TINY_STEP = 0.2, 0.01
_DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class RaceMove(NamedTuple):
    """A move of a race puzzle. A step has no end point, since that makes no difference to the race."""

    kind: Literal["pick", "step", "stop"]
    model: int = -1


STOP = RaceMove("stop")


def nearest_chest(model: Model) -> int:
    """The nearest chest."""
    return min(range(len(CHESTS)), key=lambda chest: abs(CHESTS[chest][0] - model.disc.x))


def check(state: State, aim: RaceAim) -> None:
    """Raise BadInput unless the position meets the conditions."""
    COVERAGE.check()
    if state.phase is not Phase.ACT or state.activation or state.must_act or not rounds.ready_models(state):
        raise BadInput("chests-puzzle-not-race")
    if state.turn >= state.rules.round_limit or scoring.seats_at_winning_score(state.score):
        raise BadInput("chests-puzzle-late")
    if sum(state.models[index].ap for index in state.standing) > MAX_AP:
        raise BadInput("chests-puzzle-too-big", limit=MAX_AP)
    for index in state.standing:
        model = state.models[index]
        chest = state.chests[nearest_chest(model)]
        if not (in_range(model, nearest_chest(model)) and _is_clear(state, index, model) and _step_end(state, index)):
            raise BadInput("chests-puzzle-astray", model=model.name, gap=CLEARANCE)
        if model.halted:
            raise BadInput("chests-puzzle-halted", model=model.name)
        if chest.value and model.fighter.life_left <= chest.first:
            raise BadInput("chests-puzzle-frail", model=model.name)
    if aim == "avoid-draw" and not is_drawn(state):
        raise BadInput("chests-puzzle-no-draw")


def is_drawn(state: State) -> bool:
    """Whether the game would be a draw if the round ended now."""
    return len(scoring.seats_at_winning_score(scoring.score_after_round(state.score, state.chests))) > 1


def check_move(state: State, move: Move) -> None:
    """Raise TutorError for a move that would break the conditions."""
    if verb_named(move.verb).name not in COVERAGE.modelled:
        raise TutorError("chests-puzzle-only-race")
    if move.model is not None and move.point:
        referee.apply(state, move)
        if not _stays_at_chest(state, move.model, move.point):
            raise TutorError("chests-puzzle-stay", model=state.models[move.model].name, gap=CLEARANCE)


def race_moves(state: State) -> Iterator[RaceMove]:
    ready = rounds.ready_models(state)
    for index in ready:
        if state.chests[nearest_chest(state.models[index])].value and actions.is_allowed(state, index, "pick"):
            yield RaceMove("pick", index)
    yield STOP
    yield from (RaceMove("step", index) for index in ready if actions.is_allowed(state, index, "walk"))


def after_move(state: State, race_move: RaceMove) -> State:
    """The state as the referee has it, but that a step goes nowhere and a trap, which can fell nobody, does nothing."""
    if race_move == STOP:
        return rounds.end_activation(state) if state.activation else rounds.pass_turn(state)
    if race_move.kind == "pick":
        picked = actions.act(state, move_of(state, race_move))
        return rounds.after_action(picked) if picked.phase is Phase.TRAP else picked
    activation = rounds.activation_of(state, race_move.model)
    return rounds.after_action(actions.with_action_paid(state, race_move.model, activation, WALK.cost))


def move_of(state: State, race_move: RaceMove) -> Move:
    if race_move == STOP:
        return Move("done" if state.activation else "pass")
    if race_move.kind == "pick":
        return Move("pick", race_move.model, numbers=(nearest_chest(state.models[race_move.model]) + 1,))
    return Move("walk", race_move.model, point=_step_end(state, race_move.model))


def _step_end(state: State, index: int) -> tuple[float, float] | None:
    model, pathfinder = state.models[index], state.pathfinder(index)
    ends = (
        (round(model.disc.x + length * east, DECIMALS), round(model.disc.y + length * north, DECIMALS))
        for length in (_STEP, _TINY_STEP)
        for east, north in _DIRECTIONS
    )
    return next(
        (
            end
            for end in ends
            if _stays_at_chest(state, index, end) and pathfinder.route(end, WALK.reach(model.profile))
        ),
        None,
    )


def _stays_at_chest(state: State, index: int, end: tuple[float, float]) -> bool:
    model = state.models[index]
    there, is_tiny = model._replace(at=end), math.dist(model.disc[:2], end) < 1.1 * _TINY_STEP
    return in_range(there, nearest_chest(model)) and (is_tiny or _is_clear(state, index, there))


def _is_clear(state: State, index: int, model: Model) -> bool:
    return all(gap(model.disc, state.models[other].disc) >= CLEARANCE for other in state.obstacles(index))
