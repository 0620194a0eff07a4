"""The floor plan: its squares' neighbours, as bit masks for speed and as a networkx graph.

A square is the number `row * width + column`. A mask is a set of squares: an integer with a bit for each. A hop is a
step from one secret passage to another.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from solvers.core.errors import BadInput
from solvers.core.names import fold, match_name, short_text
from solvers.manor.rules.pieces import PAWN_SPELLINGS, PAWNS

if TYPE_CHECKING:
    import networkx as nx

FURNITURE = "furniture"
SQUARE_KINDS = {
    ".": "floor",
    "#": FURNITURE,
    "c": "chair",
    "P": "passage",
    "D": "door",
    "S": "statue",
    "B": "bookcase",
    "E": "stairs",
    "F": "fireplace",
    "L": "chandelier",
}
UNNAMED = ("",) * len(PAWNS)
_COLUMNS = [*ascii_lowercase, *(first + second for first in "ab" for second in ascii_lowercase)]


def mask_of(squares: Iterable[int]) -> int:
    return sum(1 << square for square in set(squares))


def squares_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def square_name(row: int, column: int) -> str:
    return f"{_COLUMNS[column]}{row + 1}"


@lru_cache(maxsize=16)  # shared between boards, since painting a plan makes a new board at every edit
def _index(width: int, height: int) -> Mapping[str, int]:
    return {square_name(*divmod(square, width)): square for square in range(width * height)}


@dataclass(frozen=True)
class Board:
    """A floor plan with no pawns on it. Each row is a string of the letters in SQUARE_KINDS."""

    rows: tuple[str, ...]
    walls: frozenset[tuple[int, int]] = frozenset()  # the lower square first
    pawn_names: tuple[str, ...] = UNNAMED  # by pawn: the user's own name for it, if any

    def __reduce__(self) -> tuple[object, ...]:
        """A copy or a pickle holds the plan alone, without what has been worked out from it."""
        return shared_board, (self.rows, self.walls, self.pawn_names)

    @cached_property
    def caches(self) -> dict[object, Callable[..., Any]]:
        """Filled by `board_cache`."""
        return {}

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def kinds(self) -> tuple[str, ...]:
        return tuple(SQUARE_KINDS[letter] for row in self.rows for letter in row)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self.index)

    @cached_property
    def index(self) -> Mapping[str, int]:
        return _index(self.width, len(self.rows))

    def square(self, text: str) -> int:
        """The square that a typed name means, furniture included."""
        name = fold(text).replace(" ", "")
        if name not in self.index:
            raise BadInput("manor-no-such-square", square=short_text(text), last=self.names[-1])
        return self.index[name]

    @cached_property
    def standard_names(self) -> Mapping[str, str]:
        """Maps each name that the user gave a pawn, folded, to the pawn's standard name. The longest come first."""
        named = {fold(name): role for role, name in zip(PAWNS, self.pawn_names, strict=True) if name}
        return {name: named[name] for name in sorted(named, key=len, reverse=True)}

    def pawn(self, text: object) -> int:
        """The pawn that a typed name means: a standard one, or one of the user's own."""
        return PAWNS.index(match_name(text, {**PAWN_SPELLINGS, **self.standard_names}, "pawn"))

    def pawn_name(self, pawn: int) -> str:
        return self.pawn_names[pawn] or PAWNS[pawn]

    def of_kind(self, *kinds: str) -> int:
        """The mask of all the squares of these kinds."""
        return mask_of(square for square, kind in enumerate(self.kinds) if kind in kinds)

    @cached_property
    def chairs(self) -> int:
        return self.of_kind("chair")

    @cached_property
    def passages(self) -> int:
        return self.of_kind("passage")

    @cached_property
    def door(self) -> int:
        return self.kinds.index("door")

    @cached_property
    def traps(self) -> int:
        return self.of_kind("statue", "bookcase", "stairs", "fireplace", "chandelier")

    def adjacent(self, a: int, b: int) -> bool:
        (row_a, column_a), (row_b, column_b) = divmod(a, self.width), divmod(b, self.width)
        return abs(row_a - row_b) + abs(column_a - column_b) == 1

    def is_hop(self, a: int, b: int) -> bool:
        """Of two neighbours."""
        return b not in self._beside(a)

    def touching(self, square: int) -> list[int]:
        """The squares above, left, right and below, whatever is on them or between them."""
        near = (square - self.width, square - 1, square + 1, square + self.width)
        return [other for other in dict.fromkeys(near) if 0 <= other < len(self.kinds) and self.adjacent(square, other)]

    def _beside(self, square: int) -> list[int]:
        """Those one step away on foot."""
        near = self.touching(square) if self.kinds[square] != FURNITURE else ()
        return [b for b in near if self.kinds[b] != FURNITURE and (min(square, b), max(square, b)) not in self.walls]

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        """For each square, those one step away; hops last."""
        hops = {square: squares_in(self.passages ^ 1 << square) for square in squares_in(self.passages)}
        return tuple(tuple(dict.fromkeys([*self._beside(a), *hops.get(a, ())])) for a in range(len(self.kinds)))

    @cached_property
    def graph(self) -> "nx.Graph[str]":
        """Squares by name, each with its `kind` and a `pos` to draw it at. An edge that is a hop has `passage`."""
        import networkx as nx  # it is slow to import, and the first board does without it

        graph: nx.Graph[str] = nx.Graph()
        for square, kind in enumerate(self.kinds):
            if kind != FURNITURE:
                graph.add_node(self.names[square], kind=kind, pos=(square % self.width, -(square // self.width)))
        edges = [(self.is_hop(a, b), a, b) for a, near in enumerate(self.neighbours) for b in near if a < b]
        for is_hop, a, b in sorted(edges):
            graph.add_edge(self.names[a], self.names[b], passage=is_hop)
        return graph

    @cached_property
    def _open_sides(self) -> tuple[int, int]:
        """The squares with an edge to the next square, and those with one to the square below."""
        east, south = (
            mask_of(square for square, near in enumerate(self.neighbours) if square + step in near)
            for step in (1, self.width)
        )
        return east, south

    def one_step_from(self, mask: int) -> int:
        """Every square that is one step from a square of the mask."""
        (east, south), width = self._open_sides, self.width
        near = (mask & east) << 1 | mask >> 1 & east | (mask & south) << width | mask >> width & south
        if entered := mask & self.passages:
            near |= self.passages if entered & (entered - 1) else self.passages ^ entered
        return near

    @cached_property
    def door_distance(self) -> Mapping[int, int]:
        """Steps to the door on an empty board, over chairs too. A square that is cut off from it is left out."""
        return self.steps_from(1 << self.door)

    def steps_from(self, mask: int, blocked: int = 0) -> dict[int, int]:
        """For each square that can be reached, the steps from the nearest square of the mask."""
        steps: dict[int, int] = {}
        for distance in count():
            if not mask:
                break
            steps |= dict.fromkeys(squares_in(mask), distance)
            blocked |= mask
            mask = self.one_step_from(mask) & ~blocked
        return steps


_in_use: WeakValueDictionary[tuple[object, ...], Board] = WeakValueDictionary()


def shared_board(rows: tuple[str, ...], walls: frozenset[tuple[int, int]], pawn_names: tuple[str, ...]) -> Board:
    """The board with this plan that is already in use, with its tables, or else a new one."""
    return _in_use.setdefault((rows, walls, pawn_names), Board(rows, walls, pawn_names))
