"""The mammoth lab's puzzles."""

from tutor.games.mammoth.puzzles.puzzler import MammothPuzzler

PUZZLER = MammothPuzzler()
