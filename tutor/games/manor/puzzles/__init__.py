"""The manor's puzzles."""

from tutor.games.manor.puzzles.puzzler import ManorPuzzler

PUZZLE_MAKER = ManorPuzzler()
