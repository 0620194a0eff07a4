"""The mammoth lab's puzzles."""
