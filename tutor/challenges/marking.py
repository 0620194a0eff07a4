"""A class's results: each file's moves are played again, and the marks are laid out as a table."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from solvers.budget import Budget
from solvers.errors import BadInput
from solvers.files import located, read_document
from solvers.names import printable, shown, tidy
from solvers.schema import checked, place
from tutor import formats
from tutor.challenges.pack import Pack, Puzzle
from tutor.challenges.results import Answer, ResultsFile
from tutor.locale import Words

MARK_SECONDS = 20  # for one pupil's moves in one puzzle


class Mark(NamedTuple):
    solved: bool = False
    wrong: int = 0


class Row(NamedTuple):
    pupil: str
    file: str
    marks: list[Mark]

    @property
    def solved(self) -> int:
        return sum(mark.solved for mark in self.marks)


def marked(pack: Pack, path: Path, words: Words) -> Row:
    document = read_document(path)
    puzzles = {puzzle.id: puzzle for puzzle in pack.puzzles}
    marks: dict[str, Mark] = {}
    with located(path):
        formats.expect(document, "results")
        file = checked(ResultsFile, document)
        for answer in file.answers:
            if answer.puzzle not in puzzles:
                raise BadInput("results-other-pack", puzzle=shown(answer.puzzle))
            if answer.puzzle in marks:
                raise BadInput("key-twice", name=shown(answer.puzzle))
            with located(shown(answer.puzzle)):
                marks[answer.puzzle] = _replayed(puzzles[answer.puzzle], answer, words)
    row = [marks.get(puzzle.id, Mark()) for puzzle in pack.puzzles]
    return Row(_printable(file.pupil), _printable(str(path)), row)


def _replayed(puzzle: Puzzle, answer: Answer, words: Words) -> Mark:
    """Wrong moves add up over the tries, until the first that solves the puzzle."""
    wrong, budget = 0, Budget(MARK_SECONDS)
    for n, moves in enumerate(answer.tries):
        if not moves:
            continue
        task = puzzle.task(words)
        for m, move in enumerate(moves):
            if budget.spent:
                raise BadInput("results-too-slow", limit=MARK_SECONDS)
            with located(place("tries", n, m)):
                verdict = task.attempt(move)
            if verdict.kind == "done":
                return Mark(True, wrong)
            wrong += verdict.kind == "wrong"
    return Mark(False, wrong)


def table(rows: Sequence[Row], words: Words) -> str:
    """For a terminal: short marks, and their key."""
    numbers = [str(n) for n in range(1, len(rows[0].marks) + 1)]
    lines = [[words("results-pupil"), words("results-solved"), *numbers, words("results-file")]]
    lines += [[row.pupil, str(row.solved), *map(_sign, row.marks), row.file] for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    laid_out = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
    return "\n".join([*laid_out, "", words("results-key")])


def spreadsheet(pack: Pack, rows: Sequence[Row], words: Words) -> str:
    """CSV with the byte order mark that Excel needs, and in French the semicolons that it expects."""
    stream = io.StringIO()
    writer = csv.writer(stream, delimiter=";" if words.lang == "fr" else ",", lineterminator="\n")
    puzzles = [_as_text(_printable(f"{puzzle.id} #{n}")) for n, puzzle in enumerate(pack.puzzles, 1)]
    writer.writerow([words("results-pupil"), words("results-solved"), *puzzles, words("results-file")])
    for row in rows:
        marks = [_worded(mark, words) for mark in row.marks]
        writer.writerow([_as_text(row.pupil), row.solved, *marks, _as_text(row.file)])
    return "\ufeff" + stream.getvalue()


def _sign(mark: Mark) -> str:
    return "ok" + (f"+{mark.wrong}" if mark.wrong else "") if mark.solved else "-"


def _worded(mark: Mark, words: Words) -> str:
    return words("results-solved-after", wrong=mark.wrong) if mark.solved else words("results-not-solved")


def _printable(text: str) -> str:
    return printable(tidy(text))


def _as_text(cell: str) -> str:
    """An apostrophe keeps a cell from being a formula or a number, even if it is split at the wrong separator."""
    cell = re.sub(r'([,;])(?=[ "]*[=+\-@])', r"\1'", cell)
    return cell if not cell or cell[0].isalpha() else f"'{cell}"
