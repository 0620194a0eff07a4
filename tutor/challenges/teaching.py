"""Proving puzzles again, and making them from a teacher's positions."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from solvers.budget import Budget
from solvers.errors import BadInput, TutorError
from solvers.files import located, read_document
from solvers.names import known
from tutor import formats, games, origins
from tutor.challenges.pack import SHIPPED, Puzzle, labelled, read_pack

PROOF_SECONDS = 120.0


class Listed(NamedTuple):
    """A puzzle, and where it stands."""

    place: str
    puzzle: Puzzle
    is_shipped: bool


class Posed(NamedTuple):
    puzzle: Puzzle
    trivial: bool


def listed(paths: Sequence[Path]) -> list[Listed]:
    """The puzzles of these packs, repeats included; with no pack, the shipped ones."""
    paths = paths or sorted(SHIPPED.glob("*.json"))
    if not paths:
        raise BadInput("file-missing").at(str(SHIPPED / "*.json"))
    return [
        Listed(f"{path} #{n} ({puzzle.id})", puzzle, path.resolve().parent == SHIPPED.resolve())
        for path in paths
        for n, puzzle in enumerate(read_pack(path).puzzles, 1)
    ]


def sampled(entries: Sequence[Listed], size: int, seed: int) -> list[Listed]:
    return [entries[n] for n in sorted(random.Random(seed).sample(range(len(entries)), min(size, len(entries))))]


def repeats(entries: Sequence[Listed]) -> Iterator[TutorError]:
    """Ids are enough: one that is not the solver's own fails its proof."""
    first: dict[str, Listed] = {}
    for entry in entries:
        if (earlier := first.setdefault(entry.puzzle.id, entry)) is not entry:
            yield TutorError("prove-repeated", other=earlier.place).at(entry.place)


def flaw(entry: Listed) -> TutorError | None:
    puzzle = entry.puzzle
    try:
        proof = games.puzzler_of(puzzle.game).prove(puzzle.riddle, Budget(PROOF_SECONDS))
    except TutorError as error:
        return error.at(entry.place)
    now = labelled(puzzle.game, puzzle.riddle, proof)
    for key in ("id", "theme", "grade"):
        if (stated := getattr(puzzle, key)) != (proved := getattr(now, key)):
            return TutorError("prove-mislabelled", key=key, stated=stated, proved=proved).at(entry.place)
    return TutorError("prove-trivial").at(entry.place) if proof.trivial and entry.is_shipped else None


def posed(path: Path, kind: str | None) -> Posed:
    position = read_document(path)
    with located(path):
        formats.expect(position, "position")
        game = games.game_named(origins.game_in(position))
        puzzler = games.puzzler_of(game)
        with located("--kind"):
            kind = None if kind is None else known(kind, list(puzzler.kinds), "name")
        riddle = puzzler.pose(position, kind, Budget(PROOF_SECONDS))
        proof = puzzler.prove(riddle, Budget(PROOF_SECONDS))
        return Posed(labelled(game, riddle, proof), proof.trivial)
