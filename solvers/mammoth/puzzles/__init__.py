"""Puzzles: short positions whose coming dice and cards are all stated. They are searched, graded and mined here."""
