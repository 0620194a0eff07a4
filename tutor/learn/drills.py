"""A missed position to try again. Any move that is not a mistake is right."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from solvers.core.budget import Budget
from solvers.core.errors import TutorError
from solvers.core.game import Document
from tutor.core import new_game, registry
from tutor.core.presenter import Presenter
from tutor.core.session import HUMAN, Session
from tutor.core.task import Feedback, Task
from tutor.core.translation import Translator, message


class Drill(Task):
    def __init__(
        self, presenter: Presenter[Any, Any], session: Session[Any, Any], judged: Callable[[bool], object] | None = None
    ) -> None:
        """`judged` is told whether the first try was right."""
        self.presenter = presenter
        self.session = session
        self._judged = judged

    def text(self, translator: Translator) -> str:
        return translator("drill-text")

    def attempt(self, move: str) -> Feedback:
        if self.done:
            raise TutorError("exercise-over")
        trial = self.session.fork()
        trial.play(move)
        step = trial.steps[len(self.session.steps)]
        compared = registry.evaluator_of(self.session.game.name).compare(self.session.view, step.move)
        judged, self._judged = self._judged, None
        if judged:
            judged(not compared.is_mistake)
        if compared.is_mistake:
            return Feedback("wrong", lambda translator: _loss(compared.played, compared.best, translator), (step,))
        self.done = True
        self.session.play(move)
        return Feedback("done", message("drill-right"))

    def solution(self) -> list[str]:
        view, presenter = self.session.view, self.presenter
        hint, _ = presenter.hint(view, presenter.advise(view, Budget()), 3, self.session.translator)
        return [hint.move] if hint.move else []


def stored_drill(position: Document, translator: Translator, judged: Callable[[bool], object]) -> Drill:
    """The drill for a position from the progress file. Only the player to move is a person."""
    presenter = registry.presenter_of(position.get("game"))
    setup = new_game.from_position(presenter.game, position, None, new_game.checked_seed(None))
    session = Session(presenter.game, presenter.bots, setup, translator)
    session.advance()
    players = tuple(HUMAN if seat == session.actor else "easy" for seat in range(1, len(setup.players) + 1))
    session.setup = replace(setup, players=players)
    return Drill(presenter, session, judged)


def _loss(played: float, best: float, translator: Translator) -> str:
    return translator("drill-wrong", played=translator.percent(played), best=translator.percent(best))
