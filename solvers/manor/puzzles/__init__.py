"""Puzzles for two players.

`definition` reads and checks a puzzle, `goal_solvers` finds its solutions, `grading` gives it a theme and a grade,
`proof` confirms it, and `mining` finds new ones. The method is described in docs/internals/manor-puzzles.md.
"""
