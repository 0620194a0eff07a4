"""A plain breadth-first search of every line on the referee: the solver's baseline, and its tests' oracle."""

from dataclasses import fields
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.fixed_chance import MammothChance
from solvers.mammoth.rules.state import Rules, State
from solvers.mammoth.solve.solution import END, check_budget


class BreadthFirstResult(NamedTuple):
    status: str
    cost: tuple[int, int, int] | None  # turns, escaped, moves
    first_unknown: int | None  # the first turn that some line cannot know, up to the best win's


class _IdentityHashedRules(Rules):
    __hash__ = object.__hash__  # every state holds the rules, and hashing them is most of the work


def breadth_first(start: State, fixed_chance: MammothChance, budget: Budget | None = None) -> BreadthFirstResult:
    """The status and cost of the best win. Raises BudgetSpent."""
    budget = budget or Budget()
    start = start._replace(rules=_IdentityHashedRules(*(getattr(start.rules, field.name) for field in fields(Rules))))
    layer, turn, unknown_bounds = {start: 0}, 0, list[tuple[int, int, int]]()
    while layer:
        turn += 1
        ends = _whole_turn(layer, fixed_chance, budget)
        unknown_bounds += [(turn, state.escaped, moves + 1) for state, moves in ends.items() if state.draws_left]
        ends = {state: moves for state, moves in ends.items() if not state.draws_left}
        wins = [(turn, state.escaped, moves) for state, moves in ends.items() if state.won]
        if wins:
            status = "feasible" if unknown_bounds and min(unknown_bounds) <= min(wins) else "optimal"
            return BreadthFirstResult(status, min(wins), min(unknown_bounds)[0] if unknown_bounds else None)
        layer = {}
        for state, moves in ends.items():
            check_budget(budget)
            state = _as_far_as_known(referee.apply(state, END), fixed_chance)
            if state.over:
                continue
            if fixed_chance.advance(state) is None:
                unknown_bounds.append((turn + 1, state.escaped, moves + 1))
            else:
                state = _with_sorted_piles(state)
                layer[state] = min(moves, layer.get(state, moves))
    return (
        BreadthFirstResult("unknown", None, min(unknown_bounds)[0])
        if unknown_bounds
        else BreadthFirstResult("impossible", None, None)
    )


def _whole_turn(starts: dict[State, int], fixed_chance: MammothChance, budget: Budget) -> dict[State, int]:
    """A line whose card draws unknown cards stops there."""
    fewest, frontier = dict(starts), dict(starts)
    while frontier:
        reached = {}
        for state, moves in frontier.items():
            check_budget(budget)
            for move in referee.legal_moves(state):
                if move != END:
                    after = _with_sorted_piles(_as_far_as_known(referee.apply(state, move), fixed_chance))
                    if moves + 1 < fewest.get(after, moves + 2):
                        fewest[after] = reached[after] = moves + 1
        frontier = reached
    return fewest


def _as_far_as_known(state: State, fixed_chance: MammothChance) -> State:
    while referee.outcomes(state) and (step := fixed_chance.next_move(state)):
        state = referee.apply(state, step)
    return state


def _with_sorted_piles(state: State) -> State:
    hand, discard, lab, gone = (tuple(sorted(pile)) for pile in (state.hand, state.discard, state.lab, state.gone))
    return state._replace(hand=hand, discard=discard, lab=lab, gone=gone)
