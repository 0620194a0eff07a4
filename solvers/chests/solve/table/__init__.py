"""Finishing a partly set table with CP-SAT, or proving that it cannot be finished.

`finishing` is the entry point, and `fairness` draws a random table with it. See docs/internals/chests-table.md.
"""
