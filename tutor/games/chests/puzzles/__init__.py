"""The chests' puzzles."""

from tutor.games.chests.puzzles.maker import ChestsPuzzleMaker

PUZZLE_MAKER = ChestsPuzzleMaker()
