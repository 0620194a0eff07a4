"""The terms under which a battle is exactly a lock race, and the moves that they leave."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from solvers.chests import actions, rounds, rules, scoring
from solvers.chests.ground import gap
from solvers.chests.notation import Move
from solvers.chests.pieces import CHESTS, DECIMALS
from solvers.chests.state import Model, Phase, State, in_range
from solvers.core.errors import BadInput, TutorError

Aim = Literal["win-race", "avoid-draw"]

MOST_AP = 30
CLEARANCE = 0.25
"""Between bases. All the shuffles of a round cannot close it, so a step that starts no fight is always there."""

_STEP, _SHUFFLE = 0.2, 0.01
_DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Choice(NamedTuple):
    """Where a step ends makes no difference to the race."""

    verb: Literal["pick", "step", "stop"]
    model: int = -1


STOP = Choice("stop")


def post(model: Model) -> int:
    """The nearest chest."""
    return min(range(len(CHESTS)), key=lambda chest: abs(CHESTS[chest][0] - model.disc.x))


def check(state: State, aim: Aim) -> None:
    if state.phase is not Phase.ACT or state.activation or state.must_act or not rounds.ready(state):
        raise BadInput("chests-puzzle-not-race")
    if state.turn >= state.rules.round_limit or scoring.leaders(state.score):
        raise BadInput("chests-puzzle-late")
    if sum(state.models[index].ap for index in state.standing) > MOST_AP:
        raise BadInput("chests-puzzle-too-big", limit=MOST_AP)
    for index in state.standing:
        model = state.models[index]
        chest = state.chests[post(model)]
        if not (in_range(model, post(model)) and _is_clear(state, index, model) and _step(state, index)):
            raise BadInput("chests-puzzle-astray", model=model.name, gap=CLEARANCE)
        if chest.value and model.fighter.life_left <= chest.first:
            raise BadInput("chests-puzzle-frail", model=model.name)
    if aim == "avoid-draw" and not is_drawn(state):
        raise BadInput("chests-puzzle-no-draw")


def is_drawn(state: State) -> bool:
    """If the round ended now."""
    return len(scoring.leaders(scoring.scored(state.score, state.chests))) > 1


def admit(state: State, move: Move) -> None:
    if move.verb not in ("pick", "walk", "done", "pass"):
        raise TutorError("chests-puzzle-only-race")
    if move.model is not None and move.point:
        rules.apply(state, move)
        if not _stays(state, move.model, move.point):
            raise TutorError("chests-puzzle-stay", model=state.models[move.model].name, gap=CLEARANCE)


def choices(state: State) -> Iterator[Choice]:
    ready = rounds.ready(state)
    for index in ready:
        if state.chests[post(state.models[index])].value and actions.may(state, index, "pick"):
            yield Choice("pick", index)
    yield STOP
    yield from (Choice("step", index) for index in ready)


def after(state: State, choice: Choice) -> State:
    """As the referee has it, except that a step goes nowhere and a trap, which can fell nobody, does nothing."""
    if choice == STOP:
        return rounds.done(state) if state.activation else rounds.passed(state)
    if choice.verb == "pick":
        return rounds.carried_on(actions.act(state, move_of(state, choice)))
    model = state.models[choice.model]
    spent = state.with_model(choice.model, model._replace(ap=model.ap - 1))._replace(
        activation=rounds.activation_of(state, choice.model)._replace(just_picked=False),
        activated=state.activated | {(model.seat, model.card)},
        passes=0,
    )
    return rounds.carried_on(spent)


def move_of(state: State, choice: Choice) -> Move:
    if choice == STOP:
        return Move("done" if state.activation else "pass")
    if choice.verb == "pick":
        return Move("pick", choice.model, numbers=(post(state.models[choice.model]) + 1,))
    return Move("walk", choice.model, point=_step(state, choice.model))


def _step(state: State, index: int) -> tuple[float, float] | None:
    model, ground = state.models[index], state.ground(index)
    ends = (
        (round(model.disc.x + length * east, DECIMALS), round(model.disc.y + length * north, DECIMALS))
        for length in (_STEP, _SHUFFLE)
        for east, north in _DIRECTIONS
    )
    return next((end for end in ends if _stays(state, index, end) and ground.route(end, model.profile.walk)), None)


def _stays(state: State, index: int, end: tuple[float, float]) -> bool:
    model = state.models[index]
    there, shuffles = model._replace(at=end), math.dist(model.disc[:2], end) < 1.1 * _SHUFFLE
    return in_range(there, post(model)) and (shuffles or _is_clear(state, index, there))


def _is_clear(state: State, index: int, model: Model) -> bool:
    return all(gap(model.disc, state.models[other].disc) >= CLEARANCE for other in state.obstacles(index))
