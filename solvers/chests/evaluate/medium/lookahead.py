"""Ranks the actions: each model's plans are tried on a fast battle, which is played on against two kinds of rival."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from solvers.chests.evaluate import fights, next_move, ranged
from solvers.chests.evaluate.medium.fast_battle import CardGroup, FastBattle, FastModel, fast_battle_of
from solvers.chests.evaluate.medium.playout import final_scores, finish_activation, score_value
from solvers.chests.rules import actions, move_sample, rounds, shooting
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.notation import Move
from solvers.chests.rules.state import State
from solvers.chests.rules.verbs import ATTACK, CARD, CHARGE, REPLY, verb_named
from solvers.chests.solve.ranged_odds import shot_odds

# These are small beside a win, which is 1, so they decide only between plans that do equally well.
_LIFE_VALUE = 0.001
_MODEL_VALUE = 0.01
_OPENING_VALUE = 0.008  # a chest opened now, rather than in a future that may not come
_PROGRESS_VALUE = 0.0005
_LIKELY_FALL = 0.2


class ModelPlan(NamedTuple):
    """What a model does with its activation: go to a chest and pick it so many times, fight a foe, or `option`."""

    model: int
    chest: int | None = None
    picks: int = 0
    foe: int | None = None
    alone: bool = False  # the rest of its card stays put
    option: ranged.RangedOption | None = None


def ranked_starters(state: State) -> list[Move]:
    """The seats that could be named to start the round, the best first."""
    battle = fast_battle_of(state)
    seats = [seat for seat in state.clockwise(state.seat) if state.models_of(seat)]
    seats.sort(key=lambda seat: _playout_value(state, battle, seat, 0), reverse=True)
    return [Move("start", numbers=(seat,)) for seat in seats]


def ranked_replies(state: State) -> list[Move]:
    """Shooting back and declining, the better first. A model shoots back unless it needs that AP for the locks."""
    assert state.fight
    shooter, target = state.fight[:2]
    shot = shot_odds(state, shooting.declared(state, target, shooter, is_reply=True))
    values = {}
    for verb in ("decline", "reply"):
        battle = fast_battle_of(state)
        battle.find(target)[0].ap -= verb_named(verb).cost
        finish_activation(battle, [each for each in active_group(state, battle) if each.fresh])
        scores = final_scores(state, battle, state.decider, state.clockwise(state.seat)[1], 0)
        values[verb] = sum(weight * score_value(score, state.decider) for weight, score in scores)
    values["reply"] += _LIFE_VALUE * float(shot.mean) + _MODEL_VALUE * float(shot.falls)
    return [Move(verb) for verb in sorted(values, key=values.__getitem__, reverse=True)]


def ranked_actions(state: State) -> Iterator[tuple[Move, int | None]]:
    """The first move of each plan that the referee allows, and the plan's chest. The best comes first."""
    if free := ranged.free_move(state):
        yield free, None
    battle = fast_battle_of(state)
    if not battle.locked:
        yield from ((move, None) for move in _after_the_race(state))
        return
    following = state.clockwise(state.seat)[1]
    stopping = (
        -math.inf
        if state.must_act
        else _playout_value(state, with_activation_ended(state, battle), following, _passes_after_stopping(state))
    )
    value: dict[ModelPlan | None, float] = {None: stopping}
    value |= {plan: _plan_value(state, battle, plan) for plan in _plans(state, battle)}
    for plan in sorted(value, key=value.__getitem__, reverse=True):
        if plan is None:
            yield next_move.stop_move(state), None
        elif move := next_move.first_legal(state, [_first_move(state, plan)]):
            yield move, plan.chest


def _after_the_race(state: State) -> Iterator[Move]:
    """The moves once every chest is open. Fighting can then only turn a win into a draw, so only a loser fights."""
    ahead = rounds.forecast(state)
    if ahead.draw or state.seat in ahead.seats:
        yield next_move.stop_move(state)
    moves = (move for index in rounds.ready_models(state) for move in move_sample.moves_of(state, index))
    yield from (move for move in moves if is_hostile(state, move) and next_move.is_legal(state, move))
    yield next_move.stop_move(state)


def is_hostile(state: State, move: Move) -> bool:
    """Whether a move attacks, shoots at or casts at a foe."""
    return move.target is not None and state.models[move.target].seat != state.seat


def _passes_after_stopping(state: State) -> int:
    return 0 if state.activation else state.passes + 1


def with_activation_ended(state: State, battle: FastBattle) -> FastBattle:
    """A copy of the fast battle in which the activation under way has ended."""
    battle = battle.copy()
    for fast_model in active_group(state, battle):
        fast_model.end_activation()
    return battle


def active_group(state: State, battle: FastBattle) -> CardGroup:
    """The standing models of the card that is being activated."""
    card = state.activation and state.models[state.activation.model].card
    return next((group for group in battle.bands[state.seat] if group[0].model.card == card), [])


def _plans(state: State, battle: FastBattle) -> Iterator[ModelPlan]:
    for index in rounds.ready_models(state):
        if not state.models[index].ap:
            continue
        fast_model, group = battle.find(index)
        others_can_act = fast_model.fresh and sum(other.fresh and other.ap > 0 for other in group) > 1
        for chest in battle.locked:
            least = 0 if fast_model.walks[chest] and not fast_model.halted else 1
            for picks in range(least, min(fast_model.picks_at_once(chest), battle.values[chest]) + 1):
                yield ModelPlan(index, chest, picks)
                if others_can_act and not fast_model.walks[chest]:
                    yield ModelPlan(index, chest, picks, alone=True)
        yield from (ModelPlan(index, foe=foe) for foe in _foes_to_fight(state, battle, index))
        yield from (ModelPlan(index, option=option) for option in ranged.options(state, index))


