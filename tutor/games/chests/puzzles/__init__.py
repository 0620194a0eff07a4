"""The chests' puzzles. `maker` is the entry point, and pack.json holds those that ship."""
