"""A class's results: each file's moves are played again, and the marks are laid out as a table."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.core.errors import BadInput
from solvers.core.files import error_location, read_document
from solvers.core.game import Document
from solvers.core.names import printable, short_text, tidy_name
from solvers.core.schema import key_path, validate
from tutor.core import formats
from tutor.core.spreadsheet import as_text, csv_text
from tutor.core.translation import Translator
from tutor.learn.classroom.results_file import PuzzleAnswer, ResultsFile
from tutor.learn.puzzles.pack import Pack, Puzzle

MARK_SECONDS = 20  # for one pupil's moves in one puzzle


class Mark(NamedTuple):
    solved: bool = False
    wrong: int = 0


class PupilMarks(NamedTuple):
    pupil: str
    file: str
    marks: list[Mark]

    @property
    def solved(self) -> int:
        return sum(mark.solved for mark in self.marks)


def mark_file(pack: Pack, path: Path, translator: Translator) -> PupilMarks:
    return mark(pack, read_document(path), str(path), translator)


def mark(pack: Pack, document: Document, file_name: str, translator: Translator) -> PupilMarks:
    puzzles = {puzzle.id: puzzle for puzzle in pack.puzzles}
    marks: dict[str, Mark] = {}
    with error_location(file_name):
        formats.expect(document, "results")
        file = validate(ResultsFile, document)
        for answer in file.answers:
            if answer.puzzle not in puzzles:
                raise BadInput("results-other-pack", puzzle=short_text(answer.puzzle))
            if answer.puzzle in marks:
                raise BadInput("key-twice", name=short_text(answer.puzzle))
            with error_location(short_text(answer.puzzle)):
                marks[answer.puzzle] = _replayed(puzzles[answer.puzzle], answer, translator)
    row = [marks.get(puzzle.id, Mark()) for puzzle in pack.puzzles]
    return PupilMarks(_printable(file.pupil), _printable(file_name), row)


def _replayed(puzzle: Puzzle, answer: PuzzleAnswer, translator: Translator) -> Mark:
    """Wrong moves add up over the tries, until the first that solves the puzzle."""
    wrong, budget = 0, Budget(MARK_SECONDS)
    for n, moves in enumerate(answer.tries):
        if not moves:
            continue
        task = puzzle.task(translator)
        for m, move in enumerate(moves):
            if budget.spent:
                raise BadInput("results-too-slow", limit=MARK_SECONDS)
            with error_location(key_path("tries", n, m)):
                feedback = task.attempt(move)
            if feedback.kind == "done":
                return Mark(True, wrong)
            wrong += feedback.kind == "wrong"
    return Mark(False, wrong)


def table(rows: Sequence[PupilMarks], translator: Translator) -> str:
    """For a terminal: short marks, and their key."""
    numbers = [str(n) for n in range(1, len(rows[0].marks) + 1)]
    lines = [[translator("results-pupil"), translator("results-solved"), *numbers, translator("results-file")]]
    lines += [[row.pupil, str(row.solved), *map(_sign, row.marks), row.file] for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    laid_out = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
    return "\n".join([*laid_out, "", translator("results-key")])


def spreadsheet(pack: Pack, rows: Sequence[PupilMarks], translator: Translator) -> str:
    puzzles = [as_text(_printable(f"{puzzle.id} #{n}")) for n, puzzle in enumerate(pack.puzzles, 1)]
    heading = [translator("results-pupil"), translator("results-solved"), *puzzles, translator("results-file")]
    lines = (
        [as_text(row.pupil), row.solved, *(_worded(mark, translator) for mark in row.marks), as_text(row.file)]
        for row in rows
    )
    return csv_text([heading, *lines], translator)


def _sign(mark: Mark) -> str:
    return "ok" + (f"+{mark.wrong}" if mark.wrong else "") if mark.solved else "-"


def _worded(mark: Mark, translator: Translator) -> str:
    return translator("results-solved-after", wrong=mark.wrong) if mark.solved else translator("results-not-solved")


def _printable(text: str) -> str:
    return printable(tidy_name(text))
