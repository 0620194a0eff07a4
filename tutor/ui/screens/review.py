"""The Review button, its progress bar, and the page with the chart and the retry."""

from collections.abc import Callable

import ipywidgets as ipw

from tutor.core.translation import Translator, message
from tutor.learn.drills import Drill
from tutor.learn.review import plot
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.practice import Practice
from tutor.ui.controller.review import Reviewing
from tutor.ui.controller.review_chart import ReviewChart
from tutor.ui.controller.roles import Observer
from tutor.ui.screens.practice import PracticeScreen
from tutor.ui.widgets.board import BoardWidget
from tutor.ui.widgets.controls import Controls, close_tree, is_shown, row, show


class ReviewScreen(Observer):
    """`root` takes the game's place while a review is open. `on_open` is told whether it is."""

    def __init__(self, board: BoardController, controls: Controls, on_open: Callable[[bool], None]) -> None:
        self._board, self._controls, self._on_open = board, controls, on_open
        self._reviewing = reviewing = Reviewing(board)
        self._chart: ReviewChart | None = None
        self._chart_board: BoardWidget | None = None
        self._retry: PracticeScreen | None = None
        self.button = controls.button("button-review", reviewing.start)
        self._bar = ipw.FloatProgress(max=1)
        stop = controls.button("button-review-stop", reviewing.close, "warning")
        self.progress_row = row(controls.note(message("review-working")), self._bar, stop)
        self._retry_button = controls.button("button-retry", self._begin_retry, "primary")
        self._back = controls.button("button-review-back", self._end_retry, "primary")
        self._next_seat = controls.button("button-review-next", reviewing.start_next_seat)
        close = controls.button("button-review-close", reviewing.close)
        self._content = ipw.VBox()
        self.root = ipw.VBox([row(close, self._next_seat, self._retry_button, self._back), self._content])
        board.observe(self)

    def screen_changed(self) -> None:
        reviewing, chart = self._reviewing, self._reviewing.chart
        if chart is not self._chart:
            self._show_chart(chart)
        if reviewing.is_analysing and not is_shown(self.progress_row):
            self._controls.announce(self._controls.translator("review-working"))
        self.button.disabled = not reviewing.can_start
        self.button.button_style = "primary" if self._board.session.actor is None else ""
        self._bar.value = reviewing.share_done
        self._content.children = [self._retry.root] if self._retry else [self._chart_board] if chart else []
        show(self.progress_row, reviewing.is_analysing)
        show(self._retry_button, bool(chart and chart.mistake and not self._retry))
        show(self._back, self._retry is not None)
        show(self._next_seat, reviewing.has_other_seats and not self._retry)
        show(self.root, chart is not None)
        self._on_open(chart is not None)

    def closed(self) -> None:
        self._show_chart(None)

    def _show_chart(self, chart: ReviewChart | None) -> None:
        """The chart has a controller of its own. It is observed too, since Retry depends on its selection."""
        self._end_retry()
        if self._chart_board:
            close_tree(self._chart_board)
        self._chart, self._chart_board = chart, BoardWidget(chart.board, plot.STYLE) if chart else None
        if chart:
            chart.board.observe(_Forward(self.screen_changed))

    def _begin_retry(self) -> None:
        chart, session = self._chart, self._board.session
        if self._retry or not (chart and (mistake := chart.mistake)):
            return

        def drill(translator: Translator) -> Drill:
            retried = chart.analysis.retry(mistake.number)
            retried.set_language(translator)
            return Drill(self._board.spec, retried)

        title = message("review-retry", number=mistake.number)
        self._retry = PracticeScreen(Practice([drill], session.translator), title)
        self._retry.controls.on_language = session.set_language

    def _end_retry(self) -> None:
        retry, self._retry = self._retry, None
        self._content.children = []
        if retry:
            retry.close()


class _Forward(Observer):
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change

    def screen_changed(self) -> None:
        self._on_change()
