"""What the solutions of a puzzle say of it: its theme, its grade, and whether it is worth asking."""

from collections.abc import Iterable
from dataclasses import dataclass

from solvers.manor.riddles.problems import Dash, Defence, Force, Problem, Spot, mover
from solvers.manor.traps.moves import Layout, Stride, Turn

_FEW = 1 / 5  # of the first moves, at most, may work
_RARE = (1 / 20, 1 / 60)  # each share that the working first moves are under adds a grade
_HANDFUL = 2  # solutions: one pair of moves, in either order
_TOP_GRADE = 5


@dataclass(frozen=True)
class Survey:
    solution: Turn  # the plainest
    theme: str
    grade: int
    trivial: bool


def most_working(moves: int) -> int:
    return max(1, int(moves * _FEW))


def shared_moves(solutions: Iterable[Turn]) -> set[tuple[int, int]]:
    """The starts and ends of the moves that every solution has."""
    return set.intersection(*({(start, end) for start, _, end in turn} for turn in solutions))


def survey(problem: Problem, spot: Spot, solutions: list[Turn]) -> Survey:
    strides, working = spot.strides(), {turn[0] for turn in solutions}
    lures = {stride: problem.lure(spot, stride) for stride in strides}
    is_greedy = max(lures[stride] for stride in working) == max(lures.values())
    plainest = min(solutions, key=lambda turn: (len(turn), len(_devices(spot.layout, turn)), turn))
    devices = _devices(spot.layout, plainest)
    if len(plainest) == 1:
        grade = 1 if is_greedy else 2 + len(devices)
    else:
        narrow = sum(len(working) <= share * len(strides) for share in _RARE) + (len(solutions) <= _HANDFUL)
        grade = min(2 + len(devices) + narrow + isinstance(problem, Force), _TOP_GRADE)
    theme = devices[0] if devices else _idea(problem, spot, plainest, solutions)
    return Survey(plainest, theme, grade, len(working) > most_working(len(strides)) or (is_greedy and grade > 1))


def _devices(layout: Layout, turn: Turn) -> list[str]:
    """The rules, easy to overlook, that a turn relies on."""
    found = set()
    for stride in turn:
        if stride[2] != mover().board.door and mover().path(layout, *stride) & mover().board.chairs:
            found.add("chairs")
        if _needs_passage(stride):
            found.add("passage")
        layout = layout.after((stride,))
    return sorted(found)


def _needs_passage(stride: Stride) -> bool:
    start, steps, end = stride
    (row, column), (end_row, end_column) = (divmod(square, mover().board.width) for square in (start, end))
    return abs(row - end_row) + abs(column - end_column) > steps


def _idea(problem: Problem, spot: Spot, turn: Turn, solutions: list[Turn]) -> str:
    if isinstance(problem, Dash):
        return "clearance" if len(turn) == 2 else "count" if turn[0][1] in spot.dice else "double"
    if isinstance(problem, Defence):
        runs = all(problem.is_hunted(spot.layout, start) for start, _ in shared_moves(solutions))
        return "refuge" if runs else "block"
    return "net" if all(spot.layout.targets >> start & 1 for start, _, _ in turn) else "quiet"
