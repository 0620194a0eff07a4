"""A puzzle being played. The search judges each move, so every way to the goal counts."""

from collections.abc import Collection, Iterator

from solvers.core.errors import TutorError
from solvers.mammoth.puzzles.refutation import Refutation, refute
from solvers.mammoth.puzzles.search import WinSearch
from solvers.mammoth.rules import notation, referee
from solvers.mammoth.rules.game import GAME
from solvers.mammoth.rules.state import State
from tutor.core import new_game
from tutor.core.results import Explanation
from tutor.core.session import Session, Step
from tutor.core.task import Feedback, PuzzleTask, refuted
from tutor.core.translation import Translator, message
from tutor.games.mammoth import wording
from tutor.games.mammoth.puzzles.notes import purpose_of
from tutor.games.mammoth.puzzles.renderer import PuzzleRenderer
from tutor.games.mammoth.puzzles.tries import by_appeal

_SEED = 0  # never used: the position states every die and card


class MammothPuzzleTask(PuzzleTask):
    def __init__(self, search: WinSearch, translator: Translator) -> None:
        self._search, self._puzzle = search, search.puzzle
        setup = new_game.from_position(GAME, self._puzzle.to_position(), None, _SEED)
        self.session, self.renderer = Session(GAME, {}, setup, translator), PuzzleRenderer(self._puzzle)

    def text(self, translator: Translator) -> str:
        return "\n".join([self._goal(translator), *self._coming_turns("mammoth-puzzle-coming", 0, translator)])

    def explain(self, translator: Translator) -> Explanation:
        """The board shows the coming dice and cards. The details say them in words, until their turn has begun."""
        coming = list(self._coming_turns("mammoth-puzzle-next", self.session.state.turn, translator))
        details = [*coming, translator("mammoth-puzzle-herd")] if coming else []
        return Explanation(self._goal(translator), "\n".join(details))

    def attempt(self, move: str) -> Feedback:
        if self.done:
            raise TutorError("exercise-over")
        before = self.session.state
        after = referee.apply(before, notation.parse(before.rules, move))
        if not self._search.can_succeed(after):
            return self._wrong(move, after)
        self.done = after.won
        self.session.play(move)
        if self.done:
            return Feedback("done", message("mammoth-puzzle-done", no_escapes=int(self._puzzle.no_escapes)))
        return Feedback("continue", message("mammoth-puzzle-on"))

    def solution(self) -> list[str]:
        return [str(move) for move in self._search.summary(self.session.state).line]

    def tries(self) -> list[str]:
        """Research changes nothing here, so it is no try."""
        state = self.session.state
        return [str(move) for move in by_appeal(state, referee.legal_moves(state)) if not move.card]

    def right_tries(self) -> Collection[str]:
        return [move for move in self.tries() if self._search.can_succeed(GAME.apply(self.session.state, move))]

    def note(self, move: str, translator: Translator) -> str:
        state = self.session.state
        return purpose_of(self._puzzle, state, self._search.summary(state).line, translator)

    def _goal(self, translator: Translator) -> str:
        puzzle = self._puzzle
        return translator(
            "mammoth-puzzle-goal", turns=puzzle.turns, last=puzzle.last_turn, no_escapes=int(puzzle.no_escapes)
        )

    def _coming_turns(self, code: str, after_turn: int, translator: Translator) -> Iterator[str]:
        start, dice, hands, _ = self._puzzle
        for turn, (rolls, hand) in enumerate(zip(dice, hands, strict=True), start.turn + 1):
            if turn > after_turn:
                arrivals, cards = ", ".join(map(str, rolls[1:])), wording.cards(start, hand, translator)
                yield translator(code, turn=turn, room=rolls[0], dice=arrivals, cards=cards)

    def _wrong(self, move: str, after: State) -> Feedback:
        refutation = refute(self._puzzle, after)
        return refuted(lambda translator: self._explain(refutation, translator), self._steps(move, refutation))

    def _steps(self, move: str, refutation: Refutation) -> tuple[Step[State], ...]:
        """The wrong move and the best play after it. If an escape is what fails, they stop at it."""
        if refutation.reason == "time":  # what would come after the last turn is no part of the puzzle
            return ()
        trial = self.session.fork()
        for each in (move, *map(str, refutation.line)):
            trial.play(each)
        steps = trial.steps[len(self.session.steps) :]
        if refutation.reason == "leak" or (refutation.reason == "escape" and self._puzzle.no_escapes):
            steps = steps[: next(n for n, step in enumerate(steps, 1) if step.after.escaped > step.before.escaped)]
        return tuple(steps)

    def _explain(self, refutation: Refutation, translator: Translator) -> str:
        start = self._puzzle.state
        return translator(
            f"mammoth-puzzle-why-{refutation.reason}",
            doors=refutation.doors,
            needed=start.rules.doors,
            last=self._puzzle.last_turn,
            turn=refutation.turn,
            room=refutation.room,
            no_escapes=int(self._puzzle.no_escapes),
        )
