"""The Coach switch: judges each move of a person in the background, and offers to take back a mistake."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from solvers.core.analysis import Comparison
from solvers.core.budget import Budget
from tutor.core.jobs import BackgroundJob, Callback
from tutor.core.session import Step
from tutor.core.translation import Translator
from tutor.learn.analyses import Analyses
from tutor.learn.reasons import why_worse
from tutor.ui.controller.board import BoardController
from tutor.ui.controller.roles import Observer


class Blunder(NamedTuple):
    step: Step[Any]
    comparison: Comparison


class Coach(Observer):
    def __init__(self, board: BoardController, *, is_on: bool) -> None:
        self._spec, self._session = board.spec, board.session
        self._job = BackgroundJob(board.guarded)
        self._unjudged: list[Step[Any]] = []  # a quick player is ahead of the evaluator
        self.is_on = is_on
        self.blunder: Blunder | None = None  # the one that the user may take back
        board.observe(self)

    def switch(self, on: bool) -> None:
        self._job.drop()
        self.is_on, self._unjudged, self.blunder = on, [], None

    def warning(self, translator: Translator) -> str:
        if not self.blunder:
            return ""
        step, comparison = self.blunder
        if self._session.shared:  # the move and the figures could tell the next person a secret
            return translator("coach-blunder-shared", seat=step.actor, grade=comparison.grade.value)
        view = self._session.game.view(step.before, step.actor)
        move = self._spec.wording.instruction(view, step.move, translator)
        reasons = why_worse(self._spec, view, comparison, translator)
        return translator("coach-blunder", move=move, grade=comparison.grade.value, reasons=reasons)

    def take_back(self) -> None:
        blunder = self.blunder
        while blunder and self._is_in_game(blunder.step):
            self._session.undo()

    def keep_move(self) -> None:
        self.blunder = None

    def position_changed(self, added: Sequence[Step[Any]]) -> None:
        """An offer stays while the bots answer, and ends when a person plays on."""
        moves = [step for step in added if self._session.is_human(step.actor)]
        if self.blunder and (moves or not self._is_in_game(self.blunder.step)):
            self.blunder = None
        if self.is_on:
            self._unjudged += moves
            self._judge_next()

    def closed(self) -> None:
        self.switch(False)

    def _is_in_game(self, step: Step[Any]) -> bool:
        return any(played is step for played in reversed(self._session.steps))

    def _judge_next(self) -> None:
        if self._unjudged and not self._job.busy:
            self._job.start(Budget(), partial(self._judge, self._unjudged.pop(0)))

    def _judge(self, step: Step[Any]) -> Callback:
        view = self._session.game.view(step.before, step.actor)
        return partial(self._judged, step, Analyses(self._spec, self._session).judge(view, [step.move]))

    def _judged(self, step: Step[Any], comparison: Comparison) -> None:
        if comparison.is_mistake and not self.blunder and self._is_in_game(step):
            self.blunder = Blunder(step, comparison)
        self._judge_next()
