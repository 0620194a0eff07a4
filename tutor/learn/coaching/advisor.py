"""Hints by contrast: the idea that tells the best turn from the tempting one, in three steps."""

from collections.abc import Sequence
from typing import Any

from solvers.core.budget import Budget
from tutor.core.advice import LAST_HINT_LEVEL, Advisor
from tutor.core.coach import Point
from tutor.core.results import Explanation, Hint, PlanStep, Reason
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.learn.coaching.contrast import Advice, contrast, points_of
from tutor.learn.verdict import turn_steps


class CoachedAdvisor(Advisor[Any, Advice]):
    """The advisor of every game that has a coach."""

    def __init__(self, spec: GameSpec[Any, Any]) -> None:
        self._spec, self._coach = spec, spec.coach.get()

    def advise(self, view: Any, budget: Budget) -> Advice:
        return contrast(self._coach, view, self._coach.analysis(view, budget))

    def points(self, view: Any, advice: Advice, translator: Translator) -> list[Point]:
        """One or two, the chief one first."""
        return points_of(self._coach, view, advice, translator)

    def hint(self, view: Any, advice: Advice, level: int, translator: Translator) -> tuple[Hint, Sequence[str]]:
        points, verdict = self.points(view, advice, translator), advice.analysis.verdict
        (text, details), idea = self.explain(view, advice, level, translator), points[0].idea
        if level < LAST_HINT_LEVEL:
            return Hint(text, None, verdict.win, verdict.error, idea=idea), points[0].keys if level > 1 else ()
        moves = advice.analysis.best.moves
        turn = translator("hint-turn", turn=" → ".join(step.text for step in self.plan(view, advice, translator)))
        reasons = tuple(Reason(point.idea, point.reason) for point in points)
        hint = Hint(f"{text}\n{turn}\n{details}".strip(), moves[0], verdict.win, verdict.error, moves, idea, reasons)
        return hint, self._spec.renderer.keys_of(view, moves[0])

    def explain(self, view: Any, advice: Advice, level: int, translator: Translator) -> Explanation:
        points = self.points(view, advice, translator)
        proved, details = self._coach.prospects(view, advice.analysis, translator)
        steps = points[0].opening, points[0].place, " ".join(point.reason for point in points)
        return Explanation(f"{proved} {steps[level - 1]}".strip(), details)

    def plan(self, view: Any, advice: Advice, translator: Translator) -> Sequence[PlanStep]:
        return turn_steps(self._spec, view, advice.analysis.best.moves, translator)
