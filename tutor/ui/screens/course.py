"""A game's two courses, as a path of lessons with the next one marked."""

from functools import partial

from tutor.core import covers
from tutor.core.drawing import Child, element
from tutor.core.registry import spec_of
from tutor.learn import progress
from tutor.learn.lessons.course import (
    ENOUGH_TO_PLAY,
    Lesson,
    StrategyLesson,
    both_courses,
    is_ready_to_play,
    next_lesson,
)
from tutor.ui.html.controls import Controls, row
from tutor.ui.html.icons import icon
from tutor.ui.html.standing import course_standing
from tutor.ui.screens.page import Navigator, Page, PageView


class CoursePage(Page):
    def __init__(self, app: Navigator, game: str) -> None:
        super().__init__(app)
        self.game, self._lessons, self._progress = game, both_courses(game), progress.read_or_fresh()[0]
        self._next = next_lesson(game, self._progress)

    def view(self, controls: Controls) -> PageView:
        translator, lessons, app = controls.translator, self._lessons, self.app
        done = sum(not lesson.exercises_left(self._progress) for lesson in lessons)
        is_ready = is_ready_to_play(self.game, self._progress)
        go_on = (
            controls.button(
                "course-go-on" if done else "course-begin",
                partial(app.open_lesson, self._next),
                "primary",
                takes_focus=True,
            )
            if self._next
            else None
        )
        about = (
            covers.thumbnail(self.game),
            element("p", "", translator(f"{self.game}-goal")),
            course_standing(self.game, self._progress, translator),
            element("p", "tt-quiet-text", translator("course-ready" if is_ready else "course-not-ready")),
            row(
                go_on,
                controls.button("guide-begin", partial(app.open_first_game, self.game))
                if spec_of(self.game).guide
                else None,
                controls.button("lesson-play", partial(app.open_new_game, self.game), "" if go_on else "primary"),
            ),
        )
        path = element("ol", "tt-path", [self._stop(n, lesson, controls) for n, lesson in enumerate(lessons, 1)])
        return PageView(
            title=translator(f"{self.game}-title"),
            subtitle=translator("button-course"),
            body=element("div", "tt-course", element("div", "tt-course-about", about), path),
        )

    def _stop(self, number: int, lesson: Lesson, controls: Controls) -> Child:
        translator, total = controls.translator, len(lesson.exercises)
        left = len(lesson.exercises_left(self._progress))
        is_next = lesson is self._next
        button = controls.custom(
            f"lesson:{lesson.id}",
            partial(self.app.open_lesson, lesson),
            "" if left else "tt-done",
            element("span", "tt-stop", str(number) if left else icon("check"), aria_hidden="true"),
            element("b", "", lesson.title(translator)),
            element("span", "tt-next-mark", translator("course-next")) if is_next else None,
            element("small", "", translator("course-exercises", done=total - left, total=total)),
            aria_current="step" if is_next else None,
        )
        milestone = element("p", "tt-milestone", translator("course-enough")) if number == ENOUGH_TO_PLAY else None
        following = self._lessons[number : number + 1]
        if following and isinstance(following[0], StrategyLesson) and not isinstance(lesson, StrategyLesson):
            milestone = element("p", "tt-milestone", translator("course-strategy"))
        return element("li", "", button, milestone)
