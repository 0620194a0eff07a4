"""Puzzles: short positions whose coming dice and cards are all stated, and single turns with `hidden_dice`."""
