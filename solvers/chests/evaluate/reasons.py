"""What a move does in its position, as facts for the tutor to word."""

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from solvers.chests.evaluate import fights, ranged
from solvers.chests.evaluate.medium.fast_battle import fast_battle_of
from solvers.chests.rules import actions, alchemy, referee, rounds, shooting
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHEST_DISCS, CHESTS
from solvers.chests.rules.state import PICK_RANGE, Casting, State, in_range
from solvers.chests.rules.verbs import REPLY, UnknownVerb, verb_named
from solvers.chests.solve import ranged_odds
from solvers.core.analysis import Outlook


class Reason(StrEnum):
    """Each comment says what `Advice.figure` is. Inches are in a straight line."""

    PLACE = "place"  # a piece or a token that leaves the table finishable: 0
    RESTART = "restart"  # no such place was found: 0
    DEPLOY = "deploy"  # the inches short of the chest's range
    NAME = "name"  # the seat that is named
    TAKE_CONTROL = "take-control"  # the chest's value after the pick
    WEAR_DOWN = "wear-down"  # a pick at one's own chest: its value after
    OPEN = "open"  # the chance that the trap hurts the picker
    STEP = "step"  # between two picks: the chest's value
    APPROACH = "approach"  # the inches short of the chest's range after the move; 0 once it is there
    MUST_ACT = "must-act"  # a move that is for no chest, by a player who may not pass: 0
    CHARGE = "charge"  # the expected damage of a Normal attack on an Inactive foe
    ATTACK = "attack"  # the same
    SHOOT = "shoot"  # the expected damage, after any cover
    REPLY = "reply"  # the same, of the shot back
    DECLINE = "decline"  # keep the AP that a shot back would cost: 0
    CAST = "cast"  # the chance that the formula works
    CONCENTRATE = "concentrate"  # the concentration after it
    COLLECT = "collect"  # the components that the token gives
    TO_TOKEN = "to-token"  # a walk that ends beside a token: the same
    TAKE_COVER = "take-cover"  # the expected damage from shots that the walk spares the model
    WAIT = "wait"  # keep AP for the last pick of a chest within reach: its value
    HOLD = "hold"  # stop, and win if nothing changes: the round of that win
    NOTHING = "nothing"  # stop, since no action gains anything: 0
    CARD = "card"  # the card's share of the best mix


class RunnerUp(NamedTuple):
    move: Move
    chance: float
    close: bool  # it is within the error of the move advised


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: Reason
    model: int | None = None  # the one that acts, plays the card or keeps its AP
    chest: int | None = None  # from 0
    figure: float = 0.0
    proved: bool = False  # it forces a win of the game, perhaps with a condition: see `settled.forced_win`
    leaves_fight: bool = False  # the model must first get away from a foe, who may strike it
    plan: tuple[str, ...] = ()  # the whole turn, which `move` begins
    outlook: Outlook | None = None
    runner_up: RunnerUp | None = None


def explain(state: State, move: Move, chest: int | None, proved: bool) -> Advice:
    """The advice for a move, with its reason. `chest` is the one that the move is for."""
    verb = verb_named(move.verb)
    match verb.name:
        case _ if verb.ends_turn:
            return _advice_to_stop(state, move, proved)
        case "card" if state.fight:
            player = state.fight.attacker if state.decider == state.seat else state.fight.defender
            return Advice(move, Reason.CARD, player, figure=fights.card_mix(state)[CombatCard(move.word)])
        case "reply" | "decline" if state.fight:
            shooter, target = state.fight[:2]
            shot = ranged_odds.shot_odds(state, shooting.declared(state, target, shooter, is_reply=True))
            return Advice(move, Reason(verb.name), target, figure=float(shot.mean) * (verb is REPLY))
        case "shoot" | "cast" | "concentrate" | "collect" if move.model is not None:
            return Advice(move, Reason(verb.name), move.model, figure=_ranged_figure(state, move, move.model))
        case "start":
            return Advice(move, Reason.NAME, figure=move.number)
        case "restart":
            return Advice(move, Reason.RESTART)
        case "scenery" | "token" | "table":
            return Advice(move, Reason.PLACE)
        case "deploy" | "walk" | "run" | "pick" | "attack" | "charge" if move.model is not None:
            chest = move.number - 1 if verb.picks else chest
            reason, figure = _action_reason(state, move, move.model, chest)
            if reason is Reason.MUST_ACT and not state.must_act:  # a move of a proof, which names no chest
                chest = _nearest_locked(state, move)
                reason, figure = _action_reason(state, move, move.model, chest)
            leaves_fight = bool(move.point and state.chests and actions.foes_left_behind(state, move.model, move.point))
            return Advice(move, reason, move.model, chest, figure, proved, leaves_fight)
    raise UnknownVerb(f"a hint has no reason for {move.verb!r}")


