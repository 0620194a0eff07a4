"""Hints with hidden dice: a trained policy, and rollouts that see only what the player sees."""

from solvers.mammoth.advice.hint import Advice, Line, advise
from solvers.mammoth.advice.risk import escape_chance, overflow_chance

__all__ = ["Advice", "Line", "advise", "escape_chance", "overflow_chance"]
