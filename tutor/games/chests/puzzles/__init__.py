"""The chests' puzzles."""

from tutor.games.chests.puzzles.puzzler import ChestsPuzzler

PUZZLE_MAKER = ChestsPuzzler()
