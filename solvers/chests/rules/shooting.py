"""The referee's rules for a shot, the shot back, and the roll for cover."""

import math
from dataclasses import replace
from functools import lru_cache

from solvers.chests.rules import rounds, sight
from solvers.chests.rules.combat import Blow, Fighter, PendingRoll, best_blow
from solvers.chests.rules.dice import Face, Throw
from solvers.chests.rules.movement.obstacles import EPSILON, gap
from solvers.chests.rules.pieces import Profile
from solvers.chests.rules.state import Fight, Model, Phase, Shot, State
from solvers.core.errors import IllegalMove

REPLY_COST = 1
COVER_THROW = Throw("white", 2)
_COVER_ROLLS = {1: 6, 2: 8, 3: 10, 4: 10}  # by the target's size


def refusal(state: State, index: int, target: int) -> IllegalMove | None:
    """Why a model may not shoot at a foe, whatever its AP. None if it may."""
    model = state.models[index]
    if not model.profile.weapon:
        return IllegalMove("chests.shooting", "chests-no-weapon", model=model.name)
    if state.engaged(index):
        return IllegalMove("chests.shooting", "chests-shoot-in-fight", model=model.name)
    return range_refusal(state, index, target, model.profile.weapon.range, "chests.shooting")


def range_refusal(state: State, index: int, target: int, limit: float, rule: str) -> IllegalMove | None:
    """Why a target is not within a range and in sight. None if it is."""
    model, other = state.models[index], state.models[target]
    if (distance := gap(model.disc, other.disc)) > limit + EPSILON:
        shown = math.ceil(distance * 100) / 100
        return IllegalMove(rule, "chests-out-of-range", model=model.name, foe=other.name, distance=shown, limit=limit)
    if not sight.sees(state, index, target):
        return IllegalMove("chests.sight", model=model.name, foe=other.name)
    return None


def targets(state: State, index: int) -> list[int]:
    """The foes that a model could shoot at from where it stands, whatever its AP."""
    if not (state.core.ranged and state.models[index].profile.weapon):
        return []
    return [foe for foe in state.foes(index) if not refusal(state, index, foe)]


def can_reply(state: State, shooter: int, target: int) -> bool:
    return state.models[target].ap >= REPLY_COST and not refusal(state, target, shooter)


def declared(state: State, shooter: int, target: int, is_reply: bool = False) -> Shot:
    """The shot that a model would make at a foe. A shot back gets no shift."""
    model = state.models[shooter]
    is_close = gap(model.disc, state.models[target].disc) <= model.profile.charge + EPSILON
    fighter = Fighter(_armed(model.profile), model.wounds)
    return Shot(shooter, target, fighter, int(is_close and not is_reply), sight.cover_of(state, shooter, target))


def shoot(state: State, index: int, target: int) -> State:
    """Begin a shot that is paid for. A target that can shoot back chooses first."""
    if error := refusal(state, index, target):
        raise error
    state = state._replace(phase=Phase.REPLY, fight=Fight(index, target))
    return state if can_reply(state, index, target) else answer(state, shoots_back=False)


def answer(state: State, shoots_back: bool) -> State:
    """The target's choice, after which the dice are rolled."""
    assert state.fight
    shooter, target = state.fight[:2]
    shots = [declared(state, shooter, target)]
    if shoots_back:
        model = state.models[target]
        state = state.with_model(target, model._replace(ap=model.ap - REPLY_COST))
        shots.append(declared(state, target, shooter, is_reply=True))
    return state._replace(phase=Phase.SHOT, shots=tuple(shots))


def due_throw(shot: Shot) -> Throw:
    return shot.fighter.throw() if shot.damage is None else COVER_THROW


def blow_of(state: State, shot: Shot, faces: tuple[Face, ...]) -> Blow:
    defence = state.models[shot.target].fighter.profile.defence
    return best_blow(shot.fighter.profile, faces, PendingRoll(0, "attack", shift=shot.shift), defence)


def cover_roll_needed(target: Model) -> int:
    return _COVER_ROLLS[target.profile.size]


def is_saved(target: Model, faces: tuple[Face, ...]) -> bool:
    return sum(face.number for face in faces) >= cover_roll_needed(target)


def apply_roll(state: State, faces: tuple[Face, ...]) -> State:
    """Apply the roll to hit, or the roll for cover, of the first shot."""
    shot = state.shots[0]
    if shot.damage is not None:
        return end_shot(state, shot.damage, is_saved(state.models[shot.target], faces))
    blow = blow_of(state, shot, faces)
    if blow.hit and shot.cover:
        return state._replace(shots=(shot._replace(damage=blow.damage), *state.shots[1:]))
    return end_shot(state, blow.damage, saved=False)


def end_shot(state: State, damage: int, saved: bool) -> State:
    """Deal the first shot's damage. If cover saved the target, a model that gave the cover takes it instead."""
    shot, later = state.shots[0], state.shots[1:]
    if not saved:
        state = state.with_damage(shot.target, damage)
    elif shot.cover and shot.cover.kind == "model":
        state = state.with_damage(shot.cover.place, damage)
    return state._replace(shots=later) if later else rounds.after_action(state)


@lru_cache(maxsize=64)
def _armed(profile: Profile) -> Profile:
    assert profile.weapon
    return replace(profile, combat=profile.weapon.value, damage=profile.weapon.damage)
