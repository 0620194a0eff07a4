"""The three colours of dice, and every result that a throw of them can give."""

import re
import tomllib
from collections import Counter
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

COLOURS = ("white", "yellow", "red")
SWORD, AXE, MACE = SYMBOLS = ("S", "A", "M")


class Face(NamedTuple):
    number: int
    symbol: str

    def __str__(self) -> str:
        return f"{self.number}{self.symbol}"


class Throw(NamedTuple):
    """A number of dice of one colour."""

    colour: str
    count: int  # type: ignore[assignment]  # hides tuple.count, which a throw has no use for


def parse_face(text: str) -> Face | None:
    """Read "4A" or "4a". Whether a given die has that face is for `die` to say."""
    match = re.fullmatch(r"([1-6])([SAMsam])", text.strip())
    return Face(int(match[1]), match[2].upper()) if match else None


def faces_of(colour: str) -> tuple[Face, ...]:
    """The six faces of a die, repeats included."""
    return _dice()[colour]


@cache
def throw_outcomes(throw: Throw) -> list[tuple[tuple[Face, ...], int]]:
    """Each sorted result, with the number of ways to roll it. The list is shared: do not change it.

    Seeded games draw from it by position, so its order, which is ascending, must stay.
    """
    sides = Counter(faces_of(throw.colour))
    return [(faces, _ways(faces, sides)) for faces in combinations_with_replacement(sorted(sides), throw.count)]


def mace_outcomes(dice: int) -> list[tuple[int, int]]:
    """Each number of maces on that many white dice, ascending, with the number of ways to roll it."""
    ways: Counter[int] = Counter()
    for faces, weight in throw_outcomes(Throw("white", dice)):
        ways[sum(face.symbol == MACE for face in faces)] += weight
    return sorted(ways.items())


def _ways(faces: tuple[Face, ...], sides: Mapping[Face, int]) -> int:
    orders = factorial(len(faces)) // prod(map(factorial, Counter(faces).values()))
    return orders * prod(sides[face] for face in faces)


@cache
def _dice() -> dict[str, tuple[Face, ...]]:
    listed = tomllib.loads((files("solvers.chests") / "data" / "dice.toml").read_text(encoding="utf-8"))
    return {colour: tuple(Face(int(text[0]), text[1]) for text in listed[colour]) for colour in COLOURS}
