"""The chests' appraiser, where the review looks for it."""

from solvers.chests.advice import APPRAISER

__all__ = ["APPRAISER"]
