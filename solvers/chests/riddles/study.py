"""What the search makes of a riddle."""

from typing import NamedTuple


class Study(NamedTuple):
    key: str  # equal for two riddles that are the same up to symmetry
    theme: str
    grade: int
    trivial: bool
