"""A puzzle's solution, with its idea, why each move works, and why the obvious move fails."""

from typing import NamedTuple

from tutor.core.drawing import Picture
from tutor.core.task import PuzzleTask
from tutor.core.translation import Translator
from tutor.learn.puzzles.pack import Puzzle
from tutor.learn.task_spec import spec_for


class NotedMove(NamedTuple):
    move: str
    text: str
    picture: Picture  # the position before it, with the move drawn


class Solution(NamedTuple):
    idea: str
    obvious: NotedMove | None  # the most natural first try that fails
    moves: list[NotedMove]

    @property
    def steps(self) -> list[NotedMove]:
        return [self.obvious, *self.moves] if self.obvious else self.moves


def idea_of(puzzle: Puzzle, translator: Translator) -> str:
    return translator("solution-idea", title=puzzle.theme_title(translator), text=puzzle.theme_text(translator))


def solution_of(puzzle: Puzzle, translator: Translator) -> Solution:
    task = puzzle.task(translator)
    right = task.right_tries()
    obvious, moves = None, []
    if wrong := next((move for move in task.tries() if move not in right), None):
        cause = task.attempt(wrong).cause
        assert cause, "a wrong move has no refutation"
        obvious = _noted(task, wrong, "solution-obvious", cause(translator), translator)
    while not task.done:
        move = task.solution()[0]
        moves.append(_noted(task, move, "solution-move", task.note(move, translator), translator))
        task.attempt(move)
    return Solution(idea_of(puzzle, translator), obvious, moves)


def _noted(task: PuzzleTask, move: str, code: str, why: str, translator: Translator) -> NotedMove:
    spec, view = spec_for(task), task.session.view
    text = translator(code, move=spec.wording.instruction(view, move, translator), why=why).strip()
    return NotedMove(move, text, spec.renderer.picture_with_move(view, move, translator))
