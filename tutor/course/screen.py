"""A lesson on the screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from solvers.errors import TutorError
from tutor.coach import progress
from tutor.course.exercise import ExerciseTask
from tutor.course.lessons import Lesson
from tutor.locale import Words

if TYPE_CHECKING:
    from tutor.widgets.practice import Practice


def undone(lesson: Lesson, kept: progress.Progress) -> list[int]:
    """The places of the exercises still to do, from 0."""
    return [n for n in range(len(lesson.exercises)) if n + 1 not in kept.exercises.get(lesson.id, ())]


def practice(lesson: Lesson, words: Words, onward: Callable[[], None] | None = None) -> "Practice":
    """The lesson on a board, at its first exercise that is not done."""
    from tutor.widgets.practice import Practice

    first = 0
    with suppress(TutorError):
        first = next(iter(undone(lesson, progress.read())), 0)
    tasks = [partial(ExerciseTask, lesson.game, exercise) for exercise in lesson.exercises]
    return Practice(
        tasks, words, lesson.title, lambda n: progress.note_exercise(lesson.id, n + 1), first=first, onward=onward
    )
