"""What a mining run has found so far: a line that names the run, then a line for each puzzle, in any order."""

import json
import os
from contextlib import suppress
from pathlib import Path

from solvers.core.errors import BadInput
from solvers.core.schema import FileModel, WholeNumber, validate
from tutor.core.storage import disk_errors
from tutor.learn.puzzles.pack import Puzzle


class _Entry(FileModel):
    number: WholeNumber
    puzzle: Puzzle


class MiningLog:
    def __init__(self, out: Path, game: str, seed: int) -> None:
        self.path = Path(f"{out}.journal")
        self.found: dict[int, Puzzle] = {}
        heading = json.dumps({"journal": 2, "game": game, "seed": seed}).encode() + b"\n"
        with disk_errors(self.path):
            if self.path.exists() and not self.path.is_file():
                raise BadInput("file-not-plain").at(str(self.path))
            with self.path.open("a+b") as stream:
                stream.seek(0)
                if not heading.startswith(begun := stream.read(len(heading))):
                    raise BadInput("mine-other-journal").at(str(self.path))
                lines = stream.readlines()
                # End a line that an interruption cut short, so that the next one stands by itself.
                stream.write(heading[len(begun) :] + (b"\n" if lines and not lines[-1].endswith(b"\n") else b""))
        for line in lines:
            with suppress(ValueError, RecursionError):  # its puzzle is mined again
                entry = validate(_Entry, json.loads(line))
                self.found[entry.number] = entry.puzzle

    def record(self, number: int, puzzle: Puzzle) -> None:
        with disk_errors(self.path), self.path.open("ab") as stream:
            stream.write(json.dumps({"number": number, "puzzle": puzzle.model_dump()}).encode() + b"\n")
            stream.flush()
            os.fsync(stream.fileno())
        self.found[number] = puzzle

    def discard(self) -> None:
        with disk_errors(self.path):
            self.path.unlink(missing_ok=True)
