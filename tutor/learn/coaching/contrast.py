"""The best turn beside the tempting one, and the points that a coach makes of it."""

from dataclasses import dataclass, field
from typing import Any

from solvers.core.analysis import Analysis, Turn
from tutor.core.coach import Coach, Point
from tutor.core.translation import Translator


@dataclass(frozen=True)
class Advice:
    analysis: Analysis
    tempting: Turn | None
    ideas: tuple[str, ...]  # those that tell the best turn from the tempting one
    worded: dict[str, list[Point]] = field(default_factory=dict, compare=False)  # by language


def contrast(coach: Coach[Any], view: Any, analysis: Analysis) -> Advice:
    tempting = coach.ideas.tempting(view, analysis)
    return Advice(analysis, tempting, tuple(coach.ideas.telling(view, analysis.best, tempting)) if tempting else ())


def points_of(coach: Coach[Any], view: Any, advice: Advice, translator: Translator) -> list[Point]:
    """One or two, the chief one first. They are worded once for each language."""
    if translator.lang not in advice.worded:
        advice.worded[translator.lang] = _worded(coach, view, advice, translator)
    return advice.worded[translator.lang]


def _worded(coach: Coach[Any], view: Any, advice: Advice, translator: Translator) -> list[Point]:
    if plain := coach.plain_choice(view, advice.analysis, translator):
        return [Point(plain.idea, plain.text, plain.text, plain.text)]
    assert advice.tempting
    best, ideas = advice.analysis.best, advice.ideas or (None,)
    return [coach.point(view, idea, best, advice.tempting, translator) for idea in ideas]
