"""A lesson on the screen. It opens at the first exercise that is not done."""

from collections.abc import Callable
from functools import partial

from solvers.core.errors import TutorError
from tutor.core.drawing import Child, element
from tutor.core.task import Feedback, Task
from tutor.core.translation import Translator
from tutor.learn import progress
from tutor.learn.lessons.course import (
    ENOUGH_TO_PLAY,
    Lesson,
    RulesLesson,
    StrategyLesson,
    both_courses,
    course,
    is_ready_to_play,
)
from tutor.learn.lessons.exercise import ExerciseTask
from tutor.learn.lessons.strategy import StrategyTask
from tutor.ui.controller.practice import Practice
from tutor.ui.html import answers
from tutor.ui.html.controls import Controls, folded, row
from tutor.ui.screens.page import Navigator, Way
from tutor.ui.screens.practice import PracticePage


class LessonPage(PracticePage):
    def __init__(self, app: Navigator, lesson: Lesson, way_back: Way | None = None) -> None:
        """With a `way_back`, the lesson is a side trip: it ends there, and not at the next lesson."""
        self._lesson, self._is_ready_to_play, self._came_from = lesson, False, way_back
        left = lesson.exercises_left(progress.read_or_fresh()[0])
        tasks = _tasks(lesson)
        done = set(range(len(tasks))) - set(left)
        practice = Practice(tasks, app.translator, first=next(iter(left), 0), done=done, on_feedback=self._record)
        way_back = way_back or ("button-course", partial(app.open_course, lesson.game))
        super().__init__(app, practice, lesson.title, way_back=way_back, onward=self._way_on)

    def _record(self, place: int, feedback: Feedback) -> TutorError | None:
        if feedback.kind != "done":
            return None
        trouble, game = progress.note_exercise(self._lesson.id, place + 1), self._lesson.game
        is_early = self._lesson in course(game)[:ENOUGH_TO_PLAY]
        self._is_ready_to_play = is_early and is_ready_to_play(game, progress.read_or_fresh()[0])
        return trouble

    def _way_on(self) -> Way:
        """To an exercise that was skipped, or else to the next lesson."""
        practice, lessons = self.practice, both_courses(self._lesson.game)
        if skipped := set(range(practice.count)) - practice.done:
            return "lesson-to-skipped", partial(practice.open, min(skipped))
        if self._came_from:
            return self._came_from
        if later := lessons[lessons.index(self._lesson) + 1 :]:
            code = "lesson-next" if type(later[0]) is type(self._lesson) else "lesson-to-strategy"
            return code, partial(self.app.open_lesson, later[0])
        return "lesson-play", partial(self.app.open_new_game, self._lesson.game)

    def _introduction(self, translator: Translator) -> Child:
        lesson = self._lesson
        return element("p", "tt-idea-text", lesson.opening(translator)) if isinstance(lesson, StrategyLesson) else None

    def _more_cards(self, controls: Controls) -> Child:
        if not self.practice.task.done:
            return None
        return self._rules_taught(controls), self._completion(controls)

    def _rules_taught(self, controls: Controls) -> Child:
        if not isinstance(self._lesson, RulesLesson):
            return None
        translator, sources = controls.translator, self.board.spec.game.rule_sources
        rules = self._lesson.exercises[self.practice.place].rules
        cited = [element("p", "tt-rule", answers.cited_rule(rule, sources[rule], translator)) for rule in rules]
        return folded(translator("lesson-rules", count=len(rules)), cited) if rules else None

    def _completion(self, controls: Controls) -> Child:
        practice = self.practice
        if len(practice.done) < practice.count:
            return None
        text = controls.translator("lesson-ready" if self._is_ready_to_play else "lesson-complete")
        play = controls.button("guide-begin", partial(self.app.open_first_game, self._lesson.game), key="play-now")
        return answers.card("complete", element("p", "", text), row(play) if self._is_ready_to_play else None)


def _tasks(lesson: Lesson) -> list[Callable[[Translator], Task]]:
    if isinstance(lesson, RulesLesson):
        return [partial(ExerciseTask, lesson.game, exercise) for exercise in lesson.exercises]
    return [partial(StrategyTask, lesson.game, exercise) for exercise in lesson.exercises]
