"""The mammoth lab's puzzles."""

from tutor.games.mammoth.puzzles.maker import MammothPuzzleMaker

PUZZLE_MAKER = MammothPuzzleMaker()
