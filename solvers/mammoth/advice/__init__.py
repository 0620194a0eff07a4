"""Hints with hidden dice: a trained policy, and rollouts that see only what the player sees."""

from solvers.mammoth.advice.hint import Advice, Line, advise

__all__ = ["Advice", "Line", "advise"]