def _foes_to_fight(state: State, battle: FastBattle, index: int) -> list[int]:
    """The foe that it pays best to attack or charge, and the best of those that could still pick a lock."""
    model, engaged = state.models[index], state.engaged(index)
    reach = CHARGE.reach(model.profile) if actions.is_allowed(state, index, "charge") else 0
    foes = engaged or [foe for foe in state.foes(index) if gap(model.disc, state.models[foe].disc) < reach]
    gains = {foe: _fight_gain(state, index, foe) for foe in foes}
    profitable = [foe for foe in foes if gains[foe] > 0]
    pickers = [foe for foe in foes if any(battle.find(foe)[0].picks_at_once(chest) for chest in battle.locked)]
    return list(dict.fromkeys(max(some, key=gains.__getitem__) for some in (profitable, pickers) if some))


def _fight_gain(state: State, index: int, foe: int) -> float:
    """The value of the damage that a fight with this foe is likely to do."""
    fight = state.models[index], state.models[foe], foe not in state.engaged(index)
    return _LIFE_VALUE * fights.expected_advantage(*fight) + _MODEL_VALUE * fights.fall_chance(*fight)


def _first_move(state: State, plan: ModelPlan) -> Move | None:
    index, foe = plan.model, plan.foe
    if plan.option:
        return plan.option.move
    if plan.chest is not None:
        return next_move.towards_pick(state, index, plan.chest)
    if foe is None or foe in state.engaged(index):
        return Move("attack", index, foe)
    end = actions.charge_point(state, index, foe)
    return Move("charge", index, foe, end) if end else None


def _plan_value(state: State, before: FastBattle, plan: ModelPlan) -> float:
    battle = before.copy()
    fast_model, group = battle.find(plan.model)
    acting = [other for other in group if other.fresh] if fast_model.fresh else [fast_model]
    for other in acting:
        if other is not fast_model and state.activation and other.index == state.activation.model:
            other.end_activation()
    fast_model.begin_acting()
    if plan.option:
        return _option_value(state, battle, plan.model, plan.option)
    if plan.chest is None:
        return _fight_value(state, battle, plan)
    battle.send(fast_model, plan.chest, plan.picks)
    if not plan.alone:
        finish_activation(battle, [other for other in acting if other is not fast_model and other.fresh])
    for other in acting:
        other.end_activation()
    opening_bonus = (
        0 if battle.values[plan.chest] else _OPENING_VALUE - _MODEL_VALUE * fights.net_trap_losses(state, plan.chest)
    )
    idle = not _at_a_chest(before, before.find(plan.model)[0])
    progress = _PROGRESS_VALUE / (1 + fast_model.gaps[plan.chest]) if idle else -_PROGRESS_VALUE
    return _playout_value(state, battle, state.clockwise(state.seat)[1], 0) + opening_bonus + progress


def _fight_value(state: State, battle: FastBattle, plan: ModelPlan) -> float:
    assert plan.foe is not None
    (fast_model, group), (foe, _) = battle.find(plan.model), battle.find(plan.foe)
    charge = plan.foe not in state.engaged(plan.model)
    at_a_chest = _at_a_chest(battle, fast_model)
    fast_model.ap, fast_model.just_picked = fast_model.ap - (CHARGE if charge else ATTACK).cost, False
    foe.ap = max(0, foe.ap - CARD.cost)
    if charge:
        share = gap(fast_model.model.disc, foe.model.disc) / math.hypot(foe.x - fast_model.x, foe.y - fast_model.y)
        fast_model.move_to(fast_model.x + (foe.x - fast_model.x) * share, fast_model.y + (foe.y - fast_model.y) * share)
        fast_model.halted = CHARGE.halts
    leaves_chest = at_a_chest and not _at_a_chest(battle, fast_model)
    if fast_model.fresh:
        finish_activation(battle, [other for other in group if other.fresh])
    value = _value_if_foe_may_fall(state, battle, foe, fights.fall_chance(fast_model.model, foe.model, charge))
    return value + _fight_gain(state, plan.model, plan.foe) - _OPENING_VALUE * leaves_chest


def _option_value(state: State, battle: FastBattle, index: int, option: ranged.RangedOption) -> float:
    (fast_model, group), move = battle.find(index), option.move
    at_a_chest = _at_a_chest(battle, fast_model)
    fast_model.ap, fast_model.just_picked = fast_model.ap - verb_named(move.verb).cost, False
    if move.point:
        fast_model.move_to(*move.point)
    leaves_chest = at_a_chest and not _at_a_chest(battle, fast_model)
    target = None if move.target is None else battle.find(move.target)[0]
    if target and option.draws_reply:
        target.ap -= REPLY.cost
    finish_activation(battle, [other for other in group if other.fresh])
    gain = _LIFE_VALUE * option.life + _MODEL_VALUE * option.falls
    return _value_if_foe_may_fall(state, battle, target, option.falls) + gain - _OPENING_VALUE * leaves_chest


def _value_if_foe_may_fall(state: State, battle: FastBattle, foe: FastModel | None, falls: float) -> float:
    following = state.clockwise(state.seat)[1]
    value = _playout_value(state, battle, following, 0)
    if foe and falls >= _LIKELY_FALL:
        battle.remove(foe)
        value += falls * (_playout_value(state, battle, following, 0) - value)
    return value


def _at_a_chest(battle: FastBattle, fast_model: FastModel) -> bool:
    return not all(fast_model.walks[chest] for chest in battle.locked)


def _playout_value(state: State, battle: FastBattle, seat: int, passes: int) -> float:
    """The mean value of playing on with `seat` to move."""
    scores = final_scores(state, battle, state.seat, seat, passes)
    return sum(weight * score_value(score, state.seat) for weight, score in scores)
