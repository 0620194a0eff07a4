"""Optimal plans when the coming dice and cards are known. `solver.solve` is the way in.

A beam search finds a first plan, an exhaustive search finds the best, and CP-SAT proves it. See
docs/internals/mammoth-solver.md.
"""
