"""Edits that copy a position from a real table."""
