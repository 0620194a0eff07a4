"""A pupil's work on a pack, and its file. The file holds moves and no marks: whoever reads it plays them again."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from pydantic import Field

from solvers.core.schema import FileModel, Version, Word, validate
from tutor.core.results import Explanation
from tutor.core.task import Feedback, Task
from tutor.core.translation import Translator, translated_errors
from tutor.learn.puzzles.pack import MAX_PUZZLES, Pack, Puzzle

MAX_NAME = 100
MAX_TRIES = 500
MAX_MOVES = 500

_Try = Annotated[list[Annotated[str, Field(max_length=500)]], Field(max_length=MAX_MOVES)]


class PuzzleAnswer(FileModel):
    puzzle: Word
    tries: list[_Try] = Field(max_length=MAX_TRIES)  # each from the puzzle's start, wrong moves included


class ResultsFile(FileModel):
    version: Version
    pupil: Annotated[str, Field(max_length=MAX_NAME)]
    answers: list[PuzzleAnswer] = Field(max_length=MAX_PUZZLES)


@dataclass
class _Work:
    tries: list[list[str]] = field(default_factory=list)
    solved: bool = False


class _RecordedTask(Task):
    """One try at a puzzle. A move that the rules refuse changes nothing, and is not noted."""

    def __init__(self, puzzle: Puzzle, work: _Work, translator: Translator) -> None:
        self._task, self._work = puzzle.task(translator), work
        self._moves: list[str] = []
        self.renderer, self.wording, self.session = self._task.renderer, self._task.wording, self._task.session

    def text(self, translator: Translator) -> str:
        return self._task.text(translator)

    def explain(self, translator: Translator) -> Explanation:
        return self._task.explain(translator)

    def attempt(self, move: str) -> Feedback:
        feedback = self._task.attempt(move)
        self.done = self._task.done
        if not self._work.solved:
            if not self._moves:
                self._work.tries.append(self._moves)
            self._moves.append(move)
            self._work.solved = feedback.kind == "done"
        return feedback

    def solution(self) -> list[str]:
        return self._task.solution()


class AttemptRecorder:
    """`tasks` are the pack's puzzles. They note every move until their puzzle is first solved."""

    def __init__(self, pack: Pack, translator: Translator) -> None:
        pack.check()
        self._translator = translator
        self._work = {puzzle.id: _Work() for puzzle in pack.puzzles}
        self.tasks: list[Callable[[Translator], Task]] = [
            partial(_RecordedTask, puzzle, self._work[puzzle.id]) for puzzle in pack.puzzles
        ]

    def text(self, pupil: str) -> str:
        """The file to hand in. It raises rather than give one that could not be read back."""
        answers = [{"puzzle": name, "tries": work.tries} for name, work in self._work.items()]
        with translated_errors(self._translator):
            file = validate(ResultsFile, {"version": 1, "pupil": " ".join(pupil.split()), "answers": answers})
        return json.dumps(file.model_dump(), indent=1) + "\n"
