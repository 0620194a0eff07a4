"""Hints, chances of winning and bots.

`evaluator` is the entry point, and `bots` has the players. `ranking` orders the moves of any phase, and `reasons` says
what a move achieves. `lookahead` and `playout` play ahead on a `fast_battle`, and `win_chance` turns their results into
a chance.
"""
