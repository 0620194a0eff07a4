"""Hints by contrast: the idea that tells the best turn from the tempting one, in three steps."""

from typing import Any

from solvers.core.analysis import Turn
from solvers.core.budget import Budget
from tutor.core.coach import Point
from tutor.core.results import Explanation, Hint, PlanStep, Reason
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.learn.coaching.contrast import Advice, contrast, points_of
from tutor.learn.whole_turn import turn_in_words, turn_steps

LAST_HINT_LEVEL = 3


class Advisor:
    """The hints for one view, which is all that they see. Raises `TutorError` if the game has no coach."""

    def __init__(self, spec: GameSpec[Any, Any], view: Any) -> None:
        self._spec, self._coach, self._view = spec, spec.coach.get(), view

    def advise(self, budget: Budget) -> Advice:
        """Raises `TutorError` if the player has no decision to make."""
        return contrast(self._coach, self._deciding, self._coach.analysis(self._deciding, budget))

    def points(self, advice: Advice, translator: Translator) -> list[Point]:
        """One or two, the chief one first."""
        return points_of(self._coach, self._deciding, advice, translator)

    def hint(self, advice: Advice, level: int, translator: Translator) -> Hint:
        """The idea (level 1), the place (2), or the reason and the whole turn (3)."""
        points, verdict = self.points(advice, translator), advice.analysis.verdict
        (text, details), idea = self.explain(advice, level, translator), points[0].idea
        if level < LAST_HINT_LEVEL:
            return Hint(text, None, verdict.win, verdict.error, idea=idea)
        moves = advice.analysis.best.moves
        turn = translator("hint-turn", turn=turn_in_words(self._spec, self._view, moves, translator))
        lines = text, "" if points[0].is_plain and len(moves) == 1 else turn, details
        reasons = tuple(Reason(point.idea, point.reason) for point in points)
        return Hint("\n".join(filter(None, lines)), moves[0], verdict.win, verdict.error, moves, idea, reasons)

    def explain(self, advice: Advice, level: int, translator: Translator) -> Explanation:
        """The hint for the screen. At the last level it stands over the `plan`, so it does not list the moves.

        A second reason is among the details, since a phone has room for one.
        """
        points = self.points(advice, translator)
        proved, details = self._coach.prospects(self._deciding, advice.analysis, translator)
        steps = points[0].opening, points[0].place, points[0].reason
        if level == LAST_HINT_LEVEL and advice.tempting and not points[0].is_plain:
            other = turn_in_words(self._spec, self._view, advice.tempting.moves, translator)
            more = (point.reason for point in points[1:] if point.reason not in points[0].reason)
            details = "\n".join([*more, translator("hint-tempting", turn=other), details]).strip()
        is_repeated = level == 2 and not points[0].is_plain  # the first step has just said what is proved
        return Explanation(f"{'' if is_repeated else proved} {steps[level - 1]}".strip(), details)

    def reason_between(self, better: Turn, worse: Turn, translator: Translator) -> str:
        """Why one turn beats another."""
        idea = next(iter(self._coach.ideas.telling(self._deciding, better, worse)), None)
        return self._coach.point(self._deciding, idea, better, worse, translator).reason

    def plan(self, advice: Advice, translator: Translator) -> list[PlanStep]:
        """At a real table, dice are entered and not rolled by a button, so a roll is no step."""
        moves = advice.analysis.best.moves
        return [] if self._spec.mode and moves == ("roll",) else turn_steps(self._spec, self._view, moves, translator)

    @property
    def _deciding(self) -> Any:
        return self._spec.deciding_view(self._view)
