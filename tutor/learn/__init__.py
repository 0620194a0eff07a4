"""What teaches: lessons, puzzles, what-if, the review, drills, progress and the real table. It uses no widget."""
