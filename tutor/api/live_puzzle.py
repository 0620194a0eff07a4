"""The object that `tutor.puzzle` returns. Its names without an underscore are public."""

from copy import deepcopy
from typing import TYPE_CHECKING, Any, NamedTuple

from solvers.core.errors import BadInput
from solvers.core.names import short_text
from tutor.api.live_practice import LivePractice
from tutor.core.keywords import checks_keywords
from tutor.core.spec import position_of
from tutor.core.task import PuzzleTask
from tutor.core.translation import Translator, translated_errors
from tutor.learn.puzzles.pack import Puzzle
from tutor.learn.puzzles.solution import idea_of, solution_of
from tutor.learn.task_spec import spec_for

if TYPE_CHECKING:
    from tutor.ui.app import App


class Answer(NamedTuple):
    """What a puzzle says about a move."""

    right: bool
    text: str

    def __repr__(self) -> str:
        return self.text


class SolutionStep(NamedTuple):
    """A move of the solution, and why it works."""

    move: str
    text: str

    def __repr__(self) -> str:
        return self.text


class LivePuzzle(LivePractice):
    """A puzzle, with its `id`, `title`, `game`, `theme` and `grade`. In a notebook it shows as a board with its goal.

    Moves that are played from Python show on that board, and do not count for the rating.
    """

    def __init__(self, puzzle: Puzzle, translator: Translator) -> None:
        self.game, self.theme, self.grade = puzzle.game, puzzle.theme, puzzle.grade
        self._puzzle, self._task = puzzle, puzzle.task(translator)
        self._start, self._is_shown = self._task.session.view, False
        super().__init__(puzzle.id, puzzle.title(translator), "", translator, self._open_on_screen)

    @property
    def solved(self) -> bool:
        """Whether the goal has been reached."""
        return self._task.done

    @checks_keywords
    def position(self) -> dict[str, Any]:
        """Return the position now, which `tutor.load` opens. At the start it holds the dice that the puzzle states."""
        session = self._task.session
        if session.view == self._start:
            return {**deepcopy(self._puzzle.content.position), "game": self.game}
        return dict(position_of(session))

    @checks_keywords
    def legal_moves(self) -> list[str]:
        """Return the moves that the puzzle allows now. On the chests' table they are a sample, with a right one."""
        return [] if self.solved else sorted(self._task.tries())

    @checks_keywords
    def play(self, move: str) -> Answer:
        """Try a move, and return whether it is `.right`, with a `.text` that says why. A wrong move is taken back.

        Raises `IllegalMove` for a move that the rules refuse, and `TutorError` once the puzzle is solved.
        """
        translator = self._translator
        with translated_errors(translator):
            if not isinstance(move, str):
                raise BadInput("move-not-text", value=short_text(move))
            feedback = self._task.attempt(move)
        idea = f"\n{idea_of(self._puzzle, translator)}" if feedback.kind == "done" else ""
        return Answer(feedback.kind != "wrong", feedback.text(translator) + idea)

    @checks_keywords
    def solution(self) -> list[SolutionStep]:
        """Return the solver's moves from the start, each with its `.move` and a `.text`. Nothing is played."""
        return [SolutionStep(each.move, each.text) for each in solution_of(self._puzzle, self._translator).moves]

    def __repr__(self) -> str:
        task, translator = self._task, self._translator
        position = spec_for(task).wording.describe(task.session.view, translator)
        return f"{self.title}\n{task.text(translator)}\n{position}"

    def _open_on_screen(self, app: "App") -> None:
        self._is_shown = False
        app.open_puzzle(self._puzzle, self._task_for_screen)

    def _task_for_screen(self, translator: Translator) -> PuzzleTask:
        """The screen opens the puzzle as it stands. If it begins the puzzle again, so does this object."""
        if self._is_shown:
            self._task = self._puzzle.task(translator)
        self._is_shown = True
        return self._task
