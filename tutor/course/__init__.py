"""Lessons: the runner, with their content as data in a folder for each game."""
