"""The `medium` bot's search and its value model, whose weights were set by judgement. Its play is kept as it is."""
