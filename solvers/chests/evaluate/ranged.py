"""A model's shots, its alchemy and its ways into cover, each with a rough measure of what it gains."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.chests.rules import actions, alchemy, move_sample, shooting, sight
from solvers.chests.rules.destinations import Destinations
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHEST_DISCS, DECIMALS, STATISTICS, Point
from solvers.chests.rules.state import Casting, State
from solvers.chests.rules.verbs import WALK
from solvers.chests.solve.ranged_odds import casting_chance, shot_odds

# What the things that are not life are worth, in points of life.
_STATISTIC_POINT = 0.4  # on a model that is about to fight
_CONCENTRATION_POINT = 0.7
_COMPONENT = 0.3
_LEAST_SHELTER = 0.4  # less is not worth a walk
_BEHIND = 0.3  # inches from the thing that a model hides behind


class RangedOption(NamedTuple):
    move: Move
    life: float  # that the foes are expected to lose, less that of the friends
    falls: float = 0.0  # the chance that the move's target falls
    draws_reply: bool = False


def options(state: State, index: int) -> list[RangedOption]:
    """A ready model's best option of each kind, if it gains anything."""
    if not state.core.ranged:
        return []
    found = [_option(state, index, move) for move in move_sample.ranged_moves(state, index)]
    if actions.is_allowed(state, index, "walk") and not state.engaged(index):
        found += [*_to_a_token(state, index), *_into_cover(state, index)]
    found.sort(key=lambda option: (option.falls, option.life))
    return list({option.move.verb: option for option in found if option.life > 0 or option.falls}.values())


def free_move(state: State) -> Move | None:
    """Taking a token, if the acting model can: it costs nothing, and no rival gets it."""
    acting = state.activation and state.activation.model
    return Move("collect", acting) if acting is not None and state.tokens_in_reach(acting) else None


def preparation(before: State, moves: Sequence[Move], after: State) -> float:
    """What an activation gains besides life, in points of life: concentration, components, statistics and cover."""
    gain = 0.0
    for index in {move.model for move in moves if move.model is not None}:
        was, now = before.models[index], after.models[index]
        gain += _COMPONENT * max(0, now.components - was.components)
        gain += _concentration_gain(before, index) * (now.concentration > was.concentration)
        if len(moves) <= 2 and moves[0].verb == "walk" and now.standing:  # a walk with no other aim
            gain += max(0.0, exposure(before, index) - exposure(after, index))
    for move in moves:
        if move.verb == "cast" and move.model is not None and move.target is not None:
            casting = Casting(move.model, move.target, move.number - 1)
            if alchemy.formula_of(before, casting).effect in STATISTICS:
                gain += _casting_option(before, move, casting).life
    return gain


def exposure(state: State, index: int) -> float:
    """The life that a model is expected to lose if every foe that still has an AP shoots at it once."""
    shooters = (foe for foe in _shooters(state, index) if not shooting.refusal(state, foe, index))
    return sum(float(shot_odds(state, shooting.declared(state, foe, index)).mean) for foe in shooters)


def _shooters(state: State, index: int) -> list[int]:
    return [foe for foe in state.foes(index) if state.models[foe].profile.weapon and state.models[foe].ap]


def _option(state: State, index: int, move: Move) -> RangedOption:
    if move.target is None:
        return RangedOption(move, _concentration_gain(state, index) if move.verb == "concentrate" else _COMPONENT)
    if move.verb == "cast":
        return _casting_option(state, move, Casting(index, move.target, move.number - 1))
    shot = shot_odds(state, shooting.declared(state, index, move.target))
    if not shooting.can_reply(state, index, move.target):
        return RangedOption(move, float(shot.mean), float(shot.falls))
    # A shot back also uses up an AP of the foe's, so it counts for half.
    back = shot_odds(state, shooting.declared(state, move.target, index, is_reply=True))
    return RangedOption(move, float(shot.mean - back.mean / 2), float(shot.falls), draws_reply=True)


def _casting_option(state: State, move: Move, casting: Casting) -> RangedOption:
    formula, target = alchemy.formula_of(state, casting), state.models[casting.target]
    works = float(casting_chance(state, casting))
    if formula.effect == "damage":
        life = target.fighter.life_left
        return RangedOption(move, works * min(formula.amount, life), works * (formula.amount >= life))
    if formula.effect == "heal":
        return RangedOption(move, works * min(formula.amount, target.wounds))
    foes = (state.models[foe] for foe in state.foes(casting.target))
    will_fight = any(foe.ap and gap(foe.disc, target.disc) < foe.profile.charge for foe in foes)
    return RangedOption(move, works * abs(formula.amount) * _STATISTIC_POINT * will_fight)


def _concentration_gain(state: State, index: int) -> float:
    """Concentration is wanted up to one point beyond what the formulas need, which makes their rolls likelier."""
    model = state.models[index]
    affordable = (each for each in alchemy.formulas_of(model) if alchemy.stones_needed(model, each) <= model.stones)
    wanted = max((each.concentration + (not each.automatic) for each in affordable), default=0)
    return _CONCENTRATION_POINT * (model.concentration < wanted)


def _to_a_token(state: State, index: int) -> Iterator[RangedOption]:
    model = state.models[index]
    room = alchemy.MAX_COMPONENTS - model.components
    for disc, within in move_sample.token_goals(state, index)[:2]:
        is_near = gap(model.disc, disc) - within <= WALK.reach(model.profile)
        if is_near and (end := Destinations(state, index).towards(disc, within, WALK.reach(model.profile))):
            for token in state.with_model(index, model._replace(at=end)).tokens_in_reach(index):
                gain = min(room, alchemy.components_from(state, index, token))
                yield RangedOption(Move("walk", index, point=end), _COMPONENT * gain)


def _into_cover(state: State, index: int) -> Iterator[RangedOption]:
    if (now := exposure(state, index)) < _LEAST_SHELTER:
        return
    model, destinations = state.models[index], Destinations(state, index)
    for end in _hiding_places(state, index):
        if destinations.allows(end, WALK.reach(model.profile)):
            spared = now - exposure(state.with_model(index, model._replace(at=end)), index)
            if spared >= _LEAST_SHELTER:
                yield RangedOption(Move("walk", index, point=end), spared)


def _hiding_places(state: State, index: int) -> Iterator[Point]:
    """The far side of each chest and piece of scenery, from the nearest shooter that sees the model."""
    model = state.models[index]
    seeing = (state.models[foe].disc for foe in _shooters(state, index) if sight.sees(state, foe, index))
    shooter = min(seeing, key=lambda disc: gap(disc, model.disc))
    pieces = ((piece.x, piece.y, math.hypot(piece.width, piece.depth) / 2) for piece in state.table.scenery)
    for x, y, radius in (*CHEST_DISCS, *pieces):
        scale = (radius + model.disc.radius + _BEHIND) / math.hypot(x - shooter.x, y - shooter.y)
        yield round(x + (x - shooter.x) * scale, DECIMALS), round(y + (y - shooter.y) * scale, DECIMALS)
