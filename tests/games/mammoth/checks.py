"""Each fast copy of the rules against the referee, on one position."""

from fractions import Fraction
from functools import lru_cache, reduce

import pytest

from solvers.core import cpsat
from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.mammoth.evaluate import turn_choices
from solvers.mammoth.evaluate.fast_rules import batch
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.solve.cpsat import model
from solvers.mammoth.solve.cpsat.teaching_model import TeachingModel
from solvers.mammoth.solve.exhaustive.search import can_search, exhaustive_search
from solvers.mammoth.solve.solver import solve
from tests.games.mammoth.samples import cost_of
from tests.support.mammoth_breadth import breadth_first


def status_and_cost(state, fixed_chance, solution):
    """The status and the replayed cost."""
    cost = cost_of(state, fixed_chance, solution.plan) if solution.plan else None
    assert cost is None or cost[:2] == (solution.turns, solution.escaped)
    return solution.status, cost


def check_solver(state, fixed_chance):
    """The exhaustive search, the whole solver, and CP-SAT alone with each model of the deck."""
    answer = breadth_first(state, fixed_chance)
    if can_search(state.rules):
        found = exhaustive_search(state, fixed_chance, model.deck_graph(state, fixed_chance), Budget())
        assert (found and cost_of(state, fixed_chance, found.plan)) == answer.cost
    solutions = [solve(state, fixed_chance, Budget()), solve(state, fixed_chance, Budget(), search_first=False)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(model, "_MOST_LINKS", 0)
        solutions.append(solve(state, fixed_chance, Budget(), search_first=False))
    for solution in solutions:
        assert status_and_cost(state, fixed_chance, solution) == (answer.status, answer.cost)
        assert solution.stopped == ("dice" if answer.status in ("feasible", "unknown") else None)
        if answer.status != "impossible":
            assert solution.bound == (answer.first_unknown or answer.cost[0])


def best_plan(plan_model):
    outcome = cpsat.run(plan_model, Budget(), workers=1)
    assert outcome.proved
    return plan_model.plan(outcome.solver) if outcome.found else None


def check_teaching_model(state, fixed_chance):
    answer = breadth_first(state, fixed_chance)
    turns = answer.cost[0] if answer.cost and fixed_chance.seed is None else 30
    if answer.first_unknown:
        with pytest.raises(BadInput, match="mammoth-turns-unknown") as refusal:
            TeachingModel(state, fixed_chance, turns)
        assert refusal.value.facts == {"known": answer.first_unknown - 1}
    else:
        plan = best_plan(TeachingModel(state, fixed_chance, turns))
        assert (plan and cost_of(state, fixed_chance, plan)) == answer.cost


def batch_fields(games):
    return [getattr(games, name)[0].tolist() for name in ("room", "cells", "escaped", "draw", "discard", "lab")]


def reachable(state):
    yield state
    for move in referee.legal_moves(state):
        if move.verb != "end":
            yield from reachable(referee.apply(state, move))


@lru_cache(maxsize=100_000)
def chance_to_win_in_a_turn(state):
    """With the best moves, over every roll and draw that the referee offers."""
    if state.over:
        return Fraction(state.won)
    if steps := referee.outcomes(state):
        chances = (weight * chance_to_win_in_a_turn(_plain(referee.apply(state, step))) for step, weight in steps)
        return sum(chances) / sum(weight for _, weight in steps)
    return Fraction(_can_win(state._replace(draw=(), discard=(), escaped=0, dangers=(0,) * 6)))


@lru_cache(maxsize=100_000)
def _can_win(state):
    moves = (move for move in referee.legal_moves(state) if move.verb != "end")
    return state.won or any(_can_win(referee.apply(state, move)._replace(discard=())) for move in moves)


def _plain(state):
    """Without what only tells how the state came about."""
    return state._replace(rolls=(), drawn=(), hand=tuple(sorted(state.hand)), discard=tuple(sorted(state.discard)))


def chance_by_next_turn(view):
    ends = {_plain(state if state.won else referee.apply(state, Move("end"))) for state in reachable(view)}
    return max(map(chance_to_win_in_a_turn, ends))


def check_fast_turn(view):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(turn_choices, "_WIDTH", 10**6)  # so that no line is dropped
        choices, found = turn_choices.TurnChoices(view), set()
    for row in range(len(choices.values)):
        state = reduce(referee.apply, (move for move in choices.moves(row) if move.verb != "end"), view)
        assert batch_fields(choices.ends([row])) == batch_fields(batch.batch_of(state))
        assert choices.wins[row] == state.won
        found.add(str(batch_fields(batch.batch_of(state))))
    # Research is tried last, so never before a win.
    wanted = (state for state in reachable(view) if not state.won or state.lab == view.lab)
    assert found == {str(batch_fields(batch.batch_of(state))) for state in wanted}
