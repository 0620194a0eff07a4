"""Measurements, and the scripts that make the trained data."""
