"""Proving puzzles again, and making them from a teacher's positions."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.core.cpsat import OrToolsUnavailable
from solvers.core.errors import TutorError
from solvers.core.files import error_location
from solvers.core.game import Document
from solvers.core.names import match_name
from tutor.core import loading, registry
from tutor.learn.puzzles.pack import SHIPPED, Puzzle, proved_puzzle, read_pack

PROOF_SECONDS = 120.0
_SECONDS_FOR_A_KIND = 3.0


class PackEntry(NamedTuple):
    """A puzzle, and where it is in its file."""

    place: str
    puzzle: Puzzle
    is_shipped: bool
    version: int  # of its pack


class NewPuzzle(NamedTuple):
    puzzle: Puzzle
    trivial: bool


def pack_entries(paths: Sequence[Path]) -> list[PackEntry]:
    """The puzzles of these packs, repeats included; with no pack, the shipped ones."""
    shipped = sorted(path.resolve() for path in SHIPPED.values())
    packs = {path: read_pack(path) for path in paths or shipped}
    return [
        PackEntry(f"{path} #{n} ({puzzle.id})", puzzle, path.resolve() in shipped, packs[path].version)
        for path in paths or shipped
        for n, puzzle in enumerate(packs[path].puzzles, 1)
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
        found = proved_puzzle(puzzle.game, puzzle.content, Budget(PROOF_SECONDS))
    except OrToolsUnavailable:
        raise  # no fault of the puzzle's
    except TutorError as error:
        return error.at(entry.place)
    is_graded_as_released = entry.version == 1 and puzzle.grade == found.proof.grade
    for key in ("id", "theme") if is_graded_as_released else ("id", "theme", "grade"):
        if (stated := getattr(puzzle, key)) != (proved := getattr(found.puzzle, key)):
            return TutorError("prove-mislabelled", key=key, stated=stated, proved=proved).at(entry.place)
    return TutorError("prove-trivial").at(entry.place) if found.is_trivial and entry.is_shipped else None


def puzzle_from_file(path: Path, kind: str | None) -> NewPuzzle:
    position = loading.position_in(path)
    with error_location(path):
        maker = registry.spec_of(position["game"]).puzzles.get()
        with error_location("--kind"):
            kind = None if kind is None else match_name(kind, list(maker.kinds), "name")
        return puzzle_from_position(position, kind, Budget(PROOF_SECONDS))


def puzzle_from_position(position: Document, kind: str | None, budget: Budget) -> NewPuzzle:
    """Of that kind, or of the first of the game's own kinds that fits. It raises if none does."""
    game = position["game"]
    found = proved_puzzle(game, registry.spec_of(game).puzzles.get().from_position(position, kind, budget), budget)
    return NewPuzzle(found.puzzle, found.is_trivial)


def first_fitting_puzzle(position: Document, budget: Budget) -> NewPuzzle:
    """Each kind gets a few seconds in turn. The last, a good turn, fits any position with a move to make."""
    *kinds, last = registry.spec_of(position["game"]).puzzles.get().kinds
    for kind in kinds:
        with suppress(TutorError):
            if not budget.spent:
                return puzzle_from_position(position, kind, Budget(_SECONDS_FOR_A_KIND))
    return puzzle_from_position(position, last, Budget(_SECONDS_FOR_A_KIND))
