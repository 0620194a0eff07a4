"""A lesson on the screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from solvers.core.errors import TutorError
from tutor.core.task import Feedback
from tutor.core.translation import Translator
from tutor.learn import progress
from tutor.learn.lessons.course import Lesson
from tutor.learn.lessons.exercise import ExerciseTask
from tutor.ui.controller.practice import Practice
from tutor.ui.screens.practice import PracticeScreen


def lesson_screen(lesson: Lesson, translator: Translator, onward: Callable[[], None] | None = None) -> PracticeScreen:
    """It opens at the first exercise that is not done."""

    def record(place: int, feedback: Feedback) -> TutorError | None:
        return progress.note_exercise(lesson.id, place + 1) if feedback.kind == "done" else None

    first = 0
    with suppress(TutorError):
        first = next(iter(lesson.exercises_left(progress.read())), 0)
    tasks = [partial(ExerciseTask, lesson.game, exercise) for exercise in lesson.exercises]
    return PracticeScreen(Practice(tasks, translator, first=first, on_feedback=record), lesson.title, onward)
