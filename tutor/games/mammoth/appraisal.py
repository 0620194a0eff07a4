"""What the review judges this game with."""

from solvers.mammoth.advice.appraisal import MammothAppraiser

EVALUATOR = MammothAppraiser()
