"""Plain breadth-first search of every line on the referee's rules: the planner's peer, and its tests' oracle."""

from dataclasses import fields
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.mammoth import rules
from solvers.mammoth.fate import Fate
from solvers.mammoth.planning.solution import END, check
from solvers.mammoth.state import Rules, State


class Answer(NamedTuple):
    status: str
    cost: tuple[int, int, int] | None  # turns, escaped, moves
    first_unknown: int | None  # the first turn that some line cannot know, up to the best win's


class _QuickRules(Rules):
    __hash__ = object.__hash__  # every state holds the rules, and hashing them is most of the work


def exhaust(start: State, fate: Fate, budget: Budget | None = None) -> Answer:
    """Raises BudgetSpent."""
    budget = budget or Budget()
    start = start._replace(rules=_QuickRules(*(getattr(start.rules, field.name) for field in fields(Rules))))
    layer, turn, hopes = {start: 0}, 0, list[tuple[int, int, int]]()
    while layer:
        turn += 1
        ends = _whole_turn(layer, budget)
        wins = [(turn, state.escaped, moves) for state, moves in ends.items() if state.won]
        if wins:
            status = "feasible" if hopes and min(hopes) <= min(wins) else "optimal"
            return Answer(status, min(wins), min(hopes)[0] if hopes else None)
        layer = {}
        for state, moves in ends.items():
            check(budget)
            state = _as_far_as_known(rules.apply(state, END), fate)
            if state.over:
                continue
            if fate.advance(state) is None:
                hopes.append((turn + 1, state.escaped, moves + 1))
            else:
                state = _tidy(state)
                layer[state] = min(moves, layer.get(state, moves))
    return Answer("unknown", None, min(hopes)[0]) if hopes else Answer("impossible", None, None)


def _whole_turn(starts: dict[State, int], budget: Budget) -> dict[State, int]:
    fewest, frontier = dict(starts), dict(starts)
    while frontier:
        reached = {}
        for state, moves in frontier.items():
            check(budget)
            for move in rules.legal_moves(state):
                if move != END:
                    after = _tidy(rules.apply(state, move))
                    if moves + 1 < fewest.get(after, moves + 2):
                        fewest[after] = reached[after] = moves + 1
        frontier = reached
    return fewest


def _as_far_as_known(state: State, fate: Fate) -> State:
    while rules.outcomes(state) and (step := fate.step(state)):
        state = rules.apply(state, step)
    return state


def _tidy(state: State) -> State:
    hand, discard, lab = (tuple(sorted(pile)) for pile in (state.hand, state.discard, state.lab))
    return state._replace(hand=hand, discard=discard, lab=lab)
