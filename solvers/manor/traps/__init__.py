"""Forced trap lines: with this roll, before the roll, and in two turns."""

from solvers.manor.traps.answers import solve
from solvers.manor.traps.overlays import door_chance, trap_chances
from solvers.manor.traps.solution import Line, Solution, Step

__all__ = ["Line", "Solution", "Step", "door_chance", "solve", "trap_chances"]
