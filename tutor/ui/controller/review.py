"""A review: the analysis in the background, shown as it goes, and the position at any move or turning point."""

import math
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
_SECONDS_BETWEEN_REDRAWS = 0.2


class Reviewing(Observer):
    """It works on a copy of the game. With an `analysis`, it goes on with a review that was made before."""

    accepts_moves = False

    def __init__(self, game: OpenGame, seat: int, analysis: GameAnalysis | None = None) -> None:
        self._spec, self.seat, self.analysis = game.spec, seat, analysis
        self._session = (analysis.session if analysis else game.session).fork()
        self._session.translator = game.session.translator
        self.board = BoardController(game.spec, self._session)
        self._job = BackgroundJob(self.board.guarded)
        self.is_working = analysis is None
        self._has_chosen = False  # whether the user has gone to a position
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
        if not analysis or not 0 <= played < len(analysis.outlooks):
            return
        if point := next((each for each in reversed(analysis.turning_points) if each.played == played), None):
            self.select(point)
        else:
            self._has_chosen = True
            self._show_move(analysis, played)

    def select(self, point: TurningPoint) -> None:
        assert self.analysis
        analysis, spec = self.analysis, self._spec
        self._show_move(analysis, point.played)
        self._has_chosen = True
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
        """The hint's reason for the better turn, which is the turn that the hint gives."""
        advisor = self._spec.advisor.get()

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
                told = f"{translator('grade', grade=decision.grade)} {told}".strip()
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
        shown_at = -math.inf

        def report(so_far: GameAnalysis) -> None:
            nonlocal shown_at
            if budget.elapsed >= shown_at + _SECONDS_BETWEEN_REDRAWS or len(so_far.outlooks) > so_far.moves:
                shown_at = budget.elapsed
                self._job.report(budget, partial(setattr, self, "analysis", so_far))

        analysis = analyse(self._spec, self._session, self.seat, budget, report)
        if not budget.cancelled:
            note_mistakes(self._spec, analysis)
        return partial(self._open, analysis)

    def _open(self, analysis: GameAnalysis) -> None:
        self.analysis, self.is_working = analysis, False
        if not self._has_chosen:
            self._show_move(analysis, len(analysis.outlooks) - 1)
