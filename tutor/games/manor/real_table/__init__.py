"""The manor at a real table: paint the floor plan, set up a position, follow the game."""
