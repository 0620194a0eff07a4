"""A review: the analysis in the background, and then the position at any move or turning point."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from solvers.core.budget import Budget
from tutor.core.advice import LAST_HINT_LEVEL, Slide
from tutor.core.jobs import BackgroundJob, Callback
from tutor.core.loading import OpenGame
from tutor.core.results import Explanation
from tutor.core.translation import Translator, message
from tutor.learn.review.analysis import Decision, GameAnalysis, TurningPoint, analyse, note_mistakes
from tutor.learn.review.report import Report
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer
from tutor.ui.controller.screen_state import Tone

_TONES: dict[str, Tone] = {"mistake": "warning", "lucky": "info", "unlucky": "info"}


class Reviewing(Observer):
    """It works on a copy of the game. With an `analysis`, it goes on with a review that was made before."""

    accepts_moves = False

    def __init__(self, game: OpenGame, seat: int, analysis: GameAnalysis | None = None) -> None:
        self._spec, self.seat, self.analysis = game.spec, seat, analysis
        self._session = (analysis.session if analysis else game.session).fork()
        self._session.translator = game.session.translator
        self.board = BoardController(game.spec, self._session)
        self._job = BackgroundJob(self.board.guarded)
        self.share_done = 0.0
        self.played = 0  # how many moves were played in the position that is shown
        self.point: TurningPoint | None = None
        self.board.observe(self)
        self.board.handle_moves_with(self)
        self._show(self._session.state, message("review-working"))
        if analysis:
            self._open(analysis)
        else:
            budget = Budget()
            self._job.start(budget, partial(self._analyse, budget))

    @property
    def mistake(self) -> Decision | None:
        """The mistake that is selected."""
        is_mistake = self.point and self.point.kind == "mistake"
        return self.analysis.mistakes[self.point.number] if self.analysis and self.point and is_mistake else None

    def handle(self, move: str) -> None:
        """A review takes no moves."""

    def closed(self) -> None:
        self._job.drop()

    def go_to(self, played: int) -> None:
        """Show the position after so many moves, or the turning point that is there."""
        analysis = self.analysis
        if not analysis or not 0 <= played < len(analysis.chances):
            return
        if point := next((each for each in reversed(analysis.turning_points) if each.played == played), None):
            self.select(point)
        else:
            self._show_move(analysis, played)

    def select(self, point: TurningPoint) -> None:
        assert self.analysis
        analysis, spec = self.analysis, self._spec
        self._show_move(analysis, point.played)
        self.point, state = point, analysis.after(point.played).state

        def account(translator: Translator) -> Explanation:
            return Report(spec, analysis, translator).explain(point)

        self.board.say(account, _TONES[point.kind])
        if mistake := self.mistake:
            self._show(state, message("review-before-mistake"), mistake.better or "")
            if spec.advisor:
                view, budget = spec.game.view(state, self.seat), Budget()
                advise = partial(spec.advisor.get().advise, view, budget)
                self.board.search.start(budget, lambda: partial(self._add_reason, account, view, advise()))

    def _add_reason(self, account: Callable[[Translator], Explanation], view: Any, advice: Any) -> None:
        """The hint's reason is added only if it is a reason for the same move."""
        advisor, mistake = self._spec.advisor.get(), self.mistake
        if (
            not mistake
            or advisor.hint(view, advice, LAST_HINT_LEVEL, self._session.translator)[0].move != mistake.better
        ):
            return

        def text(translator: Translator) -> Explanation:
            said, why = account(translator), advisor.explain(view, advice, LAST_HINT_LEVEL, translator)
            return said._replace(text=f"{said.text}\n{why.text}")

        self.board.say(text, "warning")

    def _show_move(self, analysis: GameAnalysis, played: int) -> None:
        self.played, self.point = played, None
        self.board.search.drop()
        self.board.clear()

        def caption(translator: Translator) -> str:
            event = self._session.event(analysis.steps_of(played)[0], self.seat) if played else None
            told = self._spec.wording.narrate(event, translator) if event else ""
            if decision := next((each for each in analysis.decisions if each.number == played), None):
                verdict = "mistake" if decision.mistake else "close" if decision.better else "best"
                told = f"{told} {translator('review-verdict', verdict=verdict)}".strip()
            return translator("review-position", number=played, text=told)

        self._show(analysis.after(played).state, caption)

    def _show(self, state: Any, caption: Callable[[Translator], str], move: str = "") -> None:
        renderer, view = self._spec.renderer, self._spec.game.view(state, self.seat)

        @cache
        def slide(translator: Translator) -> Slide:
            picture = renderer.picture_with_move(view, move, translator) if move else renderer.picture(view, translator)
            return Slide(picture, caption(translator))

        self.board.show_slide(slide, closes=False)

    def _analyse(self, budget: Budget) -> Callback:
        def report(share: float) -> None:
            if share >= self.share_done + 0.02:
                self._job.report(budget, partial(setattr, self, "share_done", share))

        analysis = analyse(self._spec, self._session, self.seat, budget, report)
        if not budget.cancelled:
            note_mistakes(self._spec, analysis)
        return partial(self._open, analysis)

    def _open(self, analysis: GameAnalysis) -> None:
        self.analysis = analysis
        self._show_move(analysis, len(analysis.chances) - 1)
