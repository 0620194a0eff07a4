"""One folder for each game: how it is drawn and worded, and its lessons, puzzles and real-table modes."""
