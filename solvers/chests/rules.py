"""The referee: it says who is to move, and hands each move to the rules of its stage."""

from itertools import permutations

from solvers.chests import actions, combat, contest, dice, rounds, sample, setting
from solvers.chests.combat import Card
from solvers.chests.notation import Move
from solvers.chests.scoring import Chest
from solvers.chests.state import Ending, Phase, State
from solvers.core.errors import IllegalMove
from solvers.core.game import CHANCE

VALUES = (5, 6, 7)
ENDING_RULES = {
    Ending.WIN: "chests.win",
    Ending.TIE: "chests.draw",
    Ending.ALONE: "chests.draw",
    Ending.ROUND_LIMIT: "chests.end-details",
}

_CHANCE_PHASES = (Phase.FIRST, Phase.MIND, Phase.VALUES, Phase.INITIATIVE, Phase.BOUT, Phase.TRAP)
_CHANCE_VERBS = ("first", "roll", "chests", "maces", "secret")


def actor(state: State) -> int | None:
    if state.phase is Phase.OVER:
        return None
    return CHANCE if state.phase in _CHANCE_PHASES or card_unknown(state) else state.decider


def card_unknown(state: State) -> bool:
    """A defender's position leaves out the attacker's card, so chance deals one."""
    return state.phase is Phase.DEFEND and state.fight is not None and state.fight.card is None


def view(state: State, seat: int) -> State:
    if state.phase is Phase.DEFEND and state.fight and seat != state.seat:
        return state._replace(fight=state.fight._replace(card=None))
    return state


def outcomes(state: State) -> list[tuple[Move, int]]:
    if card_unknown(state):
        return [(Move("secret", word=card), 1) for card in actions.cards(state._replace(phase=Phase.ATTACK))]
    match state.phase:
        case Phase.FIRST:
            return [(Move("first", numbers=(seat,)), 1) for seat in state.clockwise(1)]
        case Phase.VALUES:
            return [(Move("chests", numbers=values), 1) for values in permutations(VALUES)]
        case Phase.TRAP:
            return [(Move("maces", numbers=(n,)), weight) for n, weight in dice.maces(state.chests[state.opened].first)]
        case Phase.MIND | Phase.INITIATIVE | Phase.BOUT:
            due = state.bout and state.bout.due
            throw = due.throw if due else combat.contest_throw(contest.champion(state, state.seat))
            return [(Move("roll", faces=faces), weight) for faces, weight in dice.throws(throw)]
        case _:
            return []


def apply(state: State, move: Move) -> State:
    if state.ending:
        raise IllegalMove(ENDING_RULES[state.ending], "game-over")
    if actor(state) == CHANCE:
        if all(move != outcome for outcome, _ in outcomes(state)):
            raise IllegalMove("chests.dice", "chance-first")
        return _chance(state, move)
    if move.verb in _CHANCE_VERBS:
        raise IllegalMove("chests.dice", "chance-not-now")
    match state.phase, move.verb:
        case Phase.SCENERY | Phase.TOKENS, _:
            return setting.decide(state, move)
        case Phase.DEPLOY, _:
            return setting.deploy(state, move)
        case Phase.NAME | Phase.ACT, "wounds" | "place":
            return _corrected(state, move)
        case Phase.NAME, "start":
            return rounds.named(state, move.number)
        case Phase.NAME, _:
            raise IllegalMove("chests.initiative")
        case Phase.ATTACK | Phase.DEFEND, "card":
            return actions.choose(state, Card(move.word))
        case Phase.ATTACK | Phase.DEFEND, _:
            raise IllegalMove("chests.melee", "chests-card-first")
        case _, "pass" | "done":
            return _stopped(state)
        case _, verb if verb in actions.COSTS:
            return actions.act(state, move)
    raise IllegalMove("chests.activation", "chests-not-now", verb=move.verb)


def _chance(state: State, move: Move) -> State:
    match move.verb:
        case "first":
            return setting.handed_to(state._replace(first=move.number), move.number)
        case "chests":
            return rounds.begin(state._replace(chests=tuple(Chest(int(n), int(n), 0) for n in move.numbers)))
        case "maces":
            return actions.trapped(state, move.number)
        case "secret":
            return state._replace(fight=state.fight and state.fight._replace(card=Card(move.word)))
        case _:
            return (actions.rolled if state.phase is Phase.BOUT else contest.rolled)(state, move.faces)


def _stopped(state: State) -> State:
    if state.activation:
        return rounds.done(state)
    if state.must_act and any(next(sample.moves_of(state, index), None) for index in rounds.ready(state)):
        raise IllegalMove("chests.named-start")
    return rounds.passed(state)


def _corrected(state: State, move: Move) -> State:
    """The referee's own moves, for the shooting and alchemy that are played at the real table."""
    assert move.model is not None
    model = state.models[move.model]
    if move.verb == "wounds" and move.number > sum(model.profile.life):
        raise IllegalMove("chests.damage", model=model.name, life=sum(model.profile.life))
    changed = model._replace(at=move.point) if move.verb == "place" else model._replace(wounds=move.number)
    if changed.at is None:
        raise IllegalMove("chests.referee", model=model.name)
    if (changed.standing or move.point) and (refusal := setting.blocked(state, move.model, changed.at)):
        raise refusal
    state = state.with_model(move.model, changed).wounded(move.model, changed.wounds)
    if state.activation:
        return rounds.carried_on(state)
    can_go_on = rounds.ready(state) if state.phase is Phase.ACT else state.standing
    return state if can_go_on else rounds.passed(state)
