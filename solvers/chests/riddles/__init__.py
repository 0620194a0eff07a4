"""Puzzles: lock races on the real board, and tables that lack one thing. docs/chests-puzzles.md has the method."""
