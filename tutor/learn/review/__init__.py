"""The review of a game: its analysis, its wording and its plot."""
