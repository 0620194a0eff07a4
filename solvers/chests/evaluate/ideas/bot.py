"""A bot that goes by the ideas alone. It looks at no reply, and uses neither the network nor a proof.

Routes are slow to find, so it compares turns whose models go in straight lines, and routes only the move that it makes.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from random import Random

from solvers.chests.evaluate import activations, next_move, ranged, set_up_plans
from solvers.chests.evaluate.ideas.lock_facts import inches_from_range
from solvers.chests.evaluate.ideas.result import Result
from solvers.chests.evaluate.ideas.weighing import facts_of, idea_of, worth
from solvers.chests.rules import actions, move_sample, notation, rounds
from solvers.chests.rules.movement.obstacles import gap
from solvers.chests.rules.notation import Move
from solvers.chests.rules.pieces import CHESTS
from solvers.chests.rules.state import Fight, Phase, State, in_range
from solvers.chests.rules.verbs import CHARGE, RUN, WALK, Verb, verb_named

_CHESTS_TRIED = 2  # the nearest
_MARGIN = 0.05  # inches inside a chest's range


class IdeaBot:
    def __init__(self, without: Collection[str] = ()) -> None:
        self._without = frozenset(without)

    def __call__(self, view: State, legal_moves: Sequence[str], rng: Random) -> str:
        return notation.format_move(view, self._act(view) if view.phase is Phase.ACT else self._choose(view, rng))

    def _score(self, result: Result) -> float:
        return sum(worth(fact) for fact in facts_of(result) if idea_of(fact) not in self._without)

    def _choose(self, view: State, rng: Random) -> Move:
        """Between moves that the ideas do not tell apart, it chooses at random."""
        moves = move_sample.legal_moves(view) if view.chests else set_up_plans.placements(view)
        start, shuffled = Result((), (view,)), rng.sample(moves, len(moves))
        ranked = sorted(shuffled, key=lambda move: -self._score(start.then(move)))
        return next(move for move in ranked if set_up_plans.can_be_finished(view, move))

    def _act(self, view: State) -> Move:
        if free := ranged.free_move(view):
            return free
        plans = sorted(_plans(view), key=lambda plan: -self._score(plan[0].stopped()))
        firsts = dict.fromkeys((result.moves[0], chest) for result, chest in plans)
        return next_move.first_legal(view, (_routed(view, *each) for each in firsts)) or next_move.stop_move(view)


def _plans(view: State) -> Iterator[tuple[Result, int | None]]:
    """Turns, each with the chest that it is for. Doing nothing comes first, so it wins a tie."""
    start, ready = Result((), (view,)), rounds.ready_models(view)
    if view.activation or not view.must_act:
        yield start.then(Move("done" if view.activation else "pass")), None
    locked = [number for number, chest in enumerate(view.chests) if chest.value]
    for index in ready:
        model = view.models[index]
        for chest in sorted(locked, key=lambda number: inches_from_range(model, number))[:_CHESTS_TRIED]:
            yield from ((result, chest) for result in _for_chest(start, index, chest))
        yield from ((result, None) for result in _attacks(start, index))


def _for_chest(begun: Result, index: int, chest: int) -> Iterator[Result]:
    """A model walks or runs to a chest and picks it, and then so do the others of its card. It may stop anywhere."""
    inches, profile = inches_from_range(begun.end.models[index], chest), begun.end.models[index].profile
    for verb in (WALK, RUN) if inches > profile.walk else (WALK,):
        result, card = begun, begun.end.models[index].card
        others = [each for each in rounds.ready_models(begun.end) if begun.end.models[each].card == card]
        for acting in dict.fromkeys([index, *others]):
            while (result is begun or result.goes_on) and (longer := _next_action(result, acting, chest, verb)):
                yield (result := longer)
            if result is begun:
                break


def _next_action(result: Result, index: int, chest: int, verb: Verb) -> Result | None:
    state, model = result.end, result.end.models[index]
    if not in_range(model, chest):
        verb = verb if actions.is_allowed(state, index, verb.name) else WALK
        inches = min(verb.reach(model.profile), inches_from_range(model, chest) + _MARGIN)
        return _straight(result, Move(verb.name, index), CHESTS[chest], inches)
    if actions.is_allowed(state, index, "pick"):
        return result.then(Move("pick", index, numbers=(chest + 1,)))
    if model.ap < 2:
        return None
    if foes := state.engaged(index):  # a blow parts two picks as well as a step does
        return result.then(Move("attack", index, foes[0]))
    return _straight(result, Move("walk", index), CHESTS[chest], 0.0)


def _attacks(start: Result, index: int) -> Iterator[Result]:
    view, model = start.view, start.view.models[index]
    engaged = view.engaged(index)
    if actions.is_allowed(view, index, "attack"):
        yield from (start.then(Move("attack", index, foe)) for foe in engaged)
    for foe in () if engaged else view.foes(index):
        inches, target = gap(model.disc, view.models[foe].disc), view.models[foe].disc[:2]
        if inches <= CHARGE.reach(model.profile) and (
            charge := _straight(start, Move("charge", index, foe), target, inches)
        ):
            yield charge
    yield from map(start.then, move_sample.ranged_moves(view, index))


def _straight(result: Result, move: Move, goal: tuple[float, float], inches: float) -> Result | None:
    """The result of a move in a straight line, which the referee has not seen. None leaves a fight."""
    state, index, verb = result.end, move.model, verb_named(move.verb)
    assert index is not None
    if not actions.is_allowed(state, index, verb.name) or state.engaged(index):
        return None
    state = actions.with_action_paid(state, index, rounds.activation_of(state, index), verb.cost)
    model = state.models[index]
    (x, y, _), share = model.disc, inches / math.dist(model.disc[:2], goal)
    end = x + share * (goal[0] - x), y + share * (goal[1] - y)
    state = state.with_model(index, model._replace(at=end, halted=verb.halts))
    if move.target is None:
        return result.then(move, rounds.after_action(state))
    return result.then(move, state._replace(phase=Phase.ATTACK, fight=Fight(index, move.target, charge=True)))


def _routed(view: State, move: Move, chest: int | None) -> Move | None:
    if move.model is None or not verb_named(move.verb).distance:
        return move
    if move.target is not None:
        end = actions.charge_point(view, move.model, move.target)
        return move._replace(point=end) if end else None
    assert chest is not None
    if in_range(view.models[move.model], chest):
        return next_move.towards_pick(view, move.model, chest)
    return activations.move_towards(view, move.model, chest, verb_named(move.verb))
