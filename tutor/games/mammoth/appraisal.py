"""What the review judges this game with."""

from solvers.mammoth.evaluate.evaluator import MammothEvaluator

EVALUATOR = MammothEvaluator()
