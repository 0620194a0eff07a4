"""Tables for the value model: the traps that a die reaches from each square, and the distances to traps and door."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from solvers.manor.rules.board import Board, squares_in
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.pieces import TRAPS
from solvers.manor.rules.reach import MAX_STEPS, OUT, Placement, path_to
from solvers.manor.rules.referee import ROLLS

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Ints = NDArray[np.int64]

STEP_COUNTS = (1, 2, 3, 4, 5, 6, 8, 10, 12)
"""The steps that a move can take: a die, or a double's sum."""

STEP_COUNTS_BY_ROLL = tuple({a, b, a + b} if a == b else {a, b} for a, b in ROLLS)
FAR = 99
"""The distance from a square that is cut off."""

_MOST_ENDS, _MOST_ENDS_BY_TRAP = 200, 2  # tried for a pawn and a die; the default plan has fewer


class BoardTables:
    """Tables by square, for a board with no pawns on it.

    Each ends with a row for OUT. A set of traps has one bit for each of TRAPS. `blocked_traps` is the trap that a pawn
    on the square puts out of use.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        squares = [*range(len(board.kinds)), OUT]
        self.traps = [board.of_kind(trap) for trap in TRAPS]
        self.has_few_traps = all(mask.bit_count() <= _MOST_ENDS_BY_TRAP for mask in self.traps)
        self.door_steps = np.array([board.door_distance.get(square, FAR) for square in squares])
        near = board.steps_from(board.traps)
        self.trap_steps = np.array([near.get(square, FAR) for square in squares])
        lone = {mask.bit_length() - 1: 1 << n for n, mask in enumerate(self.traps) if mask.bit_count() == 1}
        self.blocked_traps = np.array([lone.get(square, 0) for square in squares])
        self._traps_in_reach = np.zeros((len(squares), len(STEP_COUNTS)), np.int64)
        self._known = np.array([square == OUT for square in squares])

    def traps_in_reach(self, squares: Ints) -> Ints:
        """For each square and each of STEP_COUNTS, the traps that a move can end on.

        Worked out when first asked for.
        """
        for square in set(squares[~self._known[squares]].tolist()):
            self._traps_in_reach[square] = [self._traps_at(square, steps) for steps in STEP_COUNTS]
            self._known[square] = True
        return self._traps_in_reach[squares]

    def _traps_at(self, start: int, steps: int) -> int:
        board, front = self.board, 1 << start
        blocked = board.chairs | 1 << board.door
        for _ in range(steps):
            front = board.one_step_from(front) & ~blocked
        return sum(
            1 << n
            for n, mask in enumerate(self.traps)
            if any(path_to(board, start, end, steps, blocked) for end in squares_in(front & mask))
        )


@board_cache(1)
def tables_for(board: Board) -> BoardTables:
    return BoardTables(board)


def door_steps(placement: Placement, pawn: int) -> int:
    """A pawn's steps to the door. Within one move of it, pawns in the way add at most four, as they can be moved."""
    board, start = placement.board, placement.squares[pawn]
    plain = board.door_distance.get(start, FAR)
    if not 0 < plain <= MAX_STEPS:
        return plain
    front, free = 1 << start, ~placement.occupied
    for steps in range(1, plain + 4):
        front = board.one_step_from(front) & free
        if front >> board.door & 1:
            return steps
    return plain + 4


@lru_cache(maxsize=2)
def exit_chances(exact: bool) -> Floats:
    """By steps to the door, the chance that a roll covers them. Spare steps can be wasted in pairs."""

    def covers(count: int, steps: int) -> bool:
        return count >= steps and not (exact and (count - steps) % 2)

    return np.array(
        [np.mean([any(covers(n, steps) for n in roll) for roll in STEP_COUNTS_BY_ROLL]) for steps in range(FAR + 1)]
    )


def ends_to_try(board: Board, ends: Collection[int]) -> list[int]:
    """The door, a few traps of each kind, and the other squares, evenly thinned out if they are too many."""
    if len(ends) < _MOST_ENDS and tables_for(board).has_few_traps:
        return list(ends)
    stride, seen, kept = 1 + len(ends) // _MOST_ENDS, Counter[str](), []
    for place, square in enumerate(ends):
        if (kind := board.kinds[square]) in TRAPS:
            seen[kind] += 1
            if seen[kind] <= _MOST_ENDS_BY_TRAP:
                kept.append(square)
        elif place % stride == 0 or square == board.door:
            kept.append(square)
    return kept
