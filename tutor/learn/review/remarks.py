"""What a review says about a move or a turn: its exact miss, or what it gave up, and the idea behind that."""

from typing import Any, NamedTuple

from solvers.core.analysis import Comparison, Grade
from tutor.core.results import Reason
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.learn.reasons import in_words, reasons_against


class Remark(NamedTuple):
    idea: str | None  # one of the game's named ideas
    text: str  # empty if there is nothing to say against the turn


def remark(
    spec: GameSpec[Any, Any], view: Any, found: Comparison, miss: Reason | None, translator: Translator
) -> Remark:
    """A miss comes first. In a game with a coach, a mistake always has an idea, so that it leads to a lesson."""
    if miss:
        return Remark(miss.idea, miss.text)
    if found.grade is Grade.BEST:
        return Remark(None, "")
    reasons = reasons_against(spec, view, found, translator)
    coach = spec.coach.get() if spec.coach else None
    idea = next((reason.idea for reason in reasons if coach and reason.idea in coach.ideas.names), None)
    if coach and not idea and found.is_mistake:
        idea = coach.point(spec.deciding_view(view), None, found.best, found.turn, translator).idea
    return Remark(idea, in_words(reasons))
