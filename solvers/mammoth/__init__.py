"""The mammoth lab: a solo game of dice and a small deck."""
