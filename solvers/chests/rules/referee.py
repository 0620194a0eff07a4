"""The referee: it says who is to move, and enforces the rules on every move.

It hands each move to the module for its phase: `set_up` (with `table.checking`), `mind_rolls`, `rounds` (with
`scoring`), `actions` (with `combat`, `movement`, `sight`, `shooting` and `alchemy`) and `corrections`. `faults` applies
the same rules to a loaded position.

It does not read the table in `verbs`, so that the table and its readers can be tested against it.
"""

from itertools import permutations

from solvers.chests.rules import (
    actions,
    alchemy,
    combat,
    corrections,
    dice,
    mind_rolls,
    move_sample,
    rounds,
    set_up,
    shooting,
)
from solvers.chests.rules.combat import CombatCard
from solvers.chests.rules.notation import Move
from solvers.chests.rules.scoring import Chest
from solvers.chests.rules.state import Ending, Phase, State
from solvers.chests.rules.verbs import UnknownVerb
from solvers.core.errors import IllegalMove
from solvers.core.game import CHANCE

CHEST_VALUES = (5, 6, 7)
ENDING_RULES = {
    Ending.WIN: "chests.win",
    Ending.TIE: "chests.draw",
    Ending.ALONE: "chests.draw",
    Ending.ROUND_LIMIT: "chests.end-details",
}

_CHANCE_VERBS = ("first", "roll", "chests", "maces", "secret")
_SET_UP_VERBS = ("scenery", "token", "table", "restart", "remove", "discard", "deploy")
_CHOICES = ("start", "card", "reply", "decline", "collect", "done", "pass")
_CORRECTIONS = ("wounds", "place", "set", "special")
KNOWN_VERBS = frozenset((*_CHANCE_VERBS, *_SET_UP_VERBS, *actions.COSTS, *_CHOICES, *_CORRECTIONS))
_ROLLS = {Phase.BOUT: actions.apply_roll, Phase.SHOT: shooting.apply_roll, Phase.CAST: alchemy.apply_roll}
_CHANCE_PHASES = (Phase.FIRST, Phase.MIND, Phase.VALUES, Phase.INITIATIVE, Phase.TRAP, *_ROLLS)


def actor(state: State) -> int | None:
    if state.phase is Phase.OVER:
        return None
    return CHANCE if state.phase in _CHANCE_PHASES or card_unknown(state) else state.decider


def card_unknown(state: State) -> bool:
    """Whether chance has to deal the attacker's card, which a defender's position leaves out."""
    return state.phase is Phase.DEFEND and state.fight is not None and state.fight.card is None


def view(state: State, seat: int) -> State:
    """The state as one seat may know it."""
    if state.phase is Phase.DEFEND and state.fight and seat != state.seat:
        return state._replace(fight=state.fight._replace(card=None))
    return state


def outcomes(state: State) -> list[tuple[Move, int]]:
    """The chance steps that may come next, with their weights."""
    if card_unknown(state):
        return [(Move("secret", word=card), 1) for card in actions.playable_cards(state._replace(phase=Phase.ATTACK))]
    match state.phase:
        case Phase.FIRST:
            return [(Move("first", numbers=(seat,)), 1) for seat in state.clockwise(1)]
        case Phase.VALUES:
            return [(Move("chests", numbers=values), 1) for values in permutations(CHEST_VALUES)]
        case Phase.TRAP:
            return [
                (Move("maces", numbers=(n,)), weight)
                for n, weight in dice.mace_outcomes(state.chests[state.opened].first)
            ]
        case Phase.MIND | Phase.INITIATIVE | Phase.BOUT | Phase.SHOT | Phase.CAST:
            return [(Move("roll", faces=faces), weight) for faces, weight in dice.throw_outcomes(due_throw(state))]
        case _:
            return []


def due_throw(state: State) -> dice.Throw:
    """The dice of the roll that the game is waiting for."""
    if state.shots:
        return shooting.due_throw(state.shots[0])
    if state.casting:
        return alchemy.due_throw(state.models[state.casting.caster])
    due = state.bout and state.bout.due
    return due.throw if due else combat.mind_throw(mind_rolls.roller_of(state, state.seat))


def apply(state: State, move: Move) -> State:
    """The state after a move or a chance step. It raises IllegalMove, which names the rule that is broken."""
    if move.verb not in KNOWN_VERBS:  # not an IllegalMove, which a search would take for an answer
        raise UnknownVerb(f"the referee has no rule for {move.verb!r}")
    if state.ending:
        raise IllegalMove(ENDING_RULES[state.ending], "game-over")
    if actor(state) == CHANCE:
        if all(move != outcome for outcome, _ in outcomes(state)):
            raise IllegalMove("chests.dice", "chance-first")
        return _apply_chance(state, move)
    if move.verb in _CHANCE_VERBS:
        raise IllegalMove("chests.dice", "chance-not-now")
    match state.phase, move.verb:
        case Phase.SCENERY | Phase.TOKENS, _:
            return set_up.apply_placement(state, move)
        case Phase.DEPLOY, _:
            return set_up.deploy(state, move)
        case Phase.NAME | Phase.ACT, "wounds" | "place" | "set":
            return corrections.correct(state, move)
        case Phase.NAME | Phase.ACT, "special":
            return corrections.special_action(state, move)
        case Phase.NAME, "start":
            return rounds.name_starter(state, move.number)
        case Phase.NAME, _:
            raise IllegalMove("chests.initiative")
        case Phase.ATTACK | Phase.DEFEND, "card":
            return actions.play_card(state, CombatCard(move.word))
        case Phase.ATTACK | Phase.DEFEND, _:
            raise IllegalMove("chests.melee", "chests-card-first")
        case Phase.REPLY, "reply" | "decline":
            return shooting.answer(state, shoots_back=move.verb == "reply")
        case Phase.REPLY, _:
            raise IllegalMove("chests.shoot-back")
        case _, "collect" if move.model is not None:
            actions.check_core(state)
            return alchemy.collect(state, move.model)
        case _, "pass" | "done":
            return _pass_or_end_activation(state)
        case _, verb if verb in actions.COSTS:
            return actions.act(state, move)
    raise IllegalMove("chests.activation", "chests-not-now", verb=move.verb)


def _apply_chance(state: State, move: Move) -> State:
    match move.verb:
        case "first":
            return set_up.next_placer(state._replace(first=move.number), move.number)
        case "chests":
            return rounds.begin_round(state._replace(chests=tuple(Chest(int(n), int(n), 0) for n in move.numbers)))
        case "maces":
            return actions.apply_trap(state, move.number)
        case "secret":
            return state._replace(fight=state.fight and state.fight._replace(card=CombatCard(move.word)))
        case "roll":
            return _ROLLS.get(state.phase, mind_rolls.apply_roll)(state, move.faces)
    raise UnknownVerb(f"the referee has no rule for the chance step {move.verb!r}")


def _pass_or_end_activation(state: State) -> State:
    if state.activation:
        return rounds.end_activation(state)
    if state.must_act and any(next(move_sample.moves_of(state, index), None) for index in rounds.ready_models(state)):
        raise IllegalMove("chests.named-start")
    return rounds.pass_turn(state)
