"""What the review judges this game with."""

from solvers.manor.evaluate.evaluator import ManorEvaluator

EVALUATOR = ManorEvaluator()
