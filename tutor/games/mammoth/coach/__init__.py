"""The ideas in words and on the board: hints, what a turn gives up, and the dice that punish it."""
