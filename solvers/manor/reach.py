"""Where a pawn can end a move, by what path, and why not elsewhere."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from solvers.core.errors import IllegalMove
from solvers.core.tuples import replaced
from solvers.manor.board import FURNITURE, Board, squares_in
from solvers.manor.pieces import PAWNS

OUT = -1
"""The square of a pawn that is out of the game, and the pawn of an empty portrait frame."""

MAX_STEPS = 12

Path = tuple[int, ...]
"""The squares entered, in order."""


class Floor(NamedTuple):
    """All that a move depends on."""

    board: Board
    squares: tuple[int, ...]  # by pawn
    seated: frozenset[int] = frozenset()
    portrait: int = OUT
    exact_door: bool = False

    @property
    def living(self) -> list[int]:
        return [pawn for pawn, square in enumerate(self.squares) if square != OUT]

    @property
    def occupied(self) -> int:
        return sum(1 << square for square in self.squares if square != OUT)

    def moved(self, pawn: int, square: int) -> "Floor":
        return self._replace(squares=replaced(self.squares, pawn, square), seated=self.seated - {pawn})


def reach(floor: Floor, pawn: int, steps: int) -> Mapping[int, Path]:
    """Each square that the pawn may end on, with one path to it."""
    return {} if floor.squares[pawn] == OUT or must_wait(floor, pawn, steps) else _own_reach(floor, pawn, steps)


def reaches(floor: Floor, pawn: int, steps: int, square: int) -> bool:
    """Whether the square is in the pawn's reach. An ordinary move needs one path found, not one to every end."""
    board, start = floor.board, floor.squares[pawn]
    is_ordinary = start != OUT and not floor.seated
    if is_ordinary and path_to(board, start, square, steps, floor.occupied | board.chairs | 1 << board.door):
        return True
    return square in reach(floor, pawn, steps)


def must_wait(floor: Floor, pawn: int, steps: int) -> bool:
    return pawn not in floor.seated and any(_own_reach(floor, other, steps) for other in floor.seated)


def _own_reach(floor: Floor, pawn: int, steps: int) -> Mapping[int, Path]:
    occupied = floor.occupied
    return _ends(floor, pawn, steps, occupied | floor.board.chairs) or _ends(floor, pawn, steps, occupied)


def _ends(floor: Floor, pawn: int, steps: int, blocked: int) -> Mapping[int, Path]:
    board, start = floor.board, floor.squares[pawn]
    ends = paths(board, start, steps, blocked | 1 << board.door)
    if floor.seated:
        ends = {square: path for square, path in ends.items() if not board.traps >> square & 1}
    if pawn == floor.portrait and board.door_distance.get(start, steps + 1) <= steps:
        for length in [steps] if floor.exact_door else range(1, steps + 1):
            if way_out := path_to(board, start, board.door, length, blocked):
                return {**ends, board.door: way_out}
    return ends


def paths(board: Board, start: int, steps: int, blocked: int) -> Mapping[int, Path]:
    """One path to each square that is exactly `steps` away, entering no square twice and none that is blocked."""
    near = 1 << start
    for _ in range(steps):
        near |= board.spread(near)
    # What is too far away to matter is left out of the cache's key.
    return _paths(board, start, steps, (blocked | 1 << start) & near)


@lru_cache(maxsize=2048)
def _paths(board: Board, start: int, steps: int, blocked: int) -> Mapping[int, Path]:
    layers = _layers(board, start, steps, blocked)
    trace = _tracer(board, layers)
    found = ((end, trace(end)) for end in squares_in(layers[-1]))
    return {end: path for end, path in found if path}


def forget_paths() -> None:
    _paths.cache_clear()


def path_to(board: Board, start: int, end: int, steps: int, blocked: int) -> Path | None:
    """A path of exactly `steps`."""
    if end == start or blocked >> end & 1:
        return None
    return _tracer(board, _layers(board, start, steps, blocked | 1 << start | 1 << end))(end)


