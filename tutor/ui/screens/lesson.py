"""A lesson on the screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from solvers.core.errors import TutorError
from tutor.core.translation import Translator
from tutor.learn import progress
from tutor.learn.lessons.course import Lesson
from tutor.learn.lessons.exercise import ExerciseTask

if TYPE_CHECKING:
    from tutor.ui.screens.practice import PracticeScreen


def undone(lesson: Lesson, kept: progress.Progress) -> list[int]:
    """The places of the exercises still to do, from 0."""
    return [n for n in range(len(lesson.exercises)) if n + 1 not in kept.exercises.get(lesson.id, ())]


def practice(lesson: Lesson, translator: Translator, onward: Callable[[], None] | None = None) -> "PracticeScreen":
    """The lesson on a board, at its first exercise that is not done."""
    from tutor.ui.screens.practice import PracticeScreen

    first = 0
    with suppress(TutorError):
        first = next(iter(undone(lesson, progress.read())), 0)
    tasks = [partial(ExerciseTask, lesson.game, exercise) for exercise in lesson.exercises]
    return PracticeScreen(
        tasks, translator, lesson.title, lambda n: progress.note_exercise(lesson.id, n + 1), first=first, onward=onward
    )
