"""Reads the lesson files and judges their exercises. The lessons themselves are in each game's folder."""
