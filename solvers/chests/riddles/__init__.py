"""Puzzles: lock races on the real board, and tables that lack one thing. See docs/methods/chests-puzzles.md."""
