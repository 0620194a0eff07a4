"""The Review button: the study with its progress bar, then the page with the plot and the retry."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as ipw

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import CHANCE
from tutor.core.jobs import BackgroundJob
from tutor.core.translation import Translator, message
from tutor.learn.drills import Drill
from tutor.learn.review.analysis import GameAnalysis, analyse, note_mistakes
from tutor.ui.controller.board import BoardController
from tutor.ui.screens.coaching.chart import Chart
from tutor.ui.screens.practice import PracticeScreen
from tutor.ui.widgets.controls import Controls, close_tree, row, show


class Reviewer:
    def __init__(self, stage: BoardController[Any, Any], controls: Controls, on_page: Callable[[bool], None]) -> None:
        self._stage = stage
        self._session = stage.session
        self._controls = controls
        self._on_page = on_page
        self._worker = BackgroundJob(stage.session.lock, self._fail)
        self._chart: Chart | None = None
        self._practice: PracticeScreen | None = None
        self.button = controls.button("button-review", lambda: self._start(max(1, self._session.viewer)))
        self._bar = ipw.FloatProgress(max=1)
        stop = controls.button("button-review-stop", self.reset, "warning")
        self.waiting = row(controls.note(message("review-working")), self._bar, stop)
        self._retry = controls.button("button-retry", self._begin_retry, "primary")
        self._back = controls.button("button-review-back", self._end_retry, "primary")
        self._next = controls.button("button-review-next", self._review_next_seat)
        self._shown = ipw.VBox()
        close = controls.button("button-review-close", self.reset)
        self.page = ipw.VBox([row(close, self._next, self._retry, self._back), self._shown])

    def reset(self) -> None:
        """Back to the game. A review is of one line of play, so it also ends when the position changes."""
        self._worker.drop()
        chart, self._chart = self._chart, None
        self._end_retry()
        if chart:
            close_tree(chart.board)

    def set_language(self) -> None:
        if self._chart:
            self._chart.draw()

    def _refresh(self) -> None:
        session, chart, practice = self._session, self._chart, self._practice
        studying = self._worker.busy and not chart
        has_moves = any(step.actor != CHANCE for step in session.steps)
        self.button.disabled = studying or session.bot_to_move or not has_moves
        self.button.button_style = "primary" if session.actor is None else ""
        self._shown.children = [practice.root] if practice else [chart.board] if chart else []
        show(self.waiting, studying)
        show(self._retry, bool(chart and chart.mistake and not practice))
        show(self._back, practice is not None)
        show(self._next, session.actor is None and len(session.setup.players) > 1 and not practice)
        show(self.page, chart is not None)
        self._on_page(chart is not None)

    def _fail(self, error: Exception) -> None:
        self.reset()
        self._stage.fail(error)

    def _start(self, seat: int) -> None:
        if self._stage.covered:
            raise TutorError("review-covered")
        self.reset()
        game, budget = self._session.fork(), Budget()

        def report(share: float) -> None:
            self._worker.deliver(budget, partial(setattr, self._bar, "value", share))

        def work() -> Callable[[], None]:
            analysis = analyse(self._stage.presenter, game, seat, budget, report)
            if budget.cancelled:
                return self.reset
            note_mistakes(analysis)
            return partial(self._open, analysis)

        self._bar.value = 0
        self._controls.announce(self._controls.translator("review-working"))
        self._worker.start(budget, work)
        self._refresh()

    def _open(self, analysis: GameAnalysis) -> None:
        self._chart = Chart(self._stage.presenter, analysis, self._controls, self._worker, self._refresh)
        self._refresh()

    def _review_next_seat(self) -> None:
        if self._chart and self._session.actor is None:
            self._start(self._chart.analysis.seat % len(self._session.setup.players) + 1)

    def _begin_retry(self) -> None:
        if self._practice or not (self._chart and (mistake := self._chart.mistake)):
            return
        analysis = self._chart.analysis

        def drill(translator: Translator) -> Drill:
            session = analysis.retry(mistake.number)
            session.set_language(translator)
            return Drill(self._stage.presenter, session)

        self._practice = PracticeScreen(
            [drill], self._controls.translator, message("review-retry", number=mistake.number)
        )
        self._practice.controls.on_speak = self._session.set_language
        self._refresh()

    def _end_retry(self) -> None:
        practice, self._practice = self._practice, None
        self._refresh()
        if practice:
            practice.close()
