"""The review on a board: the plot, and under it the position at the turning point that is picked."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from solvers.budget import Budget
from tutor import drawing
from tutor.coach import plot
from tutor.coach.report import Report
from tutor.coach.review import Decision, Findings, TurningPoint
from tutor.games.presenter import Presenter, Target
from tutor.locale import Words
from tutor.widgets.board import board_class
from tutor.widgets.jobs import Worker
from tutor.widgets.parts import Kit

_STYLE = plot.STYLE + (Path(__file__).parent / "chart.css").read_text(encoding="utf-8")


class Chart:
    def __init__(
        self, presenter: Presenter[Any, Any], findings: Findings, kit: Kit, worker: Worker, on_pick: Callable[[], None]
    ) -> None:
        self.findings = findings
        self._presenter = presenter
        self._kit = kit
        self._worker = worker
        self._on_pick = on_pick
        self._points = {str(n): point for n, point in enumerate(findings.turning_points)}
        self._picked: TurningPoint | None = None
        self._advice: dict[TurningPoint, Any] = {}
        self._revision = 0
        self.board = board_class(presenter.style + _STYLE)()
        self.board.on_msg(lambda _widget, message, _buffers: kit.guarded(lambda: self._receive(message)))
        self.draw()

    @property
    def mistake(self) -> Decision | None:
        """The mistake that is picked."""
        point = self._picked
        return self.findings.mistakes[point.number] if point and point.kind == "mistake" else None

    def draw(self) -> None:
        words, point = self._kit.words, self._picked
        report = Report(self._presenter, self.findings, words)
        why, marks, focus = self._why(words)
        position = self._presenter.picture(self._view(point), words, focus) if point else ()
        self._revision += 1
        with self.board.hold_sync():
            self.board.scene = {
                "revision": self._revision,
                "lang": words.lang,
                "picture": drawing.live([*plot.picture(self.findings, words), *position]),
                "prompt": report.headline(),
                "preview": False,
                "cover": "",
                "follows": False,
                "frames": [],
                "news": None,
                "targets": {key: vars(target) for key, target in self._targets(words).items()},
                "marks": list(marks),
                "log": report.verdicts(),
                "text": self._presenter.describe(self._view(point), words) if point else report.text(),
                "labels": {name: words(f"review-board-{name}") for name in ("title", "goal", "keys", "log", "text")},
            }
            text = f"{report.account(point)}\n{why}".strip() if point else report.totals()
            self.board.notice = {"text": text, "tone": "hint" if point else "remark", "seconds": 0, "count": 0}

    def _view(self, point: TurningPoint) -> Any:
        return self._presenter.game.view(self.findings.after(point.played).state, self.findings.seat)

    def _targets(self, words: Words) -> dict[str, Target]:
        return {
            f"{part}:{n}": Target(
                plot.title(point, words),
                focus="" if point == self._picked else n,
                picked=point == self._picked,
                plain=True,
                minor=part == "mark",
            )
            for n, point in self._points.items()
            for part in ("mark", "point")
        }

    def _why(self, words: Words) -> tuple[str, Sequence[str], str]:
        """The full hint at the picked mistake, what it points at, and the focus that shows it."""
        point, mistake = self._picked, self.mistake
        if not (point and mistake):
            return "", (), ""
        if point not in self._advice:
            return words("thinking"), (), ""
        view = self._view(point)
        hint, marks = self._presenter.hint(view, self._advice[point], 3, words)
        if hint.move is None or hint.move == mistake.move:
            return words("review-hint-differs"), (), ""
        return words("review-why", hint=hint.text), marks, self._presenter.aimed(view, hint.move, "")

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
