"""A missed position to try again. Any move that is not a mistake is right."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from solvers.budget import Budget
from solvers.errors import TutorError
from solvers.game import Document
from tutor import games, origins
from tutor.course.task import Task, Verdict
from tutor.games.presenter import Presenter
from tutor.locale import Words, phrase
from tutor.session import HUMAN, Session


class Drill(Task):
    def __init__(
        self, presenter: Presenter[Any, Any], session: Session[Any, Any], judged: Callable[[bool], object] | None = None
    ) -> None:
        """`judged` is told whether the first try was right."""
        self.presenter = presenter
        self.session = session
        self._judged = judged

    def text(self, words: Words) -> str:
        return words("drill-text")

    def attempt(self, move: str) -> Verdict:
        if self.done:
            raise TutorError("exercise-over")
        trial = self.session.fork()
        trial.play(move)
        step = trial.steps[len(self.session.steps)]
        compared = games.appraiser_of(self.session.game.name).compare(self.session.view, step.move)
        judged, self._judged = self._judged, None
        if judged:
            judged(not compared.is_mistake)
        if compared.is_mistake:
            return Verdict("wrong", lambda words: _loss(compared.played, compared.best, words), (step,))
        self.done = True
        self.session.play(move)
        return Verdict("done", phrase("drill-right"))

    def way(self) -> list[str]:
        view, presenter = self.session.view, self.presenter
        hint, _ = presenter.hint(view, presenter.advise(view, Budget()), 3, self.session.words)
        return [hint.move] if hint.move else []


def stored(position: Document, words: Words, judged: Callable[[bool], object]) -> Drill:
    """The drill for a position from the progress file. Only the player to move is a person."""
    presenter = games.presenter_of(position.get("game"))
    origin = origins.from_position(presenter.game, position, None, origins.checked_seed(None))
    session = Session(presenter.game, presenter.bots, origin, words)
    session.run_on()
    players = tuple(HUMAN if seat == session.actor else "easy" for seat in range(1, len(origin.players) + 1))
    session.origin = replace(origin, players=players)
    return Drill(presenter, session, judged)


def _loss(played: float, best: float, words: Words) -> str:
    return words("drill-wrong", played=words.percent(played), best=words.percent(best))
