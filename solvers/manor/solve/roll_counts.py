"""Exact counts of the rolls that reach a trap or the door. They are quick enough to draw on the board."""

from collections.abc import Iterable, Mapping

from solvers.manor.rules.board import Board
from solvers.manor.rules.board_cache import board_cache
from solvers.manor.rules.pieces import TRAPS
from solvers.manor.rules.question import Roll
from solvers.manor.rules.reach import MAX_STEPS, Placement
from solvers.manor.rules.state import PublicState
from solvers.manor.solve.dice import DISTINCT_ROLLS, out_of_36
from solvers.manor.solve.fast_moves import FastTurn, MoveGenerator, layout_of
from solvers.manor.solve.one_turn import LineFinder


def trap_chances(public: PublicState, pawns: Iterable[int]) -> Mapping[int, int]:
    """For each pawn, on how many of the 36 rolls a fresh turn can put it on a trap square."""
    return {pawn: out_of_36(trap_lines(public.placement, [pawn], TRAPS)) for pawn in pawns}


def door_chance(public: PublicState) -> int:
    """On how many of the 36 rolls a fresh turn can take the portrait's pawn out, without a swap."""
    return out_of_36(door_lines(public.placement))


def trap_lines(placement: Placement, pawns: Iterable[int], traps: tuple[str, ...]) -> Mapping[Roll, FastTurn]:
    """For each roll that has one, a turn that puts one of these pawns on one of these kinds of trap."""
    if not traps or len(placement.seated) > 1:
        return {}
    return _finder(placement.board, placement.exact_door, traps).by_roll(layout_of(placement, pawns))


def door_lines(placement: Placement) -> Mapping[Roll, FastTurn]:
    """For each roll that has one, a turn that takes the portrait's pawn out."""
    board, layout = placement.board, layout_of(placement, ())
    if board.door_distance.get(layout.portrait.bit_length() - 1, MAX_STEPS + 1) > MAX_STEPS:
        return {}
    generator = _generator(board, placement.exact_door)
    return {roll: line for roll in DISTINCT_ROLLS if (line := generator.escape(layout, roll))}


@board_cache(1)
def _generator(board: Board, exact_door: bool) -> MoveGenerator:
    return MoveGenerator(Placement(board, (), exact_door=exact_door))


@board_cache(4)
def _finder(board: Board, exact_door: bool, traps: tuple[str, ...]) -> LineFinder:
    return LineFinder(_generator(board, exact_door), board.of_kind(*traps))
