"""The medium bot, which plays by heuristics and knows nothing of the network.

`ranking` orders the moves of any phase. `lookahead` and `playout` play ahead on a `fast_battle`.
"""
