"""A puzzle's identity, theme and grade."""

from typing import NamedTuple


class PuzzleRating(NamedTuple):
    key: str  # equal for two puzzles that are the same up to symmetry
    theme: str
    grade: int
    trivial: bool
