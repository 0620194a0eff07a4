"""The mammoth lab at a real table: play with your own dice, set up a position, or print the game."""
