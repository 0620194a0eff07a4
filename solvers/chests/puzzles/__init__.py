"""Finding, proving and rating puzzles: lock races on the real board (`races`), and `tables` that lack one thing.

See docs/internals/chests-puzzles.md.
"""
