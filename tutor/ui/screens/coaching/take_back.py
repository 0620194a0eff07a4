"""The Coach toggle: judges each move of a person in the background, and offers to take back a blunder."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from solvers.core.budget import Budget
from solvers.core.evaluator import Comparison
from tutor.core.jobs import BackgroundJob
from tutor.core.registry import evaluator_of
from tutor.core.session import Step
from tutor.core.translation import Translator
from tutor.ui.controller.board import BoardController
from tutor.ui.screens.coaching.toggle import toggle
from tutor.ui.widgets.controls import Controls, row, show

_BLUNDER = 0.05  # a smaller mistake waits for the review


class TakeBack:
    def __init__(self, stage: BoardController[Any, Any], controls: Controls) -> None:
        self._presenter = stage.presenter
        self._session = stage.session
        self._controls = controls
        self._worker = BackgroundJob(stage.session.lock, stage.fail)
        self._waiting: list[Step[Any]] = []  # a quick player is ahead of the judge
        self._blunder: Step[Any] | None = None
        self.toggle = toggle(controls, "button-coach", self.reset)
        self._text = controls.note(lambda _: "")
        take_back = controls.button("button-take-back", self._take_back, "primary")
        self.root = row(self._text, take_back, controls.button("button-stand", lambda: self._offer(None)))
        self.root.add_class("tt-question")
        self.reset()

    def reset(self) -> None:
        self._worker.drop()
        self._waiting = []
        self._offer(None)

    def watch(self, added: Sequence[Step[Any]]) -> None:
        """An offer outlasts the bots' answers, and lapses when a person plays on."""
        moves = [step for step in added if self._session.is_human(step.actor)]
        if self._blunder and (moves or not self._stands(self._blunder)):
            self._offer(None)
        if self.toggle.value:
            self._waiting += moves
            self._judge_next()

    def _stands(self, step: Step[Any]) -> bool:
        return any(played is step for played in reversed(self._session.steps))

    def _judge_next(self) -> None:
        if self._worker.busy or not self._waiting:
            return
        game, step = self._session.game, self._waiting.pop(0)

        def work() -> Callable[[], None]:
            seen = evaluator_of(game.name).compare(game.view(step.before, step.actor), step.move)
            return partial(self._judged, step, seen)

        self._worker.start(Budget(), work)

    def _judged(self, step: Step[Any], seen: Comparison) -> None:
        if seen.is_mistake and seen.loss >= _BLUNDER and not self._blunder and self._stands(step):
            self._controls.text(self._text, "value", partial(self._warning, step, seen))
            self._offer(step)
            self._controls.announce(self._text.value)
        self._judge_next()

    def _warning(self, step: Step[Any], seen: Comparison, translator: Translator) -> str:
        if self._session.shared:  # the move and the figures could tell the next person a secret
            return translator("coach-blunder-shared", seat=step.actor)
        move = self._presenter.order(self._session.game.view(step.before, step.actor), step.move, translator)
        return translator(
            "coach-blunder", move=move, played=translator.percent(seen.played), best=translator.percent(seen.best)
        )

    def _offer(self, blunder: Step[Any] | None) -> None:
        self._blunder = blunder
        show(self.root, blunder is not None)

    def _take_back(self) -> None:
        blunder = self._blunder
        while blunder and self._stands(blunder):
            self._session.undo()
