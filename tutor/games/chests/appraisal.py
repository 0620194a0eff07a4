"""The chests' appraiser, where the review looks for it."""

from solvers.chests.advice import EVALUATOR

__all__ = ["EVALUATOR"]
