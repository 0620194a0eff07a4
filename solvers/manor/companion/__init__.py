"""The manor at a real table: painting its floor plan, setting up a position, and following a game from one seat."""
