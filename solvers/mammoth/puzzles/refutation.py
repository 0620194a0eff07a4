"""Why a position no longer meets the goal, as facts."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from solvers.mammoth.puzzles.puzzle import MammothPuzzle
from solvers.mammoth.puzzles.search import PositionLimit, SearchLimitReached, WinSearch
from solvers.mammoth.rules import referee
from solvers.mammoth.rules.notation import Move
from solvers.mammoth.rules.state import Phase, State

_POSITIONS = 600  # the move is already proved wrong: the explanation must not keep the player waiting


class Refutation(NamedTuple):
    """`reason` is one of these.

    time: the last turn is over. escape: the next herd brings an escape that fails the puzzle. leak: every win lets a
    mammoth out. short: too few doors can be closed. no-win: there is no win, and the details would take too long.
    """

    reason: Literal["time", "escape", "leak", "short", "no-win"]
    doors: int = 0  # the most that can be closed
    line: tuple[Move, ...] = ()  # a best continuation
    turn: int = 0  # of the first escape
    room: int = 0


def refute(puzzle: MammothPuzzle, state: State) -> Refutation:
    """Explain why a move fails. `state` comes straight after that move, before any die."""
    if state.turn > puzzle.last_turn:
        return Refutation("time", state.doors_closed)
    after = puzzle.fixed_chance.advance(state)
    if after and (after.lost or (puzzle.no_escapes and after.escaped > state.escaped)):
        return Refutation("escape", 0, (), *_first_escape(puzzle, state, ()))
    try:
        return _best_continuation(puzzle, state)
    except SearchLimitReached:
        return Refutation("no-win")


def _best_continuation(puzzle: MammothPuzzle, state: State) -> Refutation:
    position_limit, escapes_allowed = PositionLimit(_POSITIONS), puzzle._replace(no_escapes=False)
    for doors in range(state.rules.doors, state.doors_closed, -1):
        search = WinSearch(escapes_allowed, position_limit, doors)
        if search.can_succeed(state):
            line = _example(search, state)
            if doors < state.rules.doors:
                return Refutation("short", doors, line)
            return Refutation("leak", doors, line, *_first_escape(puzzle, state, line))
    return Refutation("short", state.doors_closed)


def _example(search: WinSearch, state: State) -> tuple[Move, ...]:
    """A shortest line, or any line if that takes too long to find."""
    try:
        return search.summary(state).line
    except SearchLimitReached:
        return tuple(search.some_line(state))


def _first_escape(puzzle: MammothPuzzle, state: State, line: Sequence[Move]) -> tuple[int, int]:
    """Its turn and its room."""
    fixed_chance, moves = puzzle.fixed_chance, iter(line)
    while move := next(moves) if state.phase is Phase.ACT else fixed_chance.next_move(state):
        after = referee.apply(state, move)
        if after.escaped > state.escaped:
            return state.turn, move.room
        state = after
    raise AssertionError("no mammoth escapes on this line")
