"""Exact counts of rolls, quick enough to draw on the board."""

from collections.abc import Iterable, Mapping

from solvers.manor.state import Public
from solvers.manor.traps.dice import ROLLS, out_of_36
from solvers.manor.traps.lines import Lines
from solvers.manor.traps.moves import Mover, layout_of


def trap_chances(public: Public, pawns: Iterable[int]) -> Mapping[int, int]:
    """For each pawn, on how many of the 36 rolls a fresh turn can put it on a trap square."""
    lines = Lines(Mover(public.floor), public.board.traps)
    return {pawn: out_of_36(lines.by_roll(layout_of(public.floor, [pawn]))) for pawn in pawns}


def door_chance(public: Public) -> int:
    """On how many of the 36 rolls a fresh turn can take the portrait's pawn out, without a swap."""
    mover, layout = Mover(public.floor), layout_of(public.floor, ())
    return out_of_36(roll for roll in ROLLS if mover.escape(layout, roll))
