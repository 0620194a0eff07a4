"""The "What if?" toggle: while it is on, a move on the board is answered and not played."""

from collections.abc import Callable
from functools import partial
from typing import Any

from solvers.core.budget import Budget
from tutor.core.jobs import BackgroundJob
from tutor.core.presenter import Slide
from tutor.core.translation import Translator, message
from tutor.learn.what_if import MovePreview, legal_move, preview_move
from tutor.ui.controller.board import BoardController
from tutor.ui.screens.coaching.toggle import toggle
from tutor.ui.widgets.controls import Controls, row, show


class Trial:
    def __init__(self, stage: BoardController[Any, Any], controls: Controls) -> None:
        self._stage = stage
        self._session = stage.session
        self._worker = BackgroundJob(stage.session.lock, stage.fail)
        self._move = ""
        self.toggle = toggle(controls, "button-what-if", self._switch)
        self._again = controls.button("button-what-if-again", self._leave, "primary")
        self._keep = controls.button("button-what-if-play", self._play)
        self.root = row(controls.note(message("what-if-on")), self._again, self._keep)
        self.root.add_class("tt-question")
        self.reset()

    def reset(self) -> None:
        self._worker.drop()
        self._offer("")

    def _offer(self, move: str) -> None:
        self._move = move
        self._again.disabled = self._keep.disabled = not move
        show(self.root, self.toggle.value)

    def _switch(self) -> None:
        self._stage.on_move = self._ask if self.toggle.value else self._session.play
        if self._move or self._worker.busy:
            self._leave()
        self.reset()

    def _leave(self) -> None:
        self.reset()
        self._stage.clear()
        self._stage.draw()

    def _play(self) -> None:
        if move := self._move:
            self.toggle.value = False
            self._session.play(move)

    def _ask(self, text: str) -> None:
        session = self._session
        move, view, seat = legal_move(session, text), session.view, session.viewer

        def work() -> Callable[[], None]:
            return partial(self._answer, preview_move(self._stage.presenter, view, seat, move))

        self._stage.say(message("thinking"))
        self._worker.start(Budget(), work)

    def _answer(self, seen: MovePreview) -> None:
        stage, presenter, view = self._stage, self._stage.presenter, self._session.view

        def slide(translator: Translator) -> Slide:
            picture = presenter.frame(seen.event, translator) if seen.event else presenter.picture(view, translator)
            return Slide(picture, translator("what-if-caption"), (seen.move,))

        stage.clear()
        stage.slide = slide
        stage.say(partial(seen.text, presenter), "hint")
        stage.draw()
        self._offer(seen.move)
