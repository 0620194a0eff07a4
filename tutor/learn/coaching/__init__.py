"""The coach, for any game: hints by contrast, and the reasons for and against a turn."""
