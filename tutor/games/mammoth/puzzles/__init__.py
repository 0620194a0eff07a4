"""The mammoth lab's puzzles."""

from tutor.games.mammoth.puzzles.puzzler import MammothPuzzler

PUZZLE_MAKER = MammothPuzzler()
