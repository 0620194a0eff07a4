"""A row of tasks on one board: a lesson's exercises, puzzles, drills or a retry. It judges each move."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from tutor.core.advice import Slide
from tutor.core.jobs import BackgroundJob, Callback
from tutor.core.session import Step
from tutor.core.task import Feedback, Task
from tutor.core.translation import Message, Translator, message
from tutor.learn.task_spec import spec_for
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer
from tutor.ui.controller.screen_state import Tone
from tutor.ui.controller.slides import SlideShow

_TONES: dict[str, Tone] = {"done": "success", "continue": "info", "wrong": "refusal"}


class Practice(Observer):
    """`on_feedback` is given each task's place, from 0, and its feedback. It may return more to say, or an error.

    It and `on_help` are called in the background, without the screen's lock, so they may wait for the disk.
    """

    def __init__(
        self,
        tasks: Sequence[Callable[[Translator], Task]],
        translator: Translator,
        *,
        first: int = 0,
        done: Collection[int] = (),
        on_feedback: Callable[[int, Feedback], Message | TutorError | None] = lambda *_: None,
        on_help: Callable[[], object] = lambda: None,
    ) -> None:
        self._tasks, self._on_feedback, self._on_help = tasks, on_feedback, on_help
        self.place, self.count = first, len(tasks)
        self.done = set(done)  # the places of the tasks that were got right, now or before
        self.task = tasks[first](translator)
        self.board = BoardController(spec_for(self.task), self.task.session)
        self.slides = SlideShow(self.board)  # what the last wrong move led to
        self._job = BackgroundJob(self.board.guarded)
        self._shown_move = ""  # once it is played, the next one is shown unasked
        self.board.observe(self)
        self.board.handle_moves_with(self)

    @property
    def accepts_moves(self) -> bool:
        return not self.task.done

    def handle(self, move: str) -> None:
        if not self._job.busy:
            self._job.start(Budget(), partial(self._judge, self.place, self.task, move, move == self._shown_move))

    def show_solution(self) -> None:
        """Point at the next move that gets the task right."""
        self.show_clue(lambda task: partial(self._suggest, task.solution()))

    def show_clue(self, clue: Callable[[Task], Callback]) -> None:
        """Give some help. `clue` runs in the background, and returns what shows it."""

        def work(task: Task) -> Callback:
            self._on_help()
            return clue(task)

        if not self._job.busy:
            self._job.start(Budget(), partial(work, self.task))

    def open(self, place: int) -> None:
        """Begin a task afresh."""
        self._job.drop()
        self.task = self._tasks[place](self.task.session.translator)
        self.place, self._shown_move = place, ""
        self.board.switch_to(spec_for(self.task), self.task.session)
        self.board.take_focus()

    def closed(self) -> None:
        self._job.drop()

    def _judge(self, place: int, task: Task, move: str, was_shown: bool) -> Callback:
        feedback = task.attempt(move)
        if was_shown and feedback.kind == "continue":
            return partial(self._suggest, task.solution(), feedback.text)
        return partial(self._show_feedback, feedback, self._on_feedback(place, feedback))

    def _show_feedback(self, feedback: Feedback, more: Message | TutorError | None) -> None:
        def text(translator: Translator) -> str:
            added = translator.refusal(more) if isinstance(more, TutorError) else more(translator) if more else ""
            return f"{feedback.text(translator)}\n{added}".strip()

        self.board.say(text, _TONES[feedback.kind])
        if feedback.kind == "done":
            self.done.add(self.place)
        elif feedback.kind == "wrong":
            self.board.show_wrong_move(feedback.steps)
            self.slides.offer(partial(self._slides_of, feedback.steps))

    def _slides_of(self, steps: Sequence[Step[Any]], translator: Translator) -> list[Slide]:
        spec, session = self.board.spec, self.task.session
        events = [session.event(step, session.viewer) for step in steps]
        told = [(event, spec.wording.narrate(event, translator)) for event in events]
        return [Slide(spec.renderer.frame(event, translator), line) for event, line in told if line]

    def _suggest(self, moves: Sequence[str], before: Message = lambda _: "") -> None:
        self.slides.offer()
        self.board.clear()
        if not moves:
            self.board.say(message("practice-no-way"), "hint")
            return
        spec, view, move = self.board.spec, self.task.session.view, moves[0]

        def text(translator: Translator) -> str:
            way = translator("practice-way", move=spec.wording.instruction(view, move, translator))
            return f"{before(translator)}\n{way}".strip()

        self._shown_move = move
        self.board.point_at(spec.renderer.keys_of(view, move), move)
        self.board.say(text, "hint")
        self.board.take_focus()
