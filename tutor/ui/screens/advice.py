"""The Hint and Solve buttons: their searches, and stepping through a line."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Any, Generic

from solvers.core.budget import Budget
from solvers.core.game import Document, State, View
from tutor.core.jobs import BackgroundJob
from tutor.core.presenter import Slide, SolveRequest
from tutor.core.translation import Translator, message
from tutor.ui.controller.board import BoardController
from tutor.ui.widgets.controls import Controls, row, show
from tutor.ui.widgets.fields import Fields
from tutor.ui.widgets.question import Question

SOLVE_SECONDS = 30.0
_FIRST_HINT_SECONDS = 0.1
_LAST_LEVEL = 3


class Adviser(Generic[State, View]):
    def __init__(self, stage: BoardController[State, View], controls: Controls, question: Question) -> None:
        self._stage = stage
        self._presenter = stage.presenter
        self._session = stage.session
        self._question = question
        self._controls = controls
        self._worker = BackgroundJob(stage.session.lock, self._fail)
        self._advice: Any = None
        self._level = 0
        self._refining = False  # a hint is on the screen, and the worker is bettering it
        self._slides: Callable[[Translator], Sequence[Slide]] = lambda _: ()
        self._place = 0
        self.hint_button = controls.button("button-hint", self._hint, "info")
        self.solve_button = controls.button("button-solve", self._ask_to_solve, "info")
        self.cancel_button = controls.button("button-cancel", self._worker.cancel, "warning")
        self._back = controls.button("button-previous", lambda: self._turn_to(self._place - 1), repeats=True)
        self._next = controls.button("button-next", lambda: self._turn_to(self._place + 1), "primary", repeats=True)
        self._follow = controls.button("button-follow", self._play_shown)
        self.stepper = row(self._back, self._next, self._follow, controls.button("button-leave", self._leave))
        self._fields = Fields(controls, stage.session.game.name, stage.presenter.follow_up, {}, self._names)
        prove = controls.button("button-follow-up", lambda: self._solve(self._fields.values()), "primary")
        self.follow_up = row(*self._fields.widgets, prove, controls.button("button-trial", self._begin_trial))
        self.follow_up.add_class("tt-form")
        stage.on_look = self._looked

    def reset(self) -> None:
        """The position has changed: what was found, or is being looked for, no longer holds."""
        self._worker.drop()
        self._advice, self._level, self._slides = None, 0, lambda _: ()
        show(self.follow_up, False)
        self._refresh()

    def _names(self, translator: Translator) -> Mapping[str, str]:
        return self._presenter.names(self._session.view, translator)

    def _refresh(self) -> None:
        searching = self._worker.busy and not self._refining
        self.hint_button.disabled = self.solve_button.disabled = not self._stage.playing or searching
        more = 0 < self._level < _LAST_LEVEL
        self._controls.text(self.hint_button, "description", message("button-more" if more else "button-hint"))
        show(self.cancel_button, searching)
        show(self.stepper, self._stage.slide is not None)

    def _fail(self, error: Exception) -> None:
        self._stage.fail(error)
        self._refresh()

    def _leave(self) -> None:
        self._stage.clear()
        self._stage.draw()
        self._refresh()

    def _hint(self) -> None:
        if self.hint_button.disabled:
            return
        self._question.drop()
        if self._advice is not None:
            self._show_hint(self._advice, min(self._level + 1, _LAST_LEVEL))
            return
        view, budget = self._session.view, Budget()

        def work() -> Callable[[], None]:
            quick = Budget(_FIRST_HINT_SECONDS)
            first = self._presenter.advise(view, quick)
            if not quick.spent:
                return lambda: self._show_hint(first, 1)
            self._worker.deliver(budget, lambda: self._show_hint(first, 1))
            refined = self._presenter.advise(view, budget)
            if budget.cancelled or refined == first:  # shown again, it would be read out again
                return self._refresh
            return lambda: self._show_hint(refined, self._level)

        self._refining = False
        self._stage.say(message("thinking"))
        self._worker.start(budget, work)
        self._refresh()

    def _show_hint(self, advice: Any, level: int) -> None:
        view = self._session.view
        self._advice, self._level, self._refining = advice, level, True
        self._stage.clear()
        hint, self._stage.marks = self._presenter.hint(view, advice, level, self._session.translator)
        if hint.move:
            self._stage.focus = self._presenter.aimed(view, hint.move, self._stage.focus)
        self._stage.say(lambda translator: self._presenter.hint(view, advice, level, translator)[0].text, "hint")
        self._stage.draw()
        self._refresh()

    def _ask_to_solve(self) -> None:
        if self._presenter.peeks and not self._session.helped:
            self._question.ask("ask-peek", lambda: self._solve({}))
        else:
            self._fields.rename()
            show(self.follow_up, self._presenter.can_follow_up(self._session.view))
            self._solve({})

    def _begin_trial(self) -> None:
        self._worker.drop()
        self._stage.clear()
        self._stage.look(self._presenter.trial)

    def _looked(self) -> None:
        if trial := self._presenter.tried(self._session.view, self._stage.focus):
            self._solve({**self._fields.values(), **trial})
        elif errand := self._presenter.errand(self._session.view, self._stage.focus):
            budget, self._refining = Budget(SOLVE_SECONDS), False
            self._stage.say(message("searching"), "search", SOLVE_SECONDS)
            self._worker.start(budget, lambda: partial(self._stage.on_move, errand(budget)))
        self._refresh()

    def _solve(self, asked: Document) -> None:
        if not self._stage.playing:
            return
        problem, budget = SolveRequest.of(self._session, asked), Budget(SOLVE_SECONDS)

        def report(solution: Any) -> None:
            self._worker.deliver(budget, lambda: self._show_progress(solution))

        def work() -> Callable[[], None]:
            solution = self._presenter.solve(problem, budget, report)
            return lambda: self._show_answer(problem, solution)

        self._refining = False
        self._leave()
        self._stage.say(message("searching"), "search", SOLVE_SECONDS)
        self._worker.start(budget, work)
        self._refresh()

    def _show_progress(self, solution: Any) -> None:
        if self._presenter.peeks:
            self._session.mark_helped()
        self._stage.say(
            lambda translator: translator("searching-so-far", text=self._presenter.answer(solution, translator).text),
            "search",
            SOLVE_SECONDS,
        )

    def _show_answer(self, problem: SolveRequest[State, View], solution: Any) -> None:
        if self._presenter.peeks:
            self._session.mark_helped()
        self._stage.say(lambda translator: self._presenter.answer(solution, translator).text, "answer")
        self._slides = cache(lambda translator: self._presenter.slides(problem, solution, translator))
        self._turn_to(0)

    def _turn_to(self, place: int) -> None:
        slides = self._slides(self._session.translator)
        if 0 <= place < len(slides):
            self._place = place
            self._stage.slide = lambda translator: self._slides(translator)[place]
            self._back.disabled, self._next.disabled = place == 0, place == len(slides) - 1
            self._follow.disabled = not slides[place].moves
            self._stage.draw()
        self._refresh()

    def _play_shown(self) -> None:
        if self._stage.slide:
            for move in self._stage.slide(self._session.translator).moves:
                self._session.play(move)