def _layers(board: Board, start: int, steps: int, blocked: int) -> list[int]:
    """For each length from 0, where a walk can be that is allowed to cross itself."""
    layers = [1 << start]
    for _ in range(steps):
        layers.append(board.spread(layers[-1]) & ~blocked)
    return layers


def _tracer(board: Board, layers: list[int]) -> Callable[[int], Path | None]:
    """Searches from an end back to the start, so that all ends share the layers and the dead ends found."""
    neighbours = board.neighbours
    dead: list[dict[int, int]] = [{} for _ in layers]  # by length and square: the later squares that cut it off

    def arrive(square: int, length: int, later: int) -> Path | None:
        allowed, failed, cut_by = layers[length - 1], dead[length - 1], 0
        used = later | 1 << square
        for near in neighbours[square]:
            if not allowed >> near & 1:
                continue
            if used >> near & 1:
                cut_by |= 1 << near
                continue
            if length == 1:
                return (square,)
            if (near not in failed or failed[near] & ~used) and (before := arrive(near, length - 1, used)):
                return (*before, square)
            cut_by |= failed[near]
        dead[length][square] = cut_by & later
        return None

    return lambda end: arrive(end, len(layers) - 1, 0)


def why_not(floor: Floor, pawn: int, steps: int, square: int) -> IllegalMove:
    """The rule that keeps a pawn off a square that is not in its reach."""
    board, start = floor.board, floor.squares[pawn]
    facts: dict[str, str | int] = {"pawn": PAWNS[pawn], "steps": steps, "square": board.names[square]}
    if start == OUT:
        return IllegalMove("manor.eliminated", **facts)
    if must_wait(floor, pawn, steps):
        waiting = min(other for other in floor.seated if _own_reach(floor, other, steps))
        return IllegalMove("manor.seated", other=PAWNS[waiting], **facts)
    if board.kinds[square] == FURNITURE:
        return IllegalMove("manor.obstacles", "manor-furniture-there", **facts)
    if square == start:
        return IllegalMove("manor.no-crossing", "manor-own-square", **facts)
    if square in floor.squares:
        return IllegalMove("manor.obstacles", "manor-taken", other=PAWNS[floor.squares.index(square)], **facts)
    if square == board.door and pawn != floor.portrait:
        return IllegalMove("manor.door", **facts)
    if floor.seated and board.traps >> square & 1:
        return IllegalMove("manor.seated", "manor-trap-too-early", other=PAWNS[min(floor.seated)], **facts)
    if square in _ends(floor, pawn, steps, floor.occupied):
        return IllegalMove("manor.chairs", **facts)
    if path := _ends(floor, pawn, steps, board.chairs).get(square) or _ends(floor, pawn, steps, 0).get(square):
        blocker = next(floor.squares.index(entered) for entered in path if entered in floor.squares)
        return IllegalMove("manor.obstacles", "manor-in-the-way", other=PAWNS[blocker], **facts)
    return _wrong_count(board, start, square, steps, facts)


def _wrong_count(board: Board, start: int, end: int, steps: int, facts: dict[str, str | int]) -> IllegalMove:
    lengths, front, seen = list[int](), 1 << start, 0
    for length in range(1, len(board.kinds)):
        front = board.spread(front & ~(1 << board.door))
        if front >> end & 1:
            lengths.append(length)
        if length >= steps and (lengths or not front & ~seen):
            break
        seen |= front
    if not lengths:
        return IllegalMove("manor.obstacles", "manor-cut-off", **facts)
    if lengths[0] > steps:
        return IllegalMove("manor.exact-steps", "manor-too-far", distance=lengths[0], **facts)
    if steps not in lengths:
        return IllegalMove("manor.exact-steps", "manor-parity", distance=lengths[0], odd=lengths[0] % 2, **facts)
    return IllegalMove("manor.no-crossing", **facts)
