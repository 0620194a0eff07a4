"""A review's board: the plot, and under it the position at the turning point that is selected."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from solvers.core.budget import Budget
from tutor.core.actions import Select
from tutor.core.renderer import Scene, Target
from tutor.core.session import Session, Step
from tutor.core.spec import GameSpec
from tutor.core.translation import Translator
from tutor.learn.review import plot
from tutor.learn.review.analysis import Decision, GameAnalysis, TurningPoint
from tutor.learn.review.report import Report
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.content import Viewpoint
from tutor.ui.controller.roles import Observer
from tutor.ui.controller.screen_state import Change, Content


class ReviewChart(Observer):
    """It is its board's content source. The selection is a turning point; anything else stands for none."""

    def __init__(self, spec: GameSpec[Any, Any], session: Session[Any, Any], analysis: GameAnalysis) -> None:
        self.analysis = analysis
        self._spec = spec
        self._advice: dict[TurningPoint, Any] = {}
        self.board = BoardController(spec, session, self)
        self.board.observe(self)

    @property
    def mistake(self) -> Decision | None:
        """The mistake that is selected."""
        return self._mistake_at(self.board.selection)

    def selection_changed(self) -> None:
        point, budget = self.board.selection, Budget()
        if self.mistake and self._spec.advisor and point not in self._advice:
            advise = partial(self._spec.advisor.get().advise, self._view(point), budget)
            self.board.search.start(budget, lambda: partial(self._advised, point, advise()))

    def content(self, viewpoint: Viewpoint) -> Content:
        translator, point = viewpoint.translator, viewpoint.selection
        report, picture = Report(self._spec, self.analysis, translator), plot.picture(self.analysis, translator)
        labels = {name: translator(f"review-board-{name}") for name in ("title", "goal", "keys", "log", "text")}
        targets = self._targets(point, translator)
        if not isinstance(point, TurningPoint):
            scene = Scene(picture, report.headline(), targets, report.totals())
            return Content(scene, report.decision_lines(), report.text(), labels)
        view, (why, marks, selection) = self._view(point), self._explanation(point, translator)
        position = self._spec.renderer.render(view, selection, translator, can_move=False).picture
        scene = Scene([*picture, *position], report.headline(), targets, f"{report.account(point)}\n{why}".strip())
        return Content(scene, report.decision_lines(), self._spec.wording.describe(view, translator), labels, marks)

    def change(self, steps: Sequence[Step[Any]], viewpoint: Viewpoint, last_pause: int) -> Change:
        return Change(news=())

    def _advised(self, point: TurningPoint, advice: Any) -> None:
        self._advice[point] = advice
        self.board.render_again()

    def _mistake_at(self, selection: object) -> Decision | None:
        if isinstance(selection, TurningPoint) and selection.kind == "mistake":
            return self.analysis.mistakes[selection.number]
        return None

    def _view(self, point: TurningPoint) -> Any:
        return self._spec.game.view(self.analysis.after(point.played).state, self.analysis.seat)

    def _targets(self, selection: object, translator: Translator) -> dict[str, Target]:
        return {
            f"{part}:{n}": Target(
                plot.title(point, translator),
                Select(self._spec.renderer.no_selection if point == selection else point),
                selected=point == selection,
                outlined=False,
                tab_stop=part == "point",
            )
            for n, point in enumerate(self.analysis.turning_points)
            for part in ("mark", "point")
        }

    def _explanation(self, point: TurningPoint, translator: Translator) -> tuple[str, Sequence[str], Any]:
        """The full hint at a mistake, the keys that it marks, and the game's selection that shows its move."""
        renderer, mistake = self._spec.renderer, self._mistake_at(point)
        if not (mistake and self._spec.advisor):
            return "", (), renderer.no_selection
        if point not in self._advice:
            return translator("thinking"), (), renderer.no_selection
        view = self._view(point)
        hint, marks = self._spec.advisor.get().hint(view, self._advice[point], 3, translator)
        if hint.move is None or hint.move == mistake.move:
            return translator("review-hint-differs"), (), renderer.no_selection
        selection = renderer.selection_for(view, hint.move, renderer.no_selection)
        return translator("review-why", hint=hint.text), marks, selection
