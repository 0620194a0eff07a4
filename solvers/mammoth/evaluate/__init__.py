"""Judging play when the coming dice are hidden: hints, the review's evaluator and the bots.

A trained network ranks the ways to play a turn, and rollouts that see only the player's view correct the closest ones.
See docs/internals/mammoth-hints.md.
"""
