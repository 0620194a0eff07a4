"""An exercise being played. The solver judges each move, so every way to the goal counts."""

from dataclasses import replace
from typing import Any

from solvers.errors import TutorError
from tutor import games, origins
from tutor.course.lessons import Exercise
from tutor.course.task import Task, Verdict
from tutor.locale import Words, phrase
from tutor.session import HUMAN, Session

_SEED = 0


class ExerciseTask(Task):
    def __init__(self, game: str, exercise: Exercise, words: Words) -> None:
        self.exercise = exercise
        self.presenter = games.presenter_of(game)
        self.goals = games.goals_of(game)
        referee, position = self.presenter.game, {"game": game, **exercise.position}
        origin = origins.from_position(referee, position, None, _SEED)
        players = (HUMAN, *[exercise.rivals] * (len(origin.players) - 1))
        origin = replace(origin, players=players, script=tuple(exercise.chance))
        self.session = Session(referee, self.presenter.bots, origin, words)
        self.session.run_on()
        self.start = self.session.state
        self.goal = self.goals.read(exercise.goal, self.start)
        self._dead_ends: set[tuple[Any, int, int]] = set()

    def text(self, words: Words) -> str:
        return words("exercise-text", text=self.exercise.text(words), par=self.exercise.par)

    def attempt(self, move: str) -> Verdict:
        if self.done:
            raise TutorError("exercise-over")
        self.goals.admit(self.goal, self.session.state, move)
        trial = self._played(self.session.fork(), move)
        left, self.done = self._left(trial), self._met(trial)
        could_go_on = left > 0 and trial.actor is not None and not self.goals.is_complete(self.goal)
        if self.done or could_go_on or self._search(trial, left) is not None:
            self._played(self.session, move)
            return (
                Verdict("done", self.exercise.after) if self.done else Verdict("on", phrase("exercise-on", left=left))
            )
        steps = tuple(trial.steps[len(self.session.steps) :])
        # Where the search is a sample, a poor move shows only later: go back to where a way is known.
        taken_back = 1
        while self.session.can_undo and not self.way():
            self.session.undo()
            taken_back += 1

        def text(words: Words) -> str:
            shortfall = self.goals.shortfall(self.goal, self.start, trial.state, words)
            return words("exercise-wrong", text=shortfall, left=left * (trial.actor is not None), back=taken_back)

        return Verdict("wrong", text, steps)

    def way(self) -> list[str]:
        return self._search(self.session.fork(), self._left(self.session)) or []

    def _played(self, session: Session[Any, Any], move: str) -> Session[Any, Any]:
        session.play(move)
        if not (self.goals.judges_at_once and self._met(session)):
            session.run_on()
        return session

    def _left(self, session: Session[Any, Any]) -> int:
        return self.exercise.par - sum(session.is_human(step.actor) for step in session.steps)

    def _met(self, session: Session[Any, Any]) -> bool:
        return self.goals.met(self.goal, self.start, session.state)

    def _search(self, session: Session[Any, Any], left: int) -> list[str] | None:
        """Depth first, through the same session as the learner plays in, so dice and rivals answer alike."""
        if self._met(session):
            return []
        key = (session.state, len(session.steps), left)
        if left <= 0 or session.actor is None or key in self._dead_ends:
            return None
        for move in self.goals.candidates(self.goal, session.state, left):
            if (rest := self._search(self._played(session.fork(), move), left - 1)) is not None:
                return [move, *rest]
        self._dead_ends.add(key)
        return None
