"""Grades a puzzle from its solutions: its theme, its difficulty, and whether it is too trivial to ask."""

from collections.abc import Iterable
from dataclasses import dataclass

from solvers.manor.puzzles.goal_solvers import (
    DefenceSolver,
    ForcedTrapSolver,
    GoalSolver,
    ScoringMoveSolver,
    TurnState,
    default_generator,
)
from solvers.manor.solve.fast_moves import FastMove, FastTurn, PawnLayout

_MAX_WORKING_SHARE = 1 / 5  # at most this share of the first moves may work
_RARE_SHARES = (1 / 20, 1 / 60)  # the grade rises by one for each that the share of working moves is under
_FEW_SOLUTIONS = 2  # one pair of moves, in either order
_TOP_GRADE = 5


@dataclass(frozen=True)
class PuzzleGrading:
    solution: FastTurn  # the simplest one
    theme: str
    grade: int
    trivial: bool


def max_working_moves(moves: int) -> int:
    return max(1, int(moves * _MAX_WORKING_SHARE))


def shared_moves(solutions: Iterable[FastTurn]) -> set[tuple[int, int]]:
    """The starts and ends of the moves that every solution has."""
    return set.intersection(*({(start, end) for start, _, end in turn} for turn in solutions))


def grade_puzzle(solver: GoalSolver, turn_state: TurnState, solutions: list[FastTurn]) -> PuzzleGrading:
    fast_moves, working = turn_state.fast_moves(), {turn[0] for turn in solutions}
    greedy_scores = {fast_move: solver.greedy_score(turn_state, fast_move) for fast_move in fast_moves}
    is_greedy = max(greedy_scores[fast_move] for fast_move in working) == max(greedy_scores.values())
    plainest = min(solutions, key=lambda turn: (len(turn), len(overlooked_rules(turn_state.layout, turn)), turn))
    overlooked = overlooked_rules(turn_state.layout, plainest)
    if len(plainest) == 1:
        grade = 1 if is_greedy else 2 + len(overlooked)
    else:
        narrow = sum(len(working) <= share * len(fast_moves) for share in _RARE_SHARES) + (
            len(solutions) <= _FEW_SOLUTIONS
        )
        grade = min(2 + len(overlooked) + narrow + isinstance(solver, ForcedTrapSolver), _TOP_GRADE)
    theme = overlooked[0] if overlooked else _plain_theme(solver, turn_state, plainest, solutions)
    return PuzzleGrading(
        plainest, theme, grade, len(working) > max_working_moves(len(fast_moves)) or (is_greedy and grade > 1)
    )


def overlooked_rules(layout: PawnLayout, turn: FastTurn) -> list[str]:
    """The rules, easy to overlook, that a turn relies on."""
    found = set()
    for fast_move in turn:
        if (
            fast_move[2] != default_generator().board.door
            and default_generator().path(layout, *fast_move) & default_generator().board.chairs
        ):
            found.add("chairs")
        if _needs_passage(fast_move):
            found.add("passage")
        layout = layout.after((fast_move,))
    return sorted(found)


def _needs_passage(fast_move: FastMove) -> bool:
    start, steps, end = fast_move
    (row, column), (end_row, end_column) = (divmod(square, default_generator().board.width) for square in (start, end))
    return abs(row - end_row) + abs(column - end_column) > steps


def _plain_theme(solver: GoalSolver, turn_state: TurnState, turn: FastTurn, solutions: list[FastTurn]) -> str:
    if isinstance(solver, ScoringMoveSolver):
        return "clearance" if len(turn) == 2 else "count" if turn[0][1] in turn_state.dice else "double"
    if isinstance(solver, DefenceSolver):
        runs = all(solver.is_threatened(turn_state.layout, start) for start, _ in shared_moves(solutions))
        return "refuge" if runs else "block"
    return "net" if all(turn_state.layout.targets >> start & 1 for start, _, _ in turn) else "quiet"
