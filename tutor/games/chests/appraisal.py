"""The chests' appraiser, where the review looks for it."""

from solvers.chests.evaluate.evaluator import EVALUATOR

__all__ = ["EVALUATOR"]