def _action_reason(state: State, move: Move, index: int, chest: int | None) -> tuple[Reason, float]:
    model = state.models[index]
    moved = model._replace(at=move.point or model.at)
    if move.target is not None:
        blow = fights.blow(model, state.models[move.target], move.verb == "charge")
        return Reason(move.verb), float(blow.mean)
    if chest is None:
        return _reason_for_no_chest(state, state.with_model(index, moved), index)
    if verb_named(move.verb).picks:
        lock = state.chests[chest]
        if lock.value == 1:
            return Reason.OPEN, fights.trap_hurt_chance(model, lock)
        return Reason.WEAR_DOWN if lock.owner == model.seat else Reason.TAKE_CONTROL, lock.value - 1
    if in_range(model, chest):
        return Reason.STEP, state.chests[chest].value
    short = 0.0 if in_range(moved, chest) else max(0.01, round(gap(moved.disc, CHEST_DISCS[chest]) - PICK_RANGE, 2))
    return Reason.DEPLOY if move.verb == "deploy" else Reason.APPROACH, short


def _nearest_locked(state: State, move: Move) -> int | None:
    locked = (number for number, chest in enumerate(state.chests) if chest.value)
    return min(locked, key=lambda number: math.dist(move.point or CHESTS[number], CHESTS[number]), default=None)


def _ranged_figure(state: State, move: Move, index: int) -> float:
    if move.target is None:
        return state.models[index].concentration + 1 if move.verb == "concentrate" else _token_yield(state, index)
    if move.verb == "cast":
        return float(ranged_odds.casting_chance(state, Casting(index, move.target, move.number - 1)))
    return float(ranged_odds.shot_odds(state, shooting.declared(state, index, move.target)).mean)


def _token_yield(state: State, index: int) -> int:
    """The components that the model would gain from the best token in its reach."""
    yields = (alchemy.components_from(state, index, token) for token in state.tokens_in_reach(index))
    return min(max(yields, default=0), alchemy.MAX_COMPONENTS - state.models[index].components)


def _reason_for_no_chest(before: State, after: State, index: int) -> tuple[Reason, float]:
    if before.chests and before.core.ranged:
        if (components := _token_yield(after, index)) and not before.tokens_in_reach(index):
            return Reason.TO_TOKEN, components
        if (spared := ranged.exposure(before, index) - ranged.exposure(after, index)) > 0:
            return Reason.TAKE_COVER, spared
    return Reason.MUST_ACT, 0


def _advice_to_stop(state: State, move: Move, proved: bool) -> Advice:
    ahead = rounds.forecast(state)
    battle = fast_battle_of(state)
    waiting = [
        (state.chests[chest].value, chest, fast_model.index)
        for group in battle.bands[state.seat]
        for fast_model in group
        for chest in battle.locked
        if fast_model.picks_at_once(chest)
        and (state.activation is None or fast_model.index in rounds.ready_models(state))
    ]
    wins = ahead.round if ahead.seats == (state.seat,) else None
    after = referee.apply(state, move)
    ends_round = after.ending or after.turn > state.turn
    if waiting and wins != state.turn and not ends_round:
        value, chest, index = min(waiting)
        return Advice(move, Reason.WAIT, index, chest, value, proved)
    return Advice(move, Reason.HOLD if wins else Reason.NOTHING, figure=wins or 0, proved=proved)
