"""A turn to play to its end, judged by the verdict: what a drill and a strategy lesson share."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from solvers.core.analysis import LEAST_LOSS, Comparison, Grade
from solvers.core.errors import TutorError
from solvers.core.game import Document
from tutor.core import new_game
from tutor.core.session import HUMAN, Session, Step
from tutor.core.spec import GameSpec
from tutor.core.task import Feedback, Task
from tutor.core.translation import Translator, message, translator_for
from tutor.learn.analyses import Analyses
from tutor.learn.reasons import exact_miss, why_worse


class TurnTask(Task):
    """The moves are judged together, so small losses add up. A die or a card starts the judging afresh."""

    def __init__(self, spec: GameSpec[Any, Any], session: Session[Any, Any]) -> None:
        self._spec = spec
        self.session = session
        self._analyses = Analyses(spec, session)
        self._view = session.view  # where the judging starts
        self._moves: tuple[str, ...] = ()  # played since then

    @property
    def least_wrong(self) -> float:
        """A move that brings the turn's loss to this much is taken back."""
        return LEAST_LOSS[Grade.MISTAKE]

    @abstractmethod
    def praise(self, translator: Translator) -> str:
        """What is said once the turn has been played well."""

    def settle(self, *, right: bool) -> None:
        """Called after each wrong move, and when the turn has been played well."""

    def judged(self, move: str) -> Comparison:
        """A legal move in its standard spelling, after those that were played before it."""
        return self._analyses.judge(self._view, (*self._moves, move))

    def is_wrong(self, compared: Comparison) -> bool:
        return compared.loss >= self.least_wrong or self._is_exact_miss(compared)

    def wrong(self, view: Any, compared: Comparison, step: Step[Any]) -> Feedback:
        return Feedback("wrong", partial(self._why_wrong, view, compared), (step,))

    def attempt(self, move: str) -> Feedback:
        if self.done:
            raise TutorError("exercise-over")
        trial = self.session.fork()
        trial.play(move)
        step, *by_chance = trial.steps[len(self.session.steps) :]
        moves = (*self._moves, step.move)
        compared = self.judged(step.move)
        if self.is_wrong(compared):
            self.settle(right=False)
            return self.wrong(self._view, compared, step)
        turn = self._turn()
        self.session.play(move)
        if self._turn() != turn:
            self.done = True
            self.settle(right=True)
            return Feedback("done", self.praise)
        starts_afresh = by_chance or not _rest(compared, moves)
        self._view, self._moves = (self.session.view, ()) if starts_afresh else (self._view, moves)
        return Feedback("continue", message("drill-go-on"))

    def solution(self) -> list[str]:
        """The rest of the best turn, as far as it depends on no die or card."""
        if self._moves:
            return _rest(self._analyses.judge(self._view, self._moves), self._moves)
        return list(self._analyses.of(self._view).best.moves)

    def _is_exact_miss(self, compared: Comparison) -> bool:
        """One that the best turn makes too cannot be helped."""
        is_best = compared.turn.moves == compared.best.moves
        return not is_best and bool(exact_miss(self._spec, self._view, compared, translator_for("en")))

    def _turn(self) -> tuple[int | None, str]:
        return self.session.actor, self._spec.wording.turn_name(self.session.view, translator_for("en"))

    def _why_wrong(self, view: Any, compared: Comparison, translator: Translator) -> str:
        reasons = why_worse(self._spec, view, compared, translator)
        is_slight = compared.grade in (Grade.BEST, Grade.GOOD)  # an exact miss, which the estimate plays down
        grade = "" if is_slight else translator("grade", grade=compared.grade.value)
        return translator("drill-wrong", grade=grade, reasons=reasons).strip()


def learner_session(
    spec: GameSpec[Any, Any], position: Document, seed: int, translator: Translator
) -> Session[Any, Any]:
    """A game from a position, in which only the player to move is a person."""
    setup = new_game.from_position(spec.game, position, None, seed)
    session = spec.new_session(setup, translator)
    session.advance()
    players = tuple(HUMAN if seat == session.actor else "easy" for seat in range(1, len(setup.players) + 1))
    session.setup = replace(setup, players=players)
    return session


def _rest(compared: Comparison, played: Sequence[str]) -> list[str]:
    return list(compared.turn.moves[len(played) :])
