"""The hint: one move for the seat that decides, and the reason for it."""

from solvers.chests.advice.choice import advise
from solvers.chests.advice.reasons import Advice, Reason

__all__ = ["Advice", "Reason", "advise"]
