"""The "What if?" switch: while it is on, a move on the board is answered and not played."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from solvers.core.budget import Budget
from tutor.core.advice import Slide
from tutor.core.jobs import BackgroundJob
from tutor.core.session import Step
from tutor.core.translation import Translator, message
from tutor.learn import what_if
from tutor.learn.analyses import Analyses
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer, PlayMoves


class WhatIfMode(Observer):
    accepts_moves = True

    def __init__(self, board: BoardController) -> None:
        self._board = board
        self._job = BackgroundJob(board.guarded)
        self.is_on = False
        self._move = ""
        board.observe(self)

    @property
    def move(self) -> str:
        """The one whose answer is on the screen."""
        return self._move if self._board.slide else ""

    def switch(self, on: bool) -> None:
        self.is_on = on
        self._board.handle_moves_with(self if on else PlayMoves(self._board.session))
        if self.move or self._job.busy:
            self.try_another()

    def handle(self, move: str) -> None:
        spec, session = self._board.spec, self._board.session
        moves = what_if.asked_moves(session, move)
        preview = partial(what_if.preview, spec, Analyses(spec, session), session.view, session.viewer, moves)
        self._board.say(message("thinking"))
        self._job.start(Budget(), lambda: partial(self._show, preview()))

    def try_another(self) -> None:
        self._forget()
        self._board.clear()

    def play(self) -> None:
        if move := self.move:
            self.switch(False)
            self._board.session.play(move)

    def position_changed(self, added: Sequence[Step[Any]]) -> None:
        self._forget()

    def closed(self) -> None:
        self._forget()

    def _forget(self) -> None:
        self._job.drop()
        self._move = ""

    def _show(self, preview: what_if.Preview) -> None:
        board, renderer, event = self._board, self._board.spec.renderer, preview.event

        @cache
        def slide(translator: Translator) -> Slide:
            picture = (
                renderer.frame(event, translator)
                if event
                else renderer.picture_with_move(preview.view, preview.moves[0], translator)
            )
            return Slide(picture, translator("what-if-caption"))

        self._move = preview.moves[0]
        board.clear()
        board.show_slide(slide)
        board.say(preview.explain, "hint")
