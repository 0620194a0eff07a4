"""A review: the analysis in the background, shown as it goes, and the position at any move, turn or turning point."""

import math
from collections.abc import Callable
from functools import cache, partial

from solvers.core.budget import Budget
from tutor.core.advice import Slide
from tutor.core.drawing import Picture
from tutor.core.jobs import BackgroundJob, Callback
from tutor.core.loading import OpenGame
from tutor.core.translation import Message, Translator, message
from tutor.learn.reasons import punishment_of
from tutor.learn.review.analysis import GameAnalysis, TurningPoint, analyse
from tutor.learn.review.records import note_review
from tutor.learn.review.report import Report
from tutor.learn.review.turns import PlayedTurn
from tutor.learn.whole_turn import turn_picture
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer
from tutor.ui.controller.slides import SlideShow

_SECONDS_BETWEEN_REDRAWS = 0.2


class Reviewing(Observer):
    """It works on a copy of the game. With an `analysis`, it goes on with a review that was made before."""

    accepts_moves = False

    def __init__(self, game: OpenGame, seat: int, analysis: GameAnalysis | None = None) -> None:
        self._spec, self.seat, self.analysis = game.spec, seat, analysis
        self._session = (analysis.session if analysis else game.session).fork()
        self._session.translator = game.session.translator
        self.board = BoardController(game.spec, self._session)
        self.punishment = SlideShow(self.board, closes=False)  # of the selected turn
        self._job = BackgroundJob(self.board.guarded)
        self.is_working = analysis is None
        self._has_chosen = False  # whether the user has gone to a position
        self.played = 0  # how many moves were played in the position that is shown
        self.point: TurningPoint | None = None
        self.turn: PlayedTurn | None = None
        self.shows_better = False
        self.board.observe(self)
        self.board.handle_moves_with(self)
        view = game.spec.game.view(self._session.state, seat)
        self._show(partial(game.spec.renderer.picture, view), message("review-working"))
        if analysis:
            self._open(analysis)
        else:
            budget = Budget()
            self._job.start(budget, partial(self._analyse, budget))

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

    def show_summary(self) -> None:
        if self.analysis:
            self._show_move(self.analysis, len(self.analysis.outlooks) - 1)

    def select(self, point: TurningPoint) -> None:
        assert self.analysis
        analysis, self._has_chosen = self.analysis, True
        if point.is_luck:
            self._show_move(analysis, point.played)
            self.board.say(cache(lambda translator: Report(self._spec, analysis, translator).explain_luck(point)))
            self.point = point
        else:
            self.select_turn(analysis.turn_at(point.number))

    def select_turn(self, turn: PlayedTurn) -> None:
        """Show the position before the part of it that went most wrong, with the better turn if it had a fault."""
        assert self.analysis
        analysis, spec, part = self.analysis, self._spec, turn.chief_part
        self._show_move(analysis, part.worst_move - 1)
        self._has_chosen, self.turn = True, turn
        faults = (point for point in analysis.turning_points if not point.is_luck)
        self.point = next((point for point in faults if point.number == part.worst_move), None)
        account = cache(lambda translator: Report(spec, analysis, translator).explain_turn(turn))
        self.board.say(account, "warning" if turn.is_fault else "info")
        self.punishment.offer(partial(punishment_of, spec, part.view, part.comparison))
        self.draw_turn(better=turn.is_fault and part.has_better)

    def draw_turn(self, *, better: bool) -> None:
        assert self.turn
        part, self.shows_better = self.turn.chief_part, better
        picture = partial(turn_picture, self._spec, part.view, part.comparison.best.moves if better else part.moves)
        self._show(picture, message("review-caption", shown="better" if better else "played"))

    def _show_move(self, analysis: GameAnalysis, played: int) -> None:
        self.played, self.point, self.turn = played, None, None
        self.punishment.offer()
        self.board.clear()

        def caption(translator: Translator) -> str:
            event = self._session.event(analysis.steps_of(played)[0], self.seat) if played else None
            told = self._spec.wording.narrate(event, translator) if event else ""
            if decision := next((each for each in analysis.decisions if each.number == played), None):
                told = f"{translator('grade', grade=decision.grade)} {told}".strip()
            return translator("review-position", number=played, text=told)

        self._show(partial(self._spec.renderer.picture, analysis.view_after(played)), caption)

    def _show(self, picture: Callable[[Translator], Picture], caption: Message) -> None:
        self.board.show_slide(cache(lambda translator: Slide(picture(translator), caption(translator))), closes=False)

    def _analyse(self, budget: Budget) -> Callback:
        shown_at = -math.inf

        def report(so_far: GameAnalysis) -> None:
            nonlocal shown_at
            if budget.elapsed >= shown_at + _SECONDS_BETWEEN_REDRAWS or len(so_far.outlooks) > so_far.moves:
                shown_at = budget.elapsed
                self._job.report(budget, partial(setattr, self, "analysis", so_far))

        analysis = analyse(self._spec, self._session, self.seat, budget, report)
        if not budget.cancelled:
            note_review(self._spec, analysis)
        return partial(self._open, analysis)

    def _open(self, analysis: GameAnalysis) -> None:
        self.analysis, self.is_working = analysis, False
        if not self._has_chosen:
            self.show_summary()
