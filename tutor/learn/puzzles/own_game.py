"""Two kinds of puzzle that any position can make, in any game and with any options. The verdict judges them.

`find-win` asks for a win that the verdict has proved. `good-turn` asks for any turn that is not a mistake, which is an
estimate.
"""

import json
from collections.abc import Collection
from functools import cached_property
from typing import Annotated, Any

from pydantic import BeforeValidator

from solvers.core.analysis import Comparison
from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import match_name
from solvers.core.schema import FileModel, validate
from tutor.core import registry
from tutor.core.coach import Point
from tutor.core.puzzle_maker import PuzzleContent, PuzzleMaker, PuzzleProof
from tutor.core.results import Explanation
from tutor.core.session import Step
from tutor.core.task import Feedback, PuzzleTask, refuted
from tutor.core.translation import Translator, translator_for
from tutor.learn.coaching.advisor import Advisor
from tutor.learn.reasons import why_worse
from tutor.learn.turn_task import TurnTask, learner_session

FIND_WIN, GOOD_TURN = "find-win", "good-turn"
_SEED = 0


class _Goal(FileModel):
    kind: Annotated[str, BeforeValidator(lambda text: match_name(text, [FIND_WIN, GOOD_TURN], "name"))]


class VerdictTask(TurnTask, PuzzleTask):
    def __init__(self, game: str, content: PuzzleContent, translator: Translator) -> None:
        with error_location("goal"):
            self._kind = validate(_Goal, content.goal).kind
        with error_location("position"):
            spec = registry.spec_of(game)
            session = learner_session(spec, {**content.position, "game": game}, _SEED, translator)
            if session.actor is None:
                raise BadInput("puzzle-game-over")
        super().__init__(spec, session)
        self._start = session.view

    @cached_property
    def _advisor(self) -> Advisor:
        return Advisor(self._spec, self._start)

    def point(self, translator: Translator) -> Point:
        return self._advisor.points(self._advisor.advise(Budget()), translator)[0]

    def text(self, translator: Translator) -> str:
        return "\n".join(self.explain(translator))

    def explain(self, translator: Translator) -> Explanation:
        details = f"puzzle-goal-{self._kind}-details"
        return Explanation(translator(f"puzzle-goal-{self._kind}"), translator(details))

    def praise(self, translator: Translator) -> str:
        return translator(f"puzzle-done-{self._kind}")

    def is_wrong(self, compared: Comparison) -> bool:
        if self._kind == FIND_WIN:
            return compared.misses_a_win
        return super().is_wrong(compared)

    def wrong(self, view: Any, compared: Comparison, step: Step[Any]) -> Feedback:
        def cause(translator: Translator) -> str:
            if self._kind == FIND_WIN:  # the coach's reason would give the answer away
                return translator("puzzle-win-not-proved")
            return why_worse(self._spec, view, compared, translator)

        return refuted(cause, [step])

    def tries(self) -> list[str]:
        """The tempting turn's first move, and then those of the other turns that the search looked at."""
        view = self.session.view
        advice = Advisor(self._spec, view).advise(Budget())
        turns = filter(None, (advice.tempting, *reversed(advice.analysis.turns)))
        return list(dict.fromkeys([*(turn.moves[0] for turn in turns), *self.solution()[:1]]))

    def right_tries(self) -> Collection[str]:
        return [move for move in self.tries() if not self.is_wrong(self.judged(move))]

    def note(self, move: str, translator: Translator) -> str:
        return self.point(translator).reason if self.session.view == self._start else ""


class VerdictPuzzleMaker(PuzzleMaker):
    kinds = dict.fromkeys((FIND_WIN, GOOD_TURN), 0)

    def __init__(self, game: str) -> None:
        self._game = game

    def find(self, kind: str, grade: int, seed: int) -> PuzzleContent:
        raise ValueError(f"{kind!r} puzzles come only from a user's own position")

    def from_position(self, position: Document, kind: str | None, budget: Budget) -> PuzzleContent:
        """Only what the player to move can see goes into the puzzle."""
        session = self.task(PuzzleContent(dict(position), {"kind": GOOD_TURN}), translator_for("en")).session
        content = PuzzleContent(dict(session.game.write(session.view)), {"kind": kind or GOOD_TURN})
        self.prove(content, budget)
        return content

    def check(self, content: PuzzleContent) -> None:
        self.task(content, translator_for("en"))

    def prove(self, content: PuzzleContent, budget: Budget) -> PuzzleProof:
        english, kind = translator_for("en"), validate(_Goal, content.goal).kind
        task = self.task(content, english)
        if kind == FIND_WIN and not task.judged(task.solution()[0]).best.outlook.is_proved_win:
            raise BadInput("puzzle-no-proved-win")
        key = json.dumps([kind, task.session.game.write(task.session.view)], sort_keys=True)
        return PuzzleProof(key, task.point(english).idea)

    def task(self, content: PuzzleContent, translator: Translator) -> VerdictTask:
        return VerdictTask(self._game, content, translator)
