"""Proving puzzles again, and making them from a teacher's positions."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.core.cpsat import OrToolsUnavailable
from solvers.core.errors import TutorError
from solvers.core.files import error_location
from solvers.core.names import match_name
from tutor.core import loading, registry
from tutor.learn.puzzles.pack import SHIPPED, Puzzle, labelled_puzzle, read_pack

PROOF_SECONDS = 120.0


class PackEntry(NamedTuple):
    """A puzzle, and where it is in its file."""

    place: str
    puzzle: Puzzle
    is_shipped: bool


class NewPuzzle(NamedTuple):
    puzzle: Puzzle
    trivial: bool


def pack_entries(paths: Sequence[Path]) -> list[PackEntry]:
    """The puzzles of these packs, repeats included; with no pack, the shipped ones."""
    shipped = sorted(path.resolve() for path in SHIPPED.values())
    return [
        PackEntry(f"{path} #{n} ({puzzle.id})", puzzle, path.resolve() in shipped)
        for path in paths or shipped
        for n, puzzle in enumerate(read_pack(path).puzzles, 1)
    ]


def sample(entries: Sequence[PackEntry], size: int, seed: int) -> list[PackEntry]:
    return [entries[n] for n in sorted(random.Random(seed).sample(range(len(entries)), min(size, len(entries))))]


def repeats(entries: Sequence[PackEntry]) -> Iterator[TutorError]:
    """Ids are enough: one that is not the solver's own fails its proof."""
    first: dict[str, PackEntry] = {}
    for entry in entries:
        if (earlier := first.setdefault(entry.puzzle.id, entry)) is not entry:
            yield TutorError("prove-repeated", other=earlier.place).at(entry.place)


def find_fault(entry: PackEntry) -> TutorError | None:
    puzzle = entry.puzzle
    try:
        proof = registry.spec_of(puzzle.game).puzzles.get().prove(puzzle.content, Budget(PROOF_SECONDS))
    except OrToolsUnavailable:
        raise  # no fault of the puzzle's
    except TutorError as error:
        return error.at(entry.place)
    now = labelled_puzzle(puzzle.game, puzzle.content, proof)
    for key in ("id", "theme", "grade"):
        if (stated := getattr(puzzle, key)) != (proved := getattr(now, key)):
            return TutorError("prove-mislabelled", key=key, stated=stated, proved=proved).at(entry.place)
    return TutorError("prove-trivial").at(entry.place) if proof.trivial and entry.is_shipped else None


def puzzle_from_file(path: Path, kind: str | None) -> NewPuzzle:
    position = loading.position_in(path)
    with error_location(path):
        game = position["game"]
        maker = registry.spec_of(game).puzzles.get()
        with error_location("--kind"):
            kind = None if kind is None else match_name(kind, list(maker.kinds), "name")
        content = maker.from_position(position, kind, Budget(PROOF_SECONDS))
        proof = maker.prove(content, Budget(PROOF_SECONDS))
        return NewPuzzle(labelled_puzzle(game, content, proof), proof.trivial)
