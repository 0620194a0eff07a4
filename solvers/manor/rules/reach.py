"""The movement rules: where a pawn can end a move, by what path, and why it cannot end elsewhere."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import NamedTuple

from solvers.core.errors import IllegalMove
from solvers.core.tuples import replaced
from solvers.manor.rules.board import FURNITURE, Board, squares_in
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.pieces import PAWNS

OUT = -1
"""The square of a pawn that is out of the game, and the pawn of an empty portrait frame."""

MAX_STEPS = 12

SquarePath = tuple[int, ...]
"""The squares entered, in order."""


class Placement(NamedTuple):
    """Where the pawns stand on the board, and all else that decides where one may move."""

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

    def moved(self, pawn: int, square: int) -> "Placement":
        return self._replace(squares=replaced(self.squares, pawn, square), seated=self.seated - {pawn})


def reach(placement: Placement, pawn: int, steps: int) -> Mapping[int, SquarePath]:
    """Each square that the pawn may end on, with one path to it."""
    return (
        {}
        if placement.squares[pawn] == OUT or must_wait(placement, pawn, steps)
        else _reach_without_waiting(placement, pawn, steps)
    )


def reaches(placement: Placement, pawn: int, steps: int, square: int) -> bool:
    """Whether the square is in the pawn's reach. An ordinary move needs one path found, not one to every end."""
    board, start = placement.board, placement.squares[pawn]
    is_ordinary = start != OUT and not placement.seated
    if is_ordinary and path_to(board, start, square, steps, placement.occupied | board.chairs | 1 << board.door):
        return True
    return square in reach(placement, pawn, steps)


def must_wait(placement: Placement, pawn: int, steps: int) -> bool:
    """Whether a pawn that is still on its starting chair can use these steps, and so has to move first."""
    return pawn not in placement.seated and any(
        _reach_without_waiting(placement, other, steps) for other in placement.seated
    )


def may_cross_chairs(placement: Placement, pawn: int, steps: int) -> bool:
    return not _ends(placement, pawn, steps, placement.occupied | placement.board.chairs)


def _reach_without_waiting(placement: Placement, pawn: int, steps: int) -> Mapping[int, SquarePath]:
    """A pawn may cross chairs only if it has no move that avoids them."""
    occupied = placement.occupied
    return _ends(placement, pawn, steps, occupied | placement.board.chairs) or _ends(placement, pawn, steps, occupied)


def _ends(placement: Placement, pawn: int, steps: int, blocked: int) -> Mapping[int, SquarePath]:
    board, start = placement.board, placement.squares[pawn]
    ends = paths(board, start, steps, blocked | 1 << board.door)
    if placement.seated:
        ends = {square: path for square, path in ends.items() if not board.traps >> square & 1}
    if pawn == placement.portrait and board.door_distance.get(start, steps + 1) <= steps:
        for length in [steps] if placement.exact_door else range(1, steps + 1):
            if door_path := path_to(board, start, board.door, length, blocked):
                return {**ends, board.door: door_path}
    return ends


def paths(board: Board, start: int, steps: int, blocked: int) -> Mapping[int, SquarePath]:
    """One path to each square that is exactly `steps` away, entering no square twice and none that is blocked."""
    near = 1 << start
    for _ in range(steps):
        near |= board.one_step_from(near)
    # What is too far away to matter is left out of the cache's key.
    return _paths(board, start, steps, (blocked | 1 << start) & near)


@board_cache(2048)
def _paths(board: Board, start: int, steps: int, blocked: int) -> Mapping[int, SquarePath]:
    layers = _layers(board, start, steps, blocked)
    trace = _path_finder(board, layers)
    found = ((end, trace(end)) for end in squares_in(layers[-1]))
    return {end: path for end, path in found if path}


def path_to(board: Board, start: int, end: int, steps: int, blocked: int) -> SquarePath | None:
    """A path of exactly `steps`."""
    if end == start or blocked >> end & 1:
        return None
    return _path_finder(board, _layers(board, start, steps, blocked | 1 << start | 1 << end))(end)


def _layers(board: Board, start: int, steps: int, blocked: int) -> list[int]:
    """For each length from 0, the mask of squares where a walk can end if it is allowed to cross itself."""
    layers = [1 << start]
    for _ in range(steps):
        layers.append(board.one_step_from(layers[-1]) & ~blocked)
    return layers


def _path_finder(board: Board, layers: list[int]) -> Callable[[int], SquarePath | None]:
    """A function that finds a path to a given end. It searches backwards, so all ends share the dead ends found."""
    neighbours = board.neighbours
    dead: list[dict[int, int]] = [{} for _ in layers]  # by length and square: the later squares that block it

    def arrive(square: int, length: int, later: int) -> SquarePath | None:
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


