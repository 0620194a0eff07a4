"""Puzzles for two players: what one asks, its solutions, its grade, and how new ones are found."""
