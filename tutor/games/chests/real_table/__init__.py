"""The chests at a real table: keep the score, set up a battle, or play one with your own dice. See `modes`."""
