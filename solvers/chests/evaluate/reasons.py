"""What a move does in its position, as facts for the tutor to word."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from solvers.chests.evaluate import fights
from solvers.chests.evaluate.fast_battle import fast_battle_of
from solvers.chests.rules import actions, referee, rounds
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHEST_DISCS
from solvers.chests.rules.state import PICK_RANGE, State, in_range
from solvers.chests.rules.verbs import UnknownVerb, verb_named
from solvers.core.evaluator import Estimate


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
    proved: bool = False  # under the lock race's assumptions, it forces a win of the game in this round
    leaves_fight: bool = False  # the model must first get away from a foe, who may strike it
    estimate: Estimate | None = None  # of winning after the move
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
        case "start":
            return Advice(move, Reason.NAME, figure=move.number)
        case "restart":
            return Advice(move, Reason.RESTART)
        case "scenery" | "token" | "table":
            return Advice(move, Reason.PLACE)
        case "deploy" | "walk" | "run" | "pick" | "attack" | "charge" if move.model is not None:
            chest = move.number - 1 if verb.picks else chest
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
        return Reason.MUST_ACT, 0
    if verb_named(move.verb).picks:
        lock = state.chests[chest]
        if lock.value == 1:
            return Reason.OPEN, fights.trap_hurt_chance(model, lock)
        return Reason.WEAR_DOWN if lock.owner == model.seat else Reason.TAKE_CONTROL, lock.value - 1
    if in_range(model, chest):
        return Reason.STEP, state.chests[chest].value
    short = 0.0 if in_range(moved, chest) else max(0.01, round(gap(moved.disc, CHEST_DISCS[chest]) - PICK_RANGE, 2))
    return Reason.DEPLOY if move.verb == "deploy" else Reason.APPROACH, short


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
