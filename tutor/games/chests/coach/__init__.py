"""The ideas in words and on the table: hints, what a turn gives up, and the picks that punish it."""
