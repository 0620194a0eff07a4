"""A strategy lesson's exercise being played, and the diagram of its idea."""

from functools import cache, cached_property

from solvers.core.analysis import LEAST_LOSS, Grade
from solvers.core.budget import Budget
from tutor.core import registry
from tutor.core.coach import Point
from tutor.core.drawing import Picture
from tutor.core.renderer import with_overlay
from tutor.core.translation import Translator
from tutor.learn.coaching.advisor import Advisor
from tutor.learn.coaching.contrast import Advice
from tutor.learn.lessons.course import StrategyLesson, TurnExercise
from tutor.learn.turn_task import TurnTask, learner_session

_SEED = 0
_MOST_OF_THE_LOSS = 0.75


class StrategyTask(TurnTask):
    """It is set with the first step of the position's hint, and ends with the last."""

    def __init__(self, game: str, exercise: TurnExercise, translator: Translator) -> None:
        spec = registry.spec_of(game)
        super().__init__(spec, learner_session(spec, {"game": game, **exercise.position}, _SEED, translator))
        self._advisor = Advisor(spec, self.session.view)

    @cached_property
    def advice(self) -> Advice:
        return self._advisor.advise(Budget())

    @property
    def least_wrong(self) -> float:
        """An inaccuracy, or less in the lesson of a small idea, so that its tempting turn is still taken back."""
        analysis, tempting = self.advice.analysis, self.advice.tempting
        at_stake = _MOST_OF_THE_LOSS * analysis.compared(tempting).loss if tempting else 0.0
        return min(LEAST_LOSS[Grade.INACCURACY], max(LEAST_LOSS[Grade.GOOD], at_stake))

    def point(self, translator: Translator) -> Point:
        return self._advisor.points(self.advice, translator)[0]

    def text(self, translator: Translator) -> str:
        return translator("strategy-task", opening=self.point(translator).opening)

    def praise(self, translator: Translator) -> str:
        return translator("strategy-done", reason=self.point(translator).reason)


@cache
def diagram(lesson: StrategyLesson, translator: Translator) -> tuple[Picture, Point]:
    """The lesson's first position, with the reason for its best turn drawn; and the point that it makes."""
    task = StrategyTask(lesson.game, lesson.exercises[0], translator)
    plain, point = registry.spec_of(lesson.game).renderer.picture(task.session.view, translator), task.point(translator)
    return with_overlay(plain, point.overlay), point
