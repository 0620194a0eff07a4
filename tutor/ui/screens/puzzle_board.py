"""What every page of puzzles shares: help in steps, and a solution to step through once a puzzle is solved."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from tutor.core.advice import Slide
from tutor.core.drawing import Child, element
from tutor.core.jobs import Callback
from tutor.core.task import Task
from tutor.core.translation import Message, Translator, message
from tutor.learn.puzzles.pack import Puzzle
from tutor.learn.puzzles.solution import Solution, idea_of, solution_of
from tutor.ui.controller.practice import Practice
from tutor.ui.controller.slides import SlideShow
from tutor.ui.html import answers
from tutor.ui.html.controls import Controls, paragraphs, row
from tutor.ui.screens.page import Navigator, Way
from tutor.ui.screens.practice import PracticePage

_IDEA, _PIECE, _MOVE = 1, 2, 3  # the steps of help


class PuzzleBoardPage(PracticePage):
    """`puzzles` are those of the practice's tasks."""

    def __init__(
        self,
        app: Navigator,
        puzzles: Sequence[Puzzle],
        practice: Practice,
        title: Message,
        *,
        way_back: Way | None = None,
        onward: Callable[[], Way] | None = None,
    ) -> None:
        super().__init__(app, practice, title, way_back=way_back, onward=onward)
        self._puzzles, self._help_step = puzzles, _IDEA
        self._solution_slides = SlideShow(self.board, closes=False)
        self._solution: Callable[[int, Translator], Solution] = cache(
            lambda place, translator: solution_of(puzzles[place], translator)
        )

    @property
    def _puzzle(self) -> Puzzle:
        return self._puzzles[self.practice.place]

    def _answer(self, controls: Controls) -> Child:
        """A step of the solution stands alone, so that it fits a phone."""
        if (place := self._solution_slides.place) is None:
            return super()._answer(controls)
        solution = self._solution(self.practice.place, controls.translator)
        step = solution.steps[place]
        stepper = answers.slide_buttons(self._solution_slides, self.board, controls, "solution-open")
        said = element("div", "tt-said", paragraphs(step.text))
        return (
            answers.card("refusal" if step is solution.obvious else "success", said, row(stepper), id=f"step {place}"),
            answers.card("hint", paragraphs(solution.idea)),
        )

    def _under_notice(self, controls: Controls) -> Child:
        if not self.practice.task.done:
            return super()._under_notice(controls)
        return paragraphs(idea_of(self._puzzle, controls.translator))

    def _actions(self, controls: Controls) -> Child:
        if not self.practice.task.done:
            return super()._actions(controls)
        return (
            self._again_button(controls),
            controls.button("solution-open", self._open_solution),
            self._onward_button(controls),
        )

    def _open_solution(self) -> None:
        self._solution_slides.offer(partial(self._slides, self.practice.place))
        self._solution_slides.show(0)

    def _slides(self, place: int, translator: Translator) -> list[Slide]:
        solution = self._solution(place, translator)
        numbered = enumerate(solution.steps, 0 if solution.obvious else 1)
        return [
            Slide(step.picture, translator("solution-caption", place=number, total=len(solution.moves)))
            for number, step in numbered
        ]

    def _help_button(self, controls: Controls) -> Child:
        step = self._help_step
        action = self.practice.show_solution if step == _MOVE else partial(self.practice.show_clue, self._clue)
        return controls.button("puzzle-help", action, key=f"help:{step}", icon="hint", facts={"step": step})

    def _clue(self, task: Task) -> Callback:
        """Marking the piece is left out where that is the whole move."""
        keys = [
            key for move in task.solution()[:1] for key in self.board.spec.renderer.keys_of(task.session.view, move)
        ]

        def show() -> None:
            if self._help_step == _IDEA:
                self.board.say(partial(idea_of, self._puzzle), "hint")
            else:
                self.board.point_at(keys[:1])
                self.board.say(message("puzzle-help-piece"), "hint")
            self._help_step = _PIECE if self._help_step == _IDEA and len(keys) > 1 else _MOVE

        return show
