"""The manor's puzzles."""

from tutor.games.manor.puzzles.maker import ManorPuzzleMaker

PUZZLE_MAKER = ManorPuzzleMaker()
