"""What the network is told of each square. None of it names a square, so one network serves every floor plan."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from solvers.manor.evaluate.board_tables import FAR, STEP_COUNTS, STEP_COUNTS_BY_ROLL, Ints, exit_chances, tables_for
from solvers.manor.rules.board import Board, squares_in
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.pieces import TRAPS
from solvers.manor.rules.reach import OUT

Singles = NDArray[np.float32]

SHIFTS = len(TRAPS) * np.arange(len(STEP_COUNTS))
"""Where the set of traps for each of STEP_COUNTS lies in a square's `reach`."""

TRAP_SETS = (np.arange(1 << len(TRAPS))[:, None] >> np.arange(len(TRAPS)) & 1).astype(np.float32)
RISK, NEARNESS, DOOR_NEARNESS, ON_TRAP = slice(0, 5), slice(5, 10), 10, 11
"""The columns of `facts`. A risk is the share of the rolls that reach a trap, and a nearness falls with the steps."""

BLOCKABLE, MOST_DETOUR = 8, 4
"""Within so many steps of the door, pawns in the way count. They add only a few steps, as they can be moved."""

_ROLL_USES = np.array([[count in roll for count in STEP_COUNTS] for roll in STEP_COUNTS_BY_ROLL], np.float32)


class SquareTables:
    """By square, on a board with no pawns. Each table ends with a row for OUT."""

    def __init__(self, board: Board) -> None:
        self.board, self._plain = board, tables_for(board)
        self.blocked_traps = self._plain.blocked_traps
        self.door_steps = self._steps_from(1 << board.door)
        self.reach = np.zeros(len(self.door_steps), np.int64)
        self.facts = np.zeros((len(self.door_steps), ON_TRAP + 1), np.float32)
        self.facts[:-1, NEARNESS] = np.exp(-np.array([self._steps_from(mask)[:-1] for mask in self._plain.traps]).T / 5)
        self.facts[:-1, DOOR_NEARNESS] = np.exp(-self.door_steps[:-1] / 7)
        self.facts[list(squares_in(board.traps)), ON_TRAP] = 1
        self._is_filled = np.arange(len(self.door_steps)) == len(board.kinds)

    def fill(self, squares: Ints) -> None:
        """Work out `reach` and the risks of these squares. For the whole of a large plan it would take too long."""
        if len(new := np.unique(squares[~self._is_filled[squares]])):
            sets = self._plain.traps_in_reach(new)
            self.reach[new] = (sets << SHIFTS).sum(axis=1)
            self.facts[new, RISK] = (_ROLL_USES @ TRAP_SETS[sets] > 0).mean(axis=1)
            self._is_filled[new] = True

    def steps_round(self, start: int, blockers: list[int]) -> int:
        """The steps to the door from a square near it, round the pawns on these squares."""
        board, most = self.board, int(self.door_steps[start]) + MOST_DETOUR
        front, free = 1 << board.door, ~sum(1 << square for square in blockers if square != OUT)
        for steps in range(1, most):
            front = board.one_step_from(front) & free
            if front >> start & 1:
                return steps
        return most

    def _steps_from(self, goals: int) -> Ints:
        """Round the chairs. From a chair, or where there is no such way, over them."""
        steps = self.board.steps_from(goals) | self.board.steps_from(goals, self.board.chairs)
        return np.array([min(steps.get(square, FAR), FAR) for square in (*range(len(self.board.kinds)), OUT)])


@board_cache(1)
def square_tables_for(board: Board) -> SquareTables:
    return SquareTables(board)


@cache
def door_facts(exact_door: bool) -> Singles:
    """By steps to the door: 1, the share of the rolls that go out, three nearnesses, and that share 4 steps back."""
    steps, exits = np.arange(FAR + 1), exit_chances(exact_door)
    nearnesses = (np.exp(-steps / scale) for scale in (7, 3, 15))
    return np.array([np.ones(FAR + 1), exits, *nearnesses, exits[np.minimum(steps + 4, FAR)]], np.float32).T.copy()
