"""The exhaustive search for any card set, with cards that have several effects, draw, or leave the game."""
