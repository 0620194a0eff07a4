"""The three coaching controls, as one part of a table."""

from collections.abc import Callable, Sequence
from typing import Any

from tutor.core.session import Step
from tutor.ui.controller.board import BoardController
from tutor.ui.screens.coaching.reviewer import Reviewer
from tutor.ui.screens.coaching.take_back import TakeBack
from tutor.ui.screens.coaching.trial import Trial
from tutor.ui.widgets.controls import Controls


class Coaching:
    """`buttons` go in the toolbar and `rows` over the board. `page` takes the game's place when `on_page` says so."""

    def __init__(self, stage: BoardController[Any, Any], controls: Controls, on_page: Callable[[bool], None]) -> None:
        self._trial = Trial(stage, controls)
        self._take_back = TakeBack(stage, controls)
        self._reviewer = Reviewer(stage, controls, on_page)
        self.buttons = self._trial.toggle, self._take_back.toggle, self._reviewer.button
        self.rows = self._trial.root, self._take_back.root, self._reviewer.waiting
        self.page = self._reviewer.page

    def update(self, added: Sequence[Step[Any]], moved: bool) -> None:
        if moved:
            self._trial.reset()
            self._take_back.watch(added)
            self._reviewer.reset()
        self._reviewer.set_language()

    def close(self) -> None:
        self._trial.reset()
        self._take_back.reset()
        self._reviewer.reset()
