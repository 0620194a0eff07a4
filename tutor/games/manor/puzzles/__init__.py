"""The manor's puzzles: their maker, their statements, and the task of solving one."""
