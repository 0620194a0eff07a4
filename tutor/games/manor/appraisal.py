"""What the review judges this game with."""

from solvers.manor.advice.appraisal import ManorAppraiser

EVALUATOR = ManorAppraiser()
