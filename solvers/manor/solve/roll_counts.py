"""Exact counts of the rolls that reach a trap or the door. They are quick enough to draw on the board."""

from collections.abc import Iterable, Mapping

from solvers.manor.rules.state import PublicState
from solvers.manor.solve.dice import DISTINCT_ROLLS, out_of_36
from solvers.manor.solve.fast_moves import MoveGenerator, layout_of
from solvers.manor.solve.one_turn import LineFinder


def trap_chances(public: PublicState, pawns: Iterable[int]) -> Mapping[int, int]:
    """For each pawn, on how many of the 36 rolls a fresh turn can put it on a trap square."""
    finder = LineFinder(MoveGenerator(public.placement), public.board.traps)
    return {pawn: out_of_36(finder.by_roll(layout_of(public.placement, [pawn]))) for pawn in pawns}


def door_chance(public: PublicState) -> int:
    """On how many of the 36 rolls a fresh turn can take the portrait's pawn out, without a swap."""
    generator, layout = MoveGenerator(public.placement), layout_of(public.placement, ())
    return out_of_36(roll for roll in DISTINCT_ROLLS if generator.escape(layout, roll))
