"""The hint, which is one move for the seat that decides with the reason for it, and the appraiser."""

from solvers.chests.advice.appraisal import EVALUATOR, advise
from solvers.chests.advice.reasons import Advice, Reason

__all__ = ["EVALUATOR", "Advice", "Reason", "advise"]
