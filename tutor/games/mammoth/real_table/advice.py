"""Solve at a real table, where nobody knows the coming dice."""

from tutor.core.results import Answer, Explanation
from tutor.core.translation import Translator
from tutor.games.mammoth.solver import MammothSolver, Request, SolvedPosition


class RealDiceSolver(MammothSolver):
    sees_coming_chance = False

    def answer(self, solved: SolvedPosition, translator: Translator) -> Answer:
        answer = super().answer(solved, translator)
        answer.text = _without_dice(answer.text, solved, translator)
        return answer

    def explain(self, request: Request, solved: SolvedPosition, translator: Translator) -> Explanation:
        text, details = super().explain(request, solved, translator)
        return Explanation(text if solved.solution.plan else _without_dice(text, solved, translator), details)


def _without_dice(text: str, solved: SolvedPosition, translator: Translator) -> str:
    found = translator("companion-mammoth-unsettled") if solved.solution.stopped == "dice" else text
    return f"{translator('companion-mammoth-blind')}\n{found}"
