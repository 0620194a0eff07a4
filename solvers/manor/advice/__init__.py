"""Advice from one player's view: who owns what, the chance of winning, and the best move with its reason."""

from solvers.manor.advice.belief import beliefs
from solvers.manor.advice.hint import Advice, Choice, advise, win_chance
from solvers.manor.advice.reasons import Reason

__all__ = ["Advice", "Choice", "Reason", "advise", "beliefs", "win_chance"]
