"""The hint, which is one move for the seat that decides with the reason for it, and the appraiser."""

from solvers.chests.advice.appraisal import APPRAISER, advise
from solvers.chests.advice.reasons import Advice, Reason

__all__ = ["APPRAISER", "Advice", "Reason", "advise"]
