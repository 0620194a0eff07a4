"""Proves that a puzzle is sound."""

from dataclasses import replace

from solvers.core.budget import Budget
from solvers.core.errors import BadInput, TutorError
from solvers.manor.puzzles.definition import STORED_KINDS, ManorPuzzle, move_of
from solvers.manor.puzzles.grading import PuzzleGrading, grade_puzzle, shared_moves
from solvers.manor.rules.question import TrapQuestion
from solvers.manor.solve.fast_moves import FastTurn
from solvers.manor.solve.solver import solve
from solvers.manor.solve.two_turns.context import TrapSearchStopped


def prove_puzzle(puzzle: ManorPuzzle, budget: Budget) -> PuzzleGrading:
    """The puzzle's grading. Raises if it has no solution, has too many defences, or cannot be proved in time."""
    solver, turn_state, solutions = puzzle.solver(budget), puzzle.start, []
    try:
        if puzzle.kind in STORED_KINDS and puzzle.searched_answers(budget) != list(puzzle.answers):
            raise BadInput("puzzle-other-answers")
        for turn in solver.solutions(turn_state):
            solutions.append(turn)
            if budget.spent:
                raise TrapSearchStopped
    except TrapSearchStopped:
        raise TutorError("manor-puzzle-unproved") from None
    if not solutions:
        raise BadInput("manor-puzzle-unsolvable")
    if puzzle.kind == "defence" and not shared_moves(solutions):
        raise BadInput("manor-puzzle-many-defences")
    found = grade_puzzle(solver, turn_state, solutions)
    if puzzle.kind in STORED_KINDS:
        return replace(found, theme=_stored_theme(puzzle, solutions), trivial=False)
    if puzzle.kind == "force" and not _is_forced(puzzle, found.solution, budget):
        raise TutorError("manor-puzzle-unproved")
    return found


def _stored_theme(puzzle: ManorPuzzle, solutions: list[FastTurn]) -> str:
    if puzzle.kind != "safest":
        return {"force-door": "escort", "force-three": "long-net"}[puzzle.kind]
    own = puzzle.start.layout.targets
    return "safe-square" if all(own >> start & 1 for start, _ in shared_moves(solutions)) else "shield"


def _is_forced(puzzle: ManorPuzzle, turn: FastTurn, budget: Budget) -> bool:
    """Confirm a forced trap with the trap solver, which proves it with CP-SAT."""
    moves = [move_of(puzzle.view.public, fast_move) for fast_move in turn]
    question = TrapQuestion(puzzle.targets, True, puzzle.rolls[0], puzzle.rolls[1])
    return solve(puzzle.view, question, budget, first_turn=moves).status == "forced"
