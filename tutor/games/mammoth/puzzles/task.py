"""A puzzle being played. The search judges each move, so every way to the goal counts."""

from collections.abc import Iterator

from solvers.errors import TutorError
from solvers.mammoth import notation, rules
from solvers.mammoth.riddles.refutation import Refutation, refuted
from solvers.mammoth.riddles.search import Search
from solvers.mammoth.state import State
from tutor import origins
from tutor.course.task import Task, Verdict
from tutor.games.mammoth import PRESENTER, wording
from tutor.locale import Words, phrase
from tutor.session import Session

_SEED = 0  # never used: the position states every die and card


class PuzzleTask(Task):
    def __init__(self, search: Search, words: Words) -> None:
        self._search, self._problem = search, search.problem
        self.presenter = PRESENTER
        origin = origins.from_position(PRESENTER.game, self._problem.written(), None, _SEED)
        self.session = Session(PRESENTER.game, PRESENTER.bots, origin, words)

    def text(self, words: Words) -> str:
        problem = self._problem
        goal = words("mammoth-puzzle-goal", turns=problem.turns, last=problem.last_turn, clean=int(problem.clean))
        return "\n".join([goal, *self._coming(words)])

    def attempt(self, move: str) -> Verdict:
        if self.done:
            raise TutorError("exercise-over")
        before = self.session.state
        after = rules.apply(before, notation.parse(before.rules, move))
        if not self._search.works(after):
            return self._wrong(move, after)
        self.done = after.won
        self.session.play(move)
        if self.done:
            return Verdict("done", phrase("mammoth-puzzle-done", clean=int(self._problem.clean)))
        return Verdict("on", phrase("mammoth-puzzle-on"))

    def way(self) -> list[str]:
        return [str(move) for move in self._search.survey(self.session.state).line]

    def _coming(self, words: Words) -> Iterator[str]:
        start, dice, hands, _ = self._problem
        for turn, (rolls, hand) in enumerate(zip(dice, hands, strict=True), start.turn + 1):
            arrivals, cards = ", ".join(map(str, rolls[1:])), wording.cards(start, hand, words)
            yield words("mammoth-puzzle-coming", turn=turn, room=rolls[0], dice=arrivals, cards=cards)

    def _wrong(self, move: str, after: State) -> Verdict:
        refutation, trial = refuted(self._problem, after), self.session.fork()
        # What would come after the last turn is no part of the puzzle.
        if refutation.reason != "time":
            trial.play(move)
        steps = tuple(trial.steps[len(self.session.steps) :])
        return Verdict("wrong", lambda words: self._worded(refutation, words), steps)

    def _worded(self, refutation: Refutation, words: Words) -> str:
        start = self._problem.state
        why = words(
            f"mammoth-puzzle-why-{refutation.reason}",
            doors=refutation.doors,
            needed=start.rules.doors,
            last=self._problem.last_turn,
            turn=refutation.turn,
            room=refutation.room,
            clean=int(self._problem.clean),
        )
        moves = " → ".join(wording.order(start, move, words) for move in refutation.line)
        line = [words("mammoth-puzzle-line", moves=moves)] if moves else []
        return " ".join([why, *line, words("mammoth-puzzle-taken-back")])
