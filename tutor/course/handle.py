"""The object that `tutor.lesson` returns."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from solvers.errors import TutorError
from tutor import drawing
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


class LessonHandle:
    """A lesson. In a notebook it shows as its exercises, one at a time."""

    def __init__(self, lesson: Lesson, words: Words) -> None:
        self.id = lesson.id
        self.title = lesson.title(words)
        self._lesson, self._words = lesson, words
        self._practice: Practice | None = None

    def close(self) -> None:
        """Take it off the screen, and free it."""
        if self._practice:
            self._practice.close()
            self._practice = None

    def __repr__(self) -> str:
        texts = (f"{n}. {exercise.text(self._words)}" for n, exercise in enumerate(self._lesson.exercises, 1))
        return "\n".join([self.title, *texts])

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        self._practice = self._practice or practice(self._lesson, self._words)
        task = self._practice.task
        picture = task.presenter.picture(task.session.view, self._words)
        svg = drawing.still(picture, task.presenter.style, task.text(self._words))
        return {**self._practice.root._repr_mimebundle_(), **drawing.stills(svg, repr(self))}
