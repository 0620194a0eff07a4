"""The proof that a puzzle holds."""

from solvers.core.budget import Budget
from solvers.core.errors import BadInput, TutorError
from solvers.manor import traps
from solvers.manor.question import Question
from solvers.manor.riddles.setting import Setting, move_of
from solvers.manor.riddles.survey import Survey, shared_moves, survey
from solvers.manor.traps.duel import Stopped
from solvers.manor.traps.moves import Turn


def proved(setting: Setting, budget: Budget) -> Survey:
    problem, spot, solutions = setting.problem(budget), setting.start, []
    try:
        for turn in problem.solutions(spot):
            solutions.append(turn)
            if budget.spent:
                raise Stopped
    except Stopped:
        raise TutorError("manor-puzzle-unproved") from None
    if not solutions:
        raise BadInput("manor-puzzle-unsolvable")
    if setting.kind == "defence" and not shared_moves(solutions):
        raise BadInput("manor-puzzle-many-defences")
    found = survey(problem, spot, solutions)
    if setting.kind == "force" and not _is_forced(setting, found.solution, budget):
        raise TutorError("manor-puzzle-unproved")
    return found


def _is_forced(setting: Setting, turn: Turn, budget: Budget) -> bool:
    """CP-SAT has the last word."""
    moves = [move_of(setting.view.public, stride) for stride in turn]
    question = Question(setting.targets, True, *setting.rolls)
    return traps.solve(setting.view, question, budget, first_turn=moves).status == "forced"
