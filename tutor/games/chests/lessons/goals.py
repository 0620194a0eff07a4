"""The goals of the chests' exercises: a table of conditions, all of which must hold."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.chests.rules import notation
from solvers.chests.rules.state import State
from solvers.chests.rules.verbs import PlayedBy, verb_named
from solvers.core.errors import TutorError
from solvers.core.game import Document
from solvers.core.schema import validate
from tutor.core.goals import GoalChecker
from tutor.core.translation import Translator
from tutor.games.chests import wording
from tutor.games.chests.lessons.candidates import candidates
from tutor.games.chests.lessons.conditions import GoalConditions, shortfalls


class ChestsGoal(NamedTuple):
    conditions: GoalConditions
    start: State


class ChestsGoals(GoalChecker[State, ChestsGoal]):
    def read(self, table: Document, start: State) -> ChestsGoal:
        conditions = validate(GoalConditions, table)
        for name in conditions.models:
            notation.model_named(start, name)
        return ChestsGoal(conditions, start)

    def check_move(self, goal: ChestsGoal, now: State, move: str) -> None:
        """Refuse the referee's moves, which could meet any goal without the position showing it."""
        if not goal.conditions.referee and verb_named(notation.parse(now, move).verb).played_by is PlayedBy.REFEREE:
            raise TutorError("chests-goal-no-referee")

    def is_met(self, goal: ChestsGoal, start: State, now: State) -> bool:
        return not any(shortfalls(goal.conditions, start, now))

    def candidates(self, goal: ChestsGoal, now: State, left: int) -> Sequence[str]:
        return candidates(goal.conditions, goal.start, now, left)

    def explain_failure(self, goal: ChestsGoal, start: State, now: State, translator: Translator) -> str:
        reasons = [
            translator(f"chests-goal-{code}", **facts) for code, facts in shortfalls(goal.conditions, start, now)
        ]
        return " ".join(dict.fromkeys([wording.ending(now, translator), *reasons] if now.ending else reasons))

    def is_search_complete(self, goal: ChestsGoal) -> bool:
        return goal.conditions.complete


GOALS = ChestsGoals()
