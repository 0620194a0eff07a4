"""Why a position no longer meets the goal, as facts."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from solvers.mammoth import rules
from solvers.mammoth.notation import Move
from solvers.mammoth.riddles.problem import Problem
from solvers.mammoth.riddles.search import Effort, Search, TooHard
from solvers.mammoth.state import Phase, State

_POSITIONS = 600  # the verdict is already proved: its explanation must not keep the player waiting


class Refutation(NamedTuple):
    reason: Literal["time", "escape", "leak", "short", "no-win"]
    doors: int = 0  # the most that can be closed
    line: tuple[Move, ...] = ()  # a best continuation
    turn: int = 0  # of the first escape
    room: int = 0


def refuted(problem: Problem, state: State) -> Refutation:
    """`state` comes straight after a wrong move, before any die."""
    if state.turn > problem.last_turn:
        return Refutation("time", state.doors_closed)
    after = problem.fate.advance(state)
    if after and (after.lost or (problem.clean and after.escaped > state.escaped)):
        return Refutation("escape", 0, (), *_first_escape(problem, state, ()))
    try:
        return _best_continuation(problem, state)
    except TooHard:
        return Refutation("no-win")


def _best_continuation(problem: Problem, state: State) -> Refutation:
    effort, careless = Effort(_POSITIONS), problem._replace(clean=False)
    for doors in range(state.rules.doors, state.doors_closed, -1):
        search = Search(careless, effort, doors)
        if search.works(state):
            line = _example(search, state)
            if doors < state.rules.doors:
                return Refutation("short", doors, line)
            return Refutation("leak", doors, line, *_first_escape(problem, state, line))
    return Refutation("short", state.doors_closed)


def _example(search: Search, state: State) -> tuple[Move, ...]:
    """A shortest line, or any line if that takes too long to find."""
    try:
        return search.survey(state).line
    except TooHard:
        return tuple(search.some_line(state))


def _first_escape(problem: Problem, state: State, line: Sequence[Move]) -> tuple[int, int]:
    """Its turn and its room."""
    fate, moves = problem.fate, iter(line)
    while move := next(moves) if state.phase is Phase.ACT else fate.step(state):
        after = rules.apply(state, move)
        if after.escaped > state.escaped:
            return state.turn, move.room
        state = after
    raise AssertionError("no mammoth escapes on this line")
