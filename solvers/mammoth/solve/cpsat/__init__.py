"""The two CP-SAT models: `model`, which the solver proves with, and `teaching_model`, which `game.model()` gives.

The other modules are the parts of the first.
"""
