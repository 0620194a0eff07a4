"""The three coaching controls, as one part of a table."""

from collections.abc import Callable, Sequence
from typing import Any

from tutor.session import Step
from tutor.widgets.parts import Kit
from tutor.widgets.review.reviewer import Reviewer
from tutor.widgets.review.take_back import TakeBack
from tutor.widgets.review.trial import Trial
from tutor.widgets.stage import Stage


class Coaching:
    """`buttons` go in the toolbar and `rows` over the board. `page` takes the game's place when `on_page` says so."""

    def __init__(self, stage: Stage[Any, Any], kit: Kit, on_page: Callable[[bool], None]) -> None:
        self._trial = Trial(stage, kit)
        self._take_back = TakeBack(stage, kit)
        self._reviewer = Reviewer(stage, kit, on_page)
        self.buttons = self._trial.toggle, self._take_back.toggle, self._reviewer.button
        self.rows = self._trial.root, self._take_back.root, self._reviewer.waiting
        self.page = self._reviewer.page

    def update(self, added: Sequence[Step[Any]], moved: bool) -> None:
        if moved:
            self._trial.reset()
            self._take_back.watch(added)
            self._reviewer.reset()
        self._reviewer.speak()

    def close(self) -> None:
        self._trial.reset()
        self._take_back.reset()
        self._reviewer.reset()
