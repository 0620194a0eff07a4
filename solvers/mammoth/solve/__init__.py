"""Optimal plans when the coming dice and cards are known. `solver.solve` is the way in.

A beam search finds a first plan, an exhaustive search finds the best, and CP-SAT proves that none is faster or
lets fewer mammoths escape. See docs/internals/mammoth-solver.md.
"""
