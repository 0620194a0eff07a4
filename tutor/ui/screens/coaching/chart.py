"""The review on a board: the plot, and under it the position at the turning point that is picked."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from solvers.core.budget import Budget
from tutor.core import drawing
from tutor.core.jobs import BackgroundJob
from tutor.core.presenter import Presenter, Target
from tutor.core.translation import Translator
from tutor.learn.review import plot
from tutor.learn.review.analysis import Decision, GameAnalysis, TurningPoint
from tutor.learn.review.report import Report
from tutor.ui.widgets.board import board_class
from tutor.ui.widgets.controls import Controls

_STYLE = plot.STYLE + (Path(__file__).parent / "chart.css").read_text(encoding="utf-8")


class Chart:
    def __init__(
        self,
        presenter: Presenter[Any, Any],
        analysis: GameAnalysis,
        controls: Controls,
        worker: BackgroundJob,
        on_pick: Callable[[], None],
    ) -> None:
        self.analysis = analysis
        self._presenter = presenter
        self._controls = controls
        self._worker = worker
        self._on_pick = on_pick
        self._points = {str(n): point for n, point in enumerate(analysis.turning_points)}
        self._picked: TurningPoint | None = None
        self._advice: dict[TurningPoint, Any] = {}
        self._revision = 0
        self.board = board_class(presenter.style + _STYLE)()
        self.board.on_msg(lambda _widget, message, _buffers: controls.guarded(lambda: self._receive(message)))
        self.draw()

    @property
    def mistake(self) -> Decision | None:
        """The mistake that is picked."""
        point = self._picked
        return self.analysis.mistakes[point.number] if point and point.kind == "mistake" else None

    def draw(self) -> None:
        translator, point = self._controls.translator, self._picked
        report = Report(self._presenter, self.analysis, translator)
        why, marks, focus = self._why(translator)
        position = self._presenter.picture(self._view(point), translator, focus) if point else ()
        self._revision += 1
        with self.board.hold_sync():
            self.board.scene = {
                "revision": self._revision,
                "lang": translator.lang,
                "picture": drawing.live([*plot.picture(self.analysis, translator), *position]),
                "prompt": report.headline(),
                "preview": False,
                "cover": "",
                "follows": False,
                "frames": [],
                "news": None,
                "targets": {key: vars(target) for key, target in self._targets(translator).items()},
                "marks": list(marks),
                "log": report.verdicts(),
                "text": self._presenter.describe(self._view(point), translator) if point else report.text(),
                "labels": {
                    name: translator(f"review-board-{name}") for name in ("title", "goal", "keys", "log", "text")
                },
            }
            text = f"{report.account(point)}\n{why}".strip() if point else report.totals()
            self.board.notice = {"text": text, "tone": "hint" if point else "remark", "seconds": 0, "count": 0}

    def _view(self, point: TurningPoint) -> Any:
        return self._presenter.game.view(self.analysis.after(point.played).state, self.analysis.seat)

    def _targets(self, translator: Translator) -> dict[str, Target]:
        return {
            f"{part}:{n}": Target(
                plot.title(point, translator),
                focus="" if point == self._picked else n,
                picked=point == self._picked,
                plain=True,
                minor=part == "mark",
            )
            for n, point in self._points.items()
            for part in ("mark", "point")
        }

    def _why(self, translator: Translator) -> tuple[str, Sequence[str], str]:
        """The full hint at the picked mistake, what it points at, and the focus that shows it."""
        point, mistake = self._picked, self.mistake
        if not (point and mistake):
            return "", (), ""
        if point not in self._advice:
            return translator("thinking"), (), ""
        view = self._view(point)
        hint, marks = self._presenter.hint(view, self._advice[point], 3, translator)
        if hint.move is None or hint.move == mistake.move:
            return translator("review-hint-differs"), (), ""
        return translator("review-why", hint=hint.text), marks, self._presenter.aimed(view, hint.move, "")

    def _receive(self, message: object) -> None:
        """A turning point is the same in every revision, so no click is out of date."""
        focus = message.get("focus") if isinstance(message, dict) else None
        if not isinstance(focus, str):
            return
        self._picked = point = self._points.get(focus)
        if point and self.mistake and point not in self._advice:
            view, budget = self._view(point), Budget()
            self._worker.start(budget, lambda: partial(self._advised, point, self._presenter.advise(view, budget)))
        self.draw()
        self._on_pick()

    def _advised(self, point: TurningPoint, advice: Any) -> None:
        self._advice[point] = advice
        self.draw()