def why_unreachable(placement: Placement, pawn: int, steps: int, square: int) -> IllegalMove:
    """The refusal, with its rule, for a move to a square that is not in the pawn's reach."""
    board, start = placement.board, placement.squares[pawn]
    facts: dict[str, str | int] = {"pawn": PAWNS[pawn], "steps": steps, "square": board.names[square]}
    if start == OUT:
        return IllegalMove("manor.eliminated", **facts)
    if must_wait(placement, pawn, steps):
        waiting = min(other for other in placement.seated if _reach_without_waiting(placement, other, steps))
        return IllegalMove("manor.seated", other=PAWNS[waiting], **facts)
    if board.kinds[square] == FURNITURE:
        return IllegalMove("manor.obstacles", "manor-furniture-there", **facts)
    if square == start:
        return IllegalMove("manor.no-crossing", "manor-own-square", **facts)
    if square in placement.squares:
        return IllegalMove("manor.obstacles", "manor-taken", other=PAWNS[placement.squares.index(square)], **facts)
    if square == board.door and pawn != placement.portrait:
        return IllegalMove("manor.door", **facts)
    if placement.seated and board.traps >> square & 1:
        return IllegalMove("manor.seated", "manor-trap-too-early", other=PAWNS[min(placement.seated)], **facts)
    barred = 0 if may_cross_chairs(placement, pawn, steps) else board.chairs
    if barred and square in _ends(placement, pawn, steps, placement.occupied):
        return IllegalMove("manor.chairs", **facts)
    if path := _ends(placement, pawn, steps, barred).get(square):
        blocker = next(placement.squares.index(entered) for entered in path if entered in placement.squares)
        return IllegalMove("manor.obstacles", "manor-in-the-way", other=PAWNS[blocker], **facts)
    if square in _ends(placement, pawn, steps, 0):
        return IllegalMove("manor.chairs", **facts)
    return _wrong_step_count(board, start, square, steps, barred, facts)


def _wrong_step_count(
    board: Board, start: int, end: int, steps: int, barred: int, facts: dict[str, str | int]
) -> IllegalMove:
    """Distances leave out the other pawns, and go round the `barred` chairs."""
    door = 1 << board.door
    if (distance := _distance(board, start, end, barred | door)) is None:
        if _distance(board, start, end, door) is None:
            return IllegalMove("manor.obstacles", "manor-cut-off", **facts)
        return IllegalMove("manor.chairs", **facts)
    if distance > steps:
        if wall := _wall_in_the_way(board, start, end, steps, barred | door):
            near, far = (board.names[side] for side in wall)
            return IllegalMove("manor.exact-steps", "manor-wall-between", a=near, b=far, distance=distance, **facts)
        return IllegalMove("manor.exact-steps", "manor-too-far", distance=distance, **facts)
    # Through a secret passage, a walk can have another parity than the shortest path.
    walk_ends = board.one_step_from(_layers(board, start, steps - 1, barred | door)[-1])
    if (steps - distance) % 2 == 0 or walk_ends >> end & 1:
        return IllegalMove("manor.no-crossing", **facts)
    return IllegalMove("manor.exact-steps", "manor-parity", distance=distance, odd=distance % 2, **facts)


def _wall_in_the_way(board: Board, start: int, end: int, steps: int, blocked: int) -> tuple[int, int] | None:
    """For an end that is too far, the first wall on a path that would be short enough if there were no walls."""
    unwalled = _without_walls(board)
    lengths = range(1, steps + 1)
    path = next(filter(None, (path_to(unwalled, start, end, length, blocked & ~(1 << end)) for length in lengths)), ())
    return next(((a, b) for a, b in pairwise((start, *path)) if b not in board.neighbours[a]), None)


@board_cache(1)
def _without_walls(board: Board) -> Board:
    return Board(board.rows)


def steps_to_door(placement: Placement, pawn: int) -> int | None:
    """The fewest steps round the other pawns, and over chairs only if there is no other way. None if there is none."""
    board, start, pawns = placement.board, placement.squares[pawn], placement.occupied
    ways = (_distance(board, start, board.door, blocked) for blocked in (pawns | board.chairs, pawns))
    return None if start == OUT else next((steps for steps in ways if steps is not None), None)


def _distance(board: Board, start: int, end: int, blocked: int) -> int | None:
    """The fewest steps that enter no blocked square. The door counts as free when it is the end."""
    front, steps = 1 << start, 0
    blocked &= ~(1 << end) if end == board.door else -1
    while front and not front >> end & 1:
        blocked |= front
        front, steps = board.one_step_from(front) & ~blocked, steps + 1
    return steps if front else None
