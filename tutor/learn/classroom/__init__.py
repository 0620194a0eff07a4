"""A pupil's work on a teacher's pack, the file that they hand in, and its marking."""
