"""The rolls and the steps that the ideas count for a pawn, among the other pawns or alone on the board."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from solvers.manor.evaluate.board_tables import FAR, STEP_COUNTS, STEP_COUNTS_BY_ROLL, exit_chances, tables_for
from solvers.manor.rules.board import Board
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.deck import traps_sprung_by
from solvers.manor.rules.pieces import TRAPS
from solvers.manor.rules.reach import Placement, steps_to_door
from solvers.manor.solve.dice import out_of_36
from solvers.manor.solve.roll_counts import door_lines, trap_lines

ROLLS = 36


class Figures(NamedTuple):
    """Rolls are out of 36, and are those with which a whole turn can do it. FAR steps mean that there is no way."""

    trap_rolls: int  # onto a trap square: any for the player's own pawn, and for another one that the hand springs
    trap_steps: int  # to the nearest trap square, with no other pawn on the board
    door_rolls: int  # 0 unless its portrait hangs
    door_steps: int


def traps_against(is_mine: bool, hand: tuple[str, ...]) -> tuple[str, ...]:
    """The kinds of trap that `trap_rolls` counts."""
    return TRAPS if is_mine else tuple(sorted(traps_sprung_by(hand)))


def among_pawns(placement: Placement, pawn: int, traps: tuple[str, ...]) -> Figures:
    """Exact."""
    steps = steps_to_door(placement, pawn)
    return Figures(
        out_of_36(trap_lines(placement, [pawn], traps)),
        _steps_to_traps(placement.board).get(placement.squares[pawn], FAR),
        out_of_36(door_lines(placement)) if pawn == placement.portrait else 0,
        FAR if steps is None else steps,
    )


def alone(placement: Placement, pawn: int, square: int, traps: tuple[str, ...]) -> Figures:
    """If the pawn stood on that square, and no other were in its way. It is far quicker."""
    board, is_seated = placement.board, len(placement.seated) > 1
    return _alone(board, square, () if is_seated else traps, pawn == placement.portrait, placement.exact_door)


@board_cache(4096)
def _alone(board: Board, square: int, traps: tuple[str, ...], is_heir: bool, exact_door: bool) -> Figures:
    wanted = sum(1 << TRAPS.index(trap) for trap in traps)
    in_reach = tables_for(board).traps_in_reach(np.array([square]))[0].tolist() if wanted else [0] * len(STEP_COUNTS)
    counts = {steps for steps, reached in zip(STEP_COUNTS, in_reach, strict=True) if reached & wanted}
    door_steps = min(_steps_to_door(board).get(square, FAR), FAR)
    return Figures(
        sum(not counts.isdisjoint(roll) for roll in STEP_COUNTS_BY_ROLL),
        _steps_to_traps(board).get(square, FAR),
        round(ROLLS * exit_chances(exact_door)[door_steps]) if is_heir else 0,
        door_steps,
    )


@board_cache(1)
def _steps_to_traps(board: Board) -> Mapping[int, int]:
    return _steps_round_chairs(board, board.traps, 1 << board.door)


@board_cache(1)
def _steps_to_door(board: Board) -> Mapping[int, int]:
    return _steps_round_chairs(board, 1 << board.door, 0)


def _steps_round_chairs(board: Board, goals: int, blocked: int) -> dict[int, int]:
    """From a chair, or where there is no such way, over them."""
    return board.steps_from(goals, blocked) | board.steps_from(goals, blocked | board.chairs)
