"""What a mining run has found so far, with the puzzles in any order."""

from contextlib import suppress
from pathlib import Path

from solvers.core.schema import FileModel, WholeNumber, validate
from tutor.core.journal import Journal
from tutor.learn.puzzles.pack import Puzzle


class _Entry(FileModel):
    number: WholeNumber
    puzzle: Puzzle


class MiningLog(Journal):
    def __init__(self, out: Path, game: str, seed: int) -> None:
        super().__init__(Path(f"{out}.journal"), {"journal": 2, "game": game, "seed": seed}, "mine-other-journal")
        self.found: dict[int, Puzzle] = {}
        for line in self.entries:
            with suppress(ValueError, RecursionError):  # its puzzle is mined again
                entry = validate(_Entry, line)
                self.found[entry.number] = entry.puzzle

    def record(self, number: int, puzzle: Puzzle) -> None:
        self.append({"number": number, "puzzle": puzzle.model_dump()})
        self.found[number] = puzzle
