"""The "What if?" switch: while it is on, the moves made on the board are judged as one turn, and not played."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from solvers.core.budget import Budget
from tutor.core.advice import Slide
from tutor.core.jobs import BackgroundJob, Callback
from tutor.core.session import Step
from tutor.core.translation import Translator, message
from tutor.learn import what_if
from tutor.learn.analyses import Analyses
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer, PlayMoves
from tutor.ui.controller.slides import SlideShow


class WhatIfMode(Observer):
    accepts_moves = True

    def __init__(self, board: BoardController) -> None:
        self._board = board
        self._job = BackgroundJob(board.guarded)
        self.is_on = False
        self.punishment = SlideShow(board)
        self._moves: tuple[str, ...] = ()
        board.observe(self)

    @property
    def moves(self) -> tuple[str, ...]:
        """Those whose answer is on the screen."""
        return self._moves if self._board.slide or self._board.is_imagining else ()

    def switch(self, on: bool) -> None:
        self.is_on = on
        self._board.handle_moves_with(self if on else PlayMoves(self._board.session))
        if self.moves or self._job.busy:
            self.try_another()

    def handle(self, move: str) -> None:
        board, session = self._board, self._board.session
        moves = what_if.asked_moves(session, [*self.moves, move])
        board.say(message("thinking"))
        self._job.start(Budget(), partial(self._judge, session.view, session.viewer, moves, session.translator))

    def try_another(self) -> None:
        self._forget()
        self._board.clear()

    def play(self) -> None:
        if moves := self.moves:
            self.switch(False)
            for move in moves:
                self._board.session.play(move)

    def position_changed(self, added: Sequence[Step[Any]]) -> None:
        self._forget()

    def closed(self) -> None:
        self._forget()

    def _forget(self) -> None:
        self._job.drop()
        self._moves = ()
        self.punishment.offer()

    def _judge(self, view: Any, seat: int, moves: tuple[str, ...], translator: Translator) -> Callback:
        """The punishment is drawn here, where that does not hold up the screen."""
        spec = self._board.spec
        preview = what_if.preview(spec, Analyses(spec, self._board.session), view, seat, moves)
        slides = cache(preview.punishment)
        slides(translator)

        def show() -> None:
            self._show(preview)
            self.punishment.offer(slides)

        return show

    def _show(self, preview: what_if.Preview) -> None:
        board, event = self._board, preview.event

        @cache
        def slide(translator: Translator) -> Slide:
            picture = board.spec.renderer.frame(event, translator) if event else preview.picture(translator)
            return Slide(picture, translator("what-if-caption"))

        self._moves = preview.moves
        if event and preview.goes_on:
            board.imagine(event.after)
        else:
            board.clear()
            board.show_slide(slide)
        board.say(cache(preview.explain), "trial")
