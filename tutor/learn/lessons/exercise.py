"""An exercise being played. The solver judges each move, so every way to the goal counts."""

from dataclasses import replace
from typing import Any

from solvers.core.errors import TutorError
from tutor.core import new_game, registry
from tutor.core.session import HUMAN, Session
from tutor.core.task import Feedback, Task
from tutor.core.translation import Translator, message
from tutor.learn.lessons.course import Exercise

_SEED = 0


class ExerciseTask(Task):
    def __init__(self, game: str, exercise: Exercise, translator: Translator) -> None:
        self.exercise = exercise
        spec = registry.spec_of(game)
        self.goals = spec.lessons.get()
        referee, position = spec.game, {"game": game, **exercise.position}
        setup = new_game.from_position(referee, position, None, _SEED)
        players = (HUMAN, *[exercise.rivals] * (len(setup.players) - 1))
        setup = replace(setup, players=players, script=tuple(exercise.chance))
        self.session = spec.new_session(setup, translator)
        self.session.advance()
        self.start = self.session.state
        self.goal = self.goals.read(exercise.goal, self.start)
        self._dead_ends: set[tuple[Any, int, int]] = set()

    def text(self, translator: Translator) -> str:
        return translator("exercise-text", text=self.exercise.text(translator), par=self.exercise.par)

    def attempt(self, move: str) -> Feedback:
        if self.done:
            raise TutorError("exercise-over")
        self.goals.check_move(self.goal, self.session.state, move)
        trial = self._played(self.session.fork(), move)
        left, self.done = self._left(trial), self._met(trial)
        could_go_on = left > 0 and trial.actor is not None and not self.goals.is_search_complete(self.goal)
        if self.done or could_go_on or self._search(trial, left) is not None:
            self._played(self.session, move)
            return (
                Feedback("done", self.exercise.after)
                if self.done
                else Feedback("continue", message("exercise-on", left=left))
            )
        steps = tuple(trial.steps[len(self.session.steps) :])
        # Where the search is a sample, a poor move shows only later: go back to where a solution is known.
        taken_back = 1
        while self.session.can_undo and not self.solution():
            self.session.undo()
            taken_back += 1

        def text(translator: Translator) -> str:
            why = self.goals.explain_failure(self.goal, self.start, trial.state, translator)
            return translator("exercise-wrong", text=why, left=left * (trial.actor is not None), back=taken_back)

        return Feedback("wrong", text, steps)

    def solution(self) -> list[str]:
        return self._search(self.session.fork(), self._left(self.session)) or []

    def _played(self, session: Session[Any, Any], move: str) -> Session[Any, Any]:
        session.play(move)
        if not (self.goals.judges_at_once and self._met(session)):
            session.advance()
        return session

    def _left(self, session: Session[Any, Any]) -> int:
        return self.exercise.par - sum(session.is_human(step.actor) for step in session.steps)

    def _met(self, session: Session[Any, Any]) -> bool:
        return self.goals.is_met(self.goal, self.start, session.state)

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
