"""Hint and Solve at a real table, where nobody knows the coming dice."""

from solvers.core.budget import Budget
from solvers.mammoth.evaluate.hint import Advice
from solvers.mammoth.rules.state import State
from solvers.mammoth.solve.solution import Solution
from tutor.core.results import Answer
from tutor.core.translation import Translator
from tutor.games.mammoth.hints import MammothAdvisor
from tutor.games.mammoth.real_table.play import REAL_DICE_GAME
from tutor.games.mammoth.solver import MammothSolver


class RealDiceAdvisor(MammothAdvisor):
    def advise(self, view: State, budget: Budget) -> Advice:
        REAL_DICE_GAME.refuse_before_dice(view)
        return super().advise(view, budget)


class RealDiceSolver(MammothSolver):
    sees_coming_chance = False

    def answer(self, solution: Solution, translator: Translator) -> Answer:
        answer = super().answer(solution, translator)
        found = translator("companion-mammoth-unsettled") if solution.stopped == "dice" else answer.text
        answer.text = f"{translator('companion-mammoth-blind')}\n{found}"
        return answer
